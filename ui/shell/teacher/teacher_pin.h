#pragma once

#include "ui/common/preferences.h"

#include <QCoreApplication>
#include <QWidget>

namespace sobremesa {

/// Keeps pupils from changing the roster in the window. It hides and encrypts nothing.
class TeacherPin
{
    Q_DECLARE_TR_FUNCTIONS(TeacherPin)

public:
    /// Calls `then` at once if there is no PIN, and otherwise once it has been typed.
    static void guard(QWidget *parent, Preferences &preferences, const std::function<void()> &then);
    /// Asks for a new one, or for none.
    static void change(QWidget *parent, Preferences &preferences);

private:
    static void ask(QWidget *parent, const QString &label,
                    const std::function<void(const QString &)> &use);
    static void check(QWidget *parent, const QString &stored, const QString &label,
                      const std::function<void()> &then);
    static void choose(QWidget *parent, Preferences &preferences, const QString &complaint);
};

} // namespace sobremesa
