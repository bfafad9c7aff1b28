#include "tests/support/window.h"

#include "core/match/thinker.h"
#include "ui/common/announcer.h"
#include "ui/common/background.h"
#include "ui/shell/window/game_tab.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QMenu>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

namespace sobremesa::test {
namespace {

/// Those whose answers settle() waits for.
QList<Cabinet *> &awaitedCabinets()
{
    static QList<Cabinet *> cabinets;
    return cabinets;
}

bool isAnyBotThinking()
{
    return std::ranges::any_of(awaitedCabinets(), [](const Cabinet *cabinet) {
        return std::ranges::any_of(cabinet->window.findChildren<Thinker *>(), &Thinker::isBusy);
    });
}

} // namespace

Window::Window(const QString &folder, const QList<GameModule> &otherGames)
    : m_folder(folder.isEmpty() ? m_temporary.path() : folder),
      m_games(allGameModules() + otherGames)
{
    language().setCode("en");
    open();
    m_cabinet->preferences.setPacePercent(0);
}

Window::~Window()
{
    waitForDisk(false);
}

void Window::waitForDisk(bool waits)
{
    awaitedCabinets().removeAll(m_cabinet.get());
    if (waits)
        awaitedCabinets().append(m_cabinet.get());
}

void Window::open()
{
    m_cabinet = std::make_unique<Cabinet>(DataFolder(m_folder), language(), QString(), m_games);
    m_cabinet->room.setListening(QHostAddress::LocalHost, 0);
    waitForDisk(true);
    m_cabinet->window.resize(1024, 600);
    m_cabinet->window.show();
    m_cabinet->window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_cabinet->window))
        throw Error("The window did not open.");
    settle();
}

void Window::restart()
{
    m_cabinet->window.close();
    waitForDisk(false);
    m_cabinet.reset();
    open();
}

void Window::openGame(const QString &id, std::optional<Seed> seed)
{
    if (seed)
        m_cabinet->window.setNextSeed(*seed);
    m_cabinet->window.showGame(id);
    settle();
}

Player Window::playAs(const QString &name)
{
    Player player = m_cabinet->roster.add(name);
    m_cabinet->preferences.setCurrentPlayer(player.id);
    return player;
}

void Window::openHome() const
{
    get<QTabWidget>("tabs").setCurrentIndex(0);
    settle();
}

void Window::openRecords() const
{
    get<QTabWidget>("tabs").setCurrentIndex(static_cast<int>(m_games.size()) + 2);
    settle();
}

void Window::continueSaved()
{
    openHome();
    click("resume");
}

void Window::switchLanguage(const QString &code)
{
    m_cabinet->window.findChild<QAction *>("language_" + code)->trigger();
    settle();
}

Match *Window::currentMatch() const
{
    const auto *tab = find<GameTab>();
    return tab == nullptr ? nullptr : tab->match();
}

QList<matches::Summary> Window::ended() const
{
    return m_cabinet->store.call([](Database &database) { return matches::ended(database, {}); });
}

QString Window::text(const QString &name) const
{
    return textOf(get(name));
}

QString Window::allText() const
{
    QStringList lines;
    for (const QWidget *widget : m_cabinet->window.findChildren<QWidget *>()) {
        if (widget->isVisible() && !textOf(*widget).isEmpty())
            lines.append(textOf(*widget));
    }
    return lines.join(u'\n');
}

QString Window::announced() const
{
    QStringList lines;
    for (const Announcement *said : m_cabinet->window.findChildren<Announcement *>()) {
        if (said->parentWidget()->isVisible())
            lines.append(said->accessibleName());
    }
    return lines.join(u'\n');
}

QString Window::rowOf(const QString &table, int row) const
{
    const QAbstractItemModel &model = *get<QTableView>(table).model();
    QStringList cells;
    for (int column = 0; model.hasIndex(row, column); ++column)
        cells.append(model.index(row, column).data().toString());
    return cells.join(u'|');
}

void Window::click(const QString &name) const
{
    test::click(get(name));
}

void Window::clickText(const QString &text) const
{
    const QWidget *modal = QApplication::activeModalWidget();
    const QWidget &top = modal != nullptr ? *modal : m_cabinet->window;
    for (QAbstractButton *button : top.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            test::click(*button);
            return;
        }
    }
    throw Error("No button in sight says " + text);
}

void Window::followMenu(const QStringList &path)
{
    for (const QString &entry : path) {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        const QList<QAction *> actions = menu->actions();
        menu->setActiveAction(*std::ranges::find(actions, entry, &QAction::text));
        if (QApplication::activePopupWidget() == menu)
            QTest::keyClick(menu, Qt::Key_Return);
    }
    settle();
}

void Window::choose(const QString &name, const QString &entry) const
{
    auto &box = get<QComboBox>(name);
    QTest::keyClick(&box, Qt::Key_Home);
    if (box.findText(entry) < 0)
        throw Error(name + " does not offer " + entry);
    for (int presses = box.findText(entry); presses > 0; --presses)
        QTest::keyClick(&box, Qt::Key_Down);
    settle();
}

QWidget *Window::focused() const
{
    QWidget *top = QApplication::activeModalWidget();
    top = top != nullptr ? top : &m_cabinet->window;
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(focused(), key, modifiers);
    settle();
}

void Window::type(const QString &text) const
{
    for (const QChar character : text) {
        const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, focused(), key, QString(character), Qt::NoModifier);
    }
    settle();
}

void Window::settle()
{
    for (int turn = 0; turn < 3; ++turn) {
        QCoreApplication::processEvents();
        // Only the answers: a game that is running would otherwise always have something new.
        for (Cabinet *cabinet : awaitedCabinets()) {
            cabinet->store.waitUntilIdle();
            cabinet->preferences.writer().finish(QDeadlineTimer::Forever);
        }
        while (Background::isBusy() || isAnyBotThinking())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QString textOf(const QWidget &widget)
{
    QString text = widget.property("text").toString();
    if (const QVariant paragraphs = widget.property("plainText");
        paragraphs.isValid() && !widget.inherits("sobremesa::HelpView"))
        text = paragraphs.toString();
    if (const auto *tree = qobject_cast<const QTreeWidget *>(&widget);
        tree != nullptr && tree->topLevelItemCount() > 0) {
        QStringList lines;
        for (QTreeWidgetItemIterator item(tree->topLevelItem(0)); *item != nullptr; ++item)
            lines << (*item)->text(0);
        text = lines.join(u'\n');
    }
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        text = box->currentText();
    return text.isEmpty() && !widget.inherits("QLineEdit") ? widget.accessibleName() : text;
}

void click(QWidget &widget)
{
    if (!widget.isEnabled())
        throw Error("This widget is disabled: " + widget.objectName());
    // A check box may be stretched well past the end of its text.
    const bool isBox = widget.inherits("QCheckBox") || widget.inherits("QRadioButton");
    QTest::mouseClick(&widget, Qt::LeftButton, {},
                      isBox ? QPoint(8, widget.height() / 2) : widget.rect().center());
    Window::settle();
}

} // namespace sobremesa::test
