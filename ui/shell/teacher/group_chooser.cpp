#include "ui/shell/teacher/group_chooser.h"

#include <QAbstractItemView>
#include <QEvent>

namespace sobremesa {

GroupChooser::GroupChooser(const Services &services, QWidget *parent)
    : QComboBox(parent), m_services(services)
{
    setObjectName("currentGroup");
    setSizeAdjustPolicy(AdjustToContents);
    setFocusPolicy(Qt::NoFocus); // The Players tab's menu of groups is the keyboard's way.
    connect(this, &QComboBox::activated, this,
            [this] { m_services.chooseGroup(currentData().toString()); });
    connect(&services.roster, &Roster::playersChanged, this, &GroupChooser::refill);
    refill();
}

void GroupChooser::refill()
{
    clear();
    addItem(tr("All groups"));
    for (const Group &group : m_services.roster.groups()) {
        if (!group.isArchived)
            addItem(group.name, group.name);
    }
    setCurrentIndex(std::max(findData(m_services.roster.currentGroup()), 0));
    setMaximumWidth(11 * fontMetrics().height());
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + fontMetrics().height());
    setAccessibleName(tr("Current group"));
    setToolTip(tr("Only this group’s players are listed, ranked and offered to phones."));
    setVisible(count() > 1);
    emit resized();
}

void GroupChooser::changeEvent(QEvent *event)
{
    QComboBox::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange)
        refill();
}

} // namespace sobremesa
