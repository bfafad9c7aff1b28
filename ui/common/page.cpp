#include "ui/common/page.h"

#include "ui/common/role.h"

#include <QKeyEvent>
#include <QPushButton>

namespace sobremesa {
namespace {

QPushButton *primaryButtonOf(const QWidget &page)
{
    for (QPushButton *button : page.findChildren<QPushButton *>()) {
        if (hasRole(button, "primary") && button->isVisibleTo(&page) && button->isEnabled())
            return button;
    }
    return nullptr;
}

} // namespace

void Page::takeFocus()
{
    if (QPushButton *button = primaryButtonOf(*this))
        button->setFocus();
    else
        setFocus();
}

void Page::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void Page::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
        return;
    }
    auto *button = qobject_cast<QAbstractButton *>(focusWidget());
    if (button == nullptr || button->isCheckable() || !button->isVisible())
        button = primaryButtonOf(*this);
    // A key held a little too long must not skip a result.
    if (button != nullptr && !event->isAutoRepeat())
        button->click();
}

void setHelpHeading(QWidget &widget, const QString &heading)
{
    widget.setProperty("helpHeading", heading);
}

QString helpHeadingIn(const QWidget &window)
{
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (const QVariant heading = widget->property("helpHeading");
            heading.isValid() && widget->isVisible())
            return heading.toString();
    }
    return {};
}

} // namespace sobremesa
