#pragma once

class QWidget;

namespace sobremesa {

/// A widget's "role" property, set in Designer, says what it is: "title", "heading", "strong" or
/// "quiet" text, a "primary" button, a "card", or something whose fixed size "grows" with the type.
bool hasRole(const QWidget *widget, const char *role);

/// Gives it the font and sizes of its role, and margins that suit the size of the type.
void applyRole(QWidget *widget);

} // namespace sobremesa
