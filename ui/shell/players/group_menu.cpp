#include "ui/shell/players/group_menu.h"

#include "core/text/names.h"
#include "ui/common/dialogs.h"
#include "ui/shell/teacher/teacher_pin.h"

namespace sobremesa {

GroupMenu::GroupMenu(const Services &services, QWidget *page) : QMenu(page), m_services(services)
{
    m_showsArchive.setCheckable(true);
    connect(this, &QMenu::aboutToShow, this, &GroupMenu::fill);
}

void GroupMenu::addGuarded(QMenu &menu, const QString &text, const std::function<void()> &act)
{
    menu.addAction(text, this,
                   [this, act] { TeacherPin::guard(parentWidget(), m_services.preferences, act); });
}

void GroupMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const QList<Group> all = m_services.roster.groups();
    const QString current = m_services.roster.currentGroup();
    for (const Group &group : all.isEmpty() ? all : QList{Group()} + all) {
        if (group.isArchived)
            continue;
        QAction *choice =
            addAction(group.name.isEmpty() ? tr("All groups") : label(group.name), this,
                      [this, name = group.name] { m_services.chooseGroup(name); });
        choice->setCheckable(true);
        choice->setChecked(group.name == current);
    }
    addSeparator();
    addGuarded(*this, tr("New group…"), [this] { create(); });
    if (!current.isEmpty()) {
        addGuarded(*this, tr("Rename this group…"), [=, this] { rename(current); });
        addGuarded(*this, tr("Archive this group…"), [=, this] { archive(current); });
        addGuarded(*this, tr("Delete this group…"), [=, this] { remove(current); });
    }
    addSeparator();
    m_showsArchive.setText(tr("Show archived players"));
    addAction(&m_showsArchive);
    QMenu *archived = addMenu(tr("Bring back a group"));
    for (const Group &group : all) {
        if (!group.isArchived)
            continue;
        addGuarded(*archived, label(group.name), [this, name = group.name] {
            m_services.roster.putGroup({name});
            m_services.chooseGroup(name);
        });
    }
    archived->menuAction()->setVisible(!archived->isEmpty());
}

void GroupMenu::askForName(const QString &title, const QString &present,
                           const std::function<void(const QString &)> &use)
{
    Dialogs::askForText(parentWidget(),
                        {.title = title,
                         .label = tr("Its name, such as “3B”:"),
                         .text = present,
                         .longest = longestName},
                        [this, use](const QString &typed) {
                            Dialogs::attempt(parentWidget(), tr("The group cannot have that name."),
                                             [&] { use(typed); });
                        });
}

void GroupMenu::create()
{
    askForName(tr("New group"), {}, [this](const QString &typed) {
        const QString name = groups::nameToUse(m_services.roster.groups(), typed);
        m_services.roster.putGroup({name});
        m_services.chooseGroup(name);
    });
}

void GroupMenu::rename(const QString &group)
{
    askForName(tr("Rename the group"), group, [=, this](const QString &typed) {
        m_services.roster.renameGroup(group, typed);
        m_services.chooseGroup(cleanName(typed));
    });
}

void GroupMenu::archive(const QString &group)
{
    const auto putAway = [=, this] {
        m_services.roster.putGroup({group, true});
        m_services.chooseGroup({});
    };
    Dialogs::ask(
        parentWidget(), tr("Archive “%1”?").arg(group),
        tr("Its players leave every list, unless they are in another group too. Their results are kept, and the group can be brought back."),
        {{tr("Archive"), putAway}});
}

void GroupMenu::remove(const QString &group)
{
    const auto drop = [=, this] {
        m_services.roster.removeGroup(group);
        m_services.chooseGroup({});
    };
    Dialogs::ask(parentWidget(), tr("Delete the group “%1”?").arg(group),
                 tr("Its players and their results stay."), {{tr("Delete"), drop, true}});
}

} // namespace sobremesa
