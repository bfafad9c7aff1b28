#include "tests/ui/shell/ink.h"
#include "tests/ui/shell/scenes.h"
#include "ui/common/drawing.h"
#include "ui/common/legibility.h"
#include "ui/common/player_box.h"
#include "ui/common/theme.h"
#include "ui/shell/window/tab.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QLayout>
#include <QScreen>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>

namespace sobremesa::test {
namespace {

/// Only a player's name may be elided.
bool isElided(const QComboBox &box)
{
    if (const auto *players = qobject_cast<const PlayerBox *>(&box))
        return players->choice() <= 0 && !box.currentText().endsWith(players->shownText());
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const int icon = box.itemIcon(box.currentIndex()).isNull() ? 0 : box.iconSize().width() + 4;
    return icon + box.fontMetrics().horizontalAdvance(box.currentText()) >
           box.style()
               ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box)
               .width();
}

bool isClipped(const QWidget &widget)
{
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        return isElided(*box);
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget))
        return tabs->elideMode() != Qt::ElideNone && widget.sizeHint().width() > widget.width();
    const auto *label = qobject_cast<const QLabel *>(&widget);
    if ((label == nullptr && !widget.inherits("QAbstractButton")) ||
        widget.property("text").toString().isEmpty())
        return false;
    const QWidget &parent = *widget.parentWidget();
    if (!parent.rect().contains(widget.geometry()))
        return true;
    if (label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    return widget.minimumSizeHint().width() > widget.width() ||
           widget.minimumSizeHint().height() > widget.height();
}

bool scrolls(const QWidget &widget)
{
    const auto *tab = qobject_cast<const Tab *>(&widget);
    return tab != nullptr &&
           (tab->verticalScrollBar()->isVisible() || tab->horizontalScrollBar()->isVisible());
}

/// While it lives, it collects what painted text says of its own legibility.
class Complaints
{
public:
    Complaints() : m_usual(qInstallMessageHandler(note))
    {
        QLoggingCategory::setFilterRules("sobremesa.legibility.debug=true");
    }
    ~Complaints()
    {
        QLoggingCategory::setFilterRules({});
        qInstallMessageHandler(m_usual);
    }
    Q_DISABLE_COPY_MOVE(Complaints)

    static QStringList take() { return std::exchange(all(), {}); }

private:
    static QStringList &all()
    {
        static QStringList said;
        return said;
    }
    static void note(QtMsgType /*type*/, const QMessageLogContext &context, const QString &message)
    {
        // Only what holds a player's name may be elided.
        if (QByteArrayView(context.category) == legibilityLog().categoryName() &&
            !message.contains(QRegularExpression("^Cut: .*(Xiadani|Íñigo|<b>|Computa?\\w+ ·)")))
            all() << message;
    }

    QtMessageHandler m_usual;
};

/// Of the scene in sight, whose picture goes to `file` if there is one.
QStringList faultsInSight(const Window &window, const QString &file)
{
    const QImage picture = topOf(window).grab().toImage();
    QStringList faults = faintIn(topOf(window), picture) + Complaints::take();
    for (const QWidget *widget : widgetsIn(window)) {
        if (isClipped(*widget))
            faults << "Clipped: " + widget->objectName() + u' ' + textOf(*widget);
    }
    if (!file.isEmpty() && !picture.save(file, nullptr, 88))
        faults << "Not saved: " + file;
    return faults;
}

QSize roomFor(const QDialog &dialog)
{
    return dialog.screen()->availableSize().expandedTo(dialog.parentWidget()->window()->size());
}

} // namespace

