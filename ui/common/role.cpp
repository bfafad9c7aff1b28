#include "ui/common/role.h"

#include "ui/common/theme.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QLayout>
#include <QWidget>

namespace sobremesa {
namespace {

constexpr auto accessibleRoleKey = "accessibleRole";

QAccessibleInterface *accessibleByRole(const QString & /*className*/, QObject *object)
{
    auto *widget = qobject_cast<QWidget *>(object);
    const int role = widget != nullptr ? widget->property(accessibleRoleKey).toInt() : 0;
    return role != 0 ? new QAccessibleWidget(widget, static_cast<QAccessible::Role>(role))
                     : nullptr;
}

/// The value that a property had when it was first asked for.
QVariant designed(QObject &object, const char *name)
{
    const QByteArray key = QByteArray("designed_") + name;
    if (!object.property(key).isValid())
        object.setProperty(key, object.property(name));
    return object.property(key);
}

void growSizes(QWidget &widget)
{
    for (const char *name : {"minimumSize", "maximumSize", "iconSize"}) {
        const QSize grown = designed(widget, name).toSize() * typeScale();
        widget.setProperty(name, grown.boundedTo({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}));
    }
}

void growSpacing(QLayout &layout)
{
    if (typeScale() == 1 && !layout.property("designed_spacing").isValid())
        return;
    layout.setContentsMargins(designed(layout, "contentsMargins").value<QMargins>() * typeScale());
    if (const int spacing = designed(layout, "spacing").toInt(); spacing > 0)
        layout.setSpacing(qRound(spacing * typeScale()));
    for (QLayout *inner : layout.findChildren<QLayout *>(Qt::FindDirectChildrenOnly))
        growSpacing(*inner);
}

} // namespace

bool hasRole(const QWidget *widget, const char *role)
{
    return widget != nullptr && widget->property("role").toString() == QLatin1String(role);
}

void applyRole(QWidget *widget)
{
    QFont bold = widget->testAttribute(Qt::WA_SetFont) ? widget->font() : QFont();
    bold.setBold(true);
    if (hasRole(widget, "title"))
        widget->setFont(displayFont(QApplication::font(), 2));
    else if (hasRole(widget, "heading"))
        widget->setFont(displayFont(QApplication::font(), 1.3));
    else if (hasRole(widget, "primary") || hasRole(widget, "strong"))
        widget->setFont(bold);
    else if (hasRole(widget, "quiet"))
        widget->setForegroundRole(QPalette::PlaceholderText);
    if (hasRole(widget, "grows") || hasRole(widget, "primary"))
        growSizes(*widget);
    if (QLayout *layout = widget->layout();
        layout != nullptr && (layout->inherits("QBoxLayout") || layout->inherits("QGridLayout")))
        growSpacing(*layout);
}

void setAccessibleRole(QWidget &widget, QAccessible::Role role)
{
    QAccessible::installFactory(accessibleByRole); // Qt ignores one that it already has.
    widget.setProperty(accessibleRoleKey, static_cast<int>(role));
}

void updateAccessibleName(QWidget &widget, const QString &name)
{
    if (widget.accessibleName() != name)
        widget.setAccessibleName(name);
}

} // namespace sobremesa
