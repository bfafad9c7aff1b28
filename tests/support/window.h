#pragma once

#include "app/window/cabinet.h"
#include "core/storage/matches.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

namespace sobremesa::test {

/// The real window at its smallest size, on a data folder of its own, with play at instant speed.
/// Input goes through real key and mouse events. What cannot be done throws, which fails the test.
class Window
{
public:
    /// On a new folder, or on another window's; with the usual games, and any others listed.
    explicit Window(const QString &folder = {}, const QList<GameModule> &otherGames = {});
    ~Window();
    Q_DISABLE_COPY_MOVE(Window)

    Cabinet *operator->() const { return m_cabinet.get(); }
    [[nodiscard]] QString folder() const { return m_folder; }

    /// Closes the program, and opens it again on the same folder.
    void restart();

    /// Opens a game's tab. With a seed, its next match is repeatable, and so unranked.
    void openGame(const QString &id, std::optional<Seed> seed = {});
    void openHome() const;
    void openRecords() const;
    /// Adds a player and makes them the one who is playing.
    Player playAs(const QString &name);
    /// Presses the home tab's first Continue button.
    void continueSaved();
    /// Through the language menu.
    void switchLanguage(const QString &code);

    /// The match of the game tab in sight, or null.
    template <typename GameMatch = Match>
    [[nodiscard]] GameMatch *match() const
    {
        return qobject_cast<GameMatch *>(currentMatch());
    }
    /// The matches that have ended, the latest first, once every write is done.
    [[nodiscard]] QList<matches::Summary> ended() const;

    /// The first widget in sight of that type and, if one is given, that name; or null.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget *find(const QString &name = {}) const
    {
        for (Widget *widget : m_cabinet->window.findChildren<Widget *>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    template <typename Widget = QWidget>
    [[nodiscard]] Widget &get(const QString &name = {}) const
    {
        if (auto *widget = find<Widget>(name))
            return *widget;
        throw Error("No such widget is in sight: " + name);
    }

    /// The text of a label, a button or a text box (not the help), or else its accessible name.
    [[nodiscard]] QString text(const QString &name) const;
    /// Of all the widgets in sight, a line each.
    [[nodiscard]] QString allText() const;

    /// The latest announcements of the pages in sight, for a screen reader, a line each.
    [[nodiscard]] QString announced() const;

    /// The cells of a row of a table, with | between them.
    [[nodiscard]] QString rowOf(const QString &table, int row) const;

    void click(const QString &name) const;
    /// The button in sight with that text, as in a dialog.
    void clickText(const QString &text) const;
    /// Through the menu that is open, and its submenus, by their entries' texts.
    static void followMenu(const QStringList &path);
    /// Picks the entry with that text in a combo box, by its keys.
    void choose(const QString &name, const QString &entry) const;
    /// These two go to the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString &text) const;

    /// Delivers what is waiting, timers of no length included, and the answers of the disk of bots,
    /// and of work in the background.
    static void settle();
    /// For a test that holds the disk up.
    void waitForDisk(bool waits);

private:
    void open();
    [[nodiscard]] Match *currentMatch() const;
    [[nodiscard]] QWidget *focused() const;

    QTemporaryDir m_temporary;
    QString m_folder;
    QList<GameModule> m_games;
    std::unique_ptr<Cabinet> m_cabinet;
};

/// The text of a label, a button or a text box (not the help), or else its accessible name.
QString textOf(const QWidget &widget);

/// With the mouse, on a widget that is enabled.
void click(QWidget &widget);

} // namespace sobremesa::test