class SightTest : public QObject
{
    Q_OBJECT

private slots:
    /// A choice that has each size, text size, language and theme. With SOBREMESA_PICTURES, all 36
    /// combinations, and a picture of each scene goes into that folder.
    void noTextIsCutOrFaint_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("percent");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("theme");
        const std::array sizes{QSize(1024, 600), QSize(1366, 768), QSize(3840, 2160)};
        const std::array themes{Theme::Light, Theme::Dark, Theme::HighContrast};
        const QStringList usual{"1024-100-es-light", "1024-100-en-contrast", "1024-200-es-dark",
                                "1366-200-en-light", "3840-200-es-contrast"};
        for (int row = 0; row < 36; ++row) {
            const QSize size = sizes[row / 12];
            const int percent = row / 6 % 2 == 0 ? 100 : 200;
            const QString code = row / 3 % 2 == 0 ? "en" : "es";
            const QString name = QString("%1-%2-%3-%4")
                                     .arg(size.width())
                                     .arg(percent)
                                     .arg(code, std::array{"light", "dark", "contrast"}[row % 3]);
            if (usual.contains(name) || qEnvironmentVariableIsSet("SOBREMESA_PICTURES"))
                QTest::newRow(qPrintable(name))
                    << size << percent << code << static_cast<int>(themes[row % 3]);
        }
    }
    void noTextIsCutOrFaint()
    {
        QFETCH(QSize, size);
        QFETCH(int, percent);
        QFETCH(QString, code);
        QFETCH(int, theme);
        Window window;
        window.switchLanguage(code);
        window->window.resize(size);
        window->preferences.setTextPercent(percent);
        window->preferences.setTheme(static_cast<Theme>(theme));
        Window::settle();
        const QString folder = qEnvironmentVariable("SOBREMESA_PICTURES");
        QMap<QString, QString> faults;
        {
            const Complaints complaints;
            forEachScene(window, [&](const QString &scene) {
                const QString file =
                    QString("%1/%2_%3.jpg").arg(folder, QTest::currentDataTag(), scene);
                for (const QString &fault : faultsInSight(window, folder.isEmpty() ? folder : file))
                    faults.insert(fault, scene);
            });
        }
        for (auto fault = faults.cbegin(); fault != faults.cend(); ++fault)
            qInfo().noquote() << fault.value() << fault.key();
        QCOMPARE(faults.size(), 0);
    }

    void nothingIsClippedAtTheSmallestSize_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("en") << "en";
        QTest::newRow("es") << "es";
    }
    void nothingIsClippedAtTheSmallestSize()
    {
        QFETCH(QString, code);
        Window window;
        window.switchLanguage(code);
        QCOMPARE(countFaults(window,
                             [](QWidget &widget) {
                                 const QSize top = widget.window()->size();
                                 return scrolls(widget) || isClipped(widget) ||
                                        top.width() > 1024 || top.height() > 600;
                             }),
                 0);
    }

    void theTextSizeReachesEveryWindow()
    {
        Window window;
        const int line = window->window.fontMetrics().height();
        window->preferences.setTextPercent(200);
        Window::settle();
        QVERIFY(window->window.fontMetrics().height() > 1.8 * line);
    }

    void aDialogInLargeTypeStaysOnTheScreen()
    {
        Window window;
        window->preferences.setTextPercent(200);
        window->window.findChild<QAction *>("settings")->trigger();
        const auto &dialog = window.get<QDialog>();
        QCOMPARE(dialog.size().boundedTo(roomFor(dialog)), dialog.size());
        window->preferences.setTextPercent(175);
        Window::settle();
        QCOMPARE(dialog.size().boundedTo(roomFor(dialog)), dialog.size());
    }

    void aDialogTooLargeForTheScreenScrolls()
    {
        Window window;
        window->window.findChild<QAction *>("settings")->trigger();
        auto &dialog = window.get<QDialog>();
        QVERIFY(dialog.findChild<QScrollArea *>() == nullptr);
        const QSize screen = roomFor(dialog);
        window.get("closeSettings").setMinimumSize(screen);
        Window::settle();
        QCOMPARE(dialog.size().boundedTo(screen), dialog.size());
        const auto *scroller = dialog.findChild<QScrollArea *>();
        QVERIFY(scroller != nullptr && scroller->isAncestorOf(&window.get("closeSettings")));
    }

    void textHasContrastInEveryTheme()
    {
        for (const auto &[palette, least] : {std::pair(themePalette(false), 4.5),
                                             {themePalette(true), 4.5},
                                             {contrastPalette(), 7.0}}) {
            for (const auto text :
                 {QPalette::Text, QPalette::WindowText, QPalette::ButtonText,
                  QPalette::PlaceholderText, QPalette::Highlight, QPalette::Link}) {
                for (const auto ground :
                     {QPalette::Window, QPalette::Base, QPalette::AlternateBase, QPalette::Button})
                    QVERIFY(contrastOf(palette.color(text), palette.color(ground)) >= least);
            }
            QVERIFY(contrastOf(palette.highlightedText().color(), palette.highlight().color()) >=
                    least);
        }
    }

    void theChecksThemselvesCanFail()
    {
        QCOMPARE(contrastOf(Qt::black, Qt::white), 21.0);
        QCOMPARE(qRound(100 * contrastOf(QColor(0x767676), Qt::white)), 454);
        QWidget parent;
        QLabel label("A text that needs more room", &parent);
        label.setPalette(QPalette(QColor(0x777777), {}, {}, {}, {}, {}, {}, {}, Qt::white));
        label.setAutoFillBackground(true);
        label.resize(400, 40);
        QCOMPARE(faintIn(label, label.grab().toImage()).size(), 1);
        label.resize(20, 20);
        QVERIFY(isClipped(label));

        const Complaints complaints;
        QImage picture(60, 30, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        drawLine(painter, picture.rect(), label.text(), {14, Qt::yellow});
        QCOMPARE(Complaints::take().size(), 2);
    }
};

SOBREMESA_SUITE(SightTest)

} // namespace sobremesa::test

#include "sight_test.moc"
