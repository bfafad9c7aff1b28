#pragma once

#include <QAccessible>

class QWidget;

namespace sobremesa {

/// A widget's "role" property, set in Designer, says what it is: "title", "heading", "strong" or
/// "quiet" text, a "primary" button, a "card", or something whose fixed size "grows" with the type.
bool hasRole(const QWidget *widget, const char *role);

/// Gives it the font and sizes of its role, and margins that suit the size of the type.
void applyRole(QWidget *widget);

/// What a screen reader takes it for. It then has a name, a description and children, and no more.
void setAccessibleRole(QWidget &widget, QAccessible::Role role);

/// For names that are set often. Qt reports even one that has not changed, and Orca drops
/// announcements while it has fifty reports waiting.
void updateAccessibleName(QWidget &widget, const QString &name);

} // namespace sobremesa
