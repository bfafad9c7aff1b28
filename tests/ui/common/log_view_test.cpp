#include "core/match/player_book.h"
#include "tests/support/suite.h"
#include "ui/common/avatar.h"
#include "ui/common/log_view.h"

#include <QTextBlock>

namespace sobremesa {

class LogViewTest : public QObject
{
    Q_OBJECT

    /// Whether the words of "NAME 12 to NAME 34 now." are drawn in that order, from the left.
    static bool keepsItsOrder(const QString &name)
    {
        LogView log;
        log.setLineWrapMode(QPlainTextEdit::NoWrap);
        const QString text = name + " 12 to " + name + " 34 now.";
        log.addLine(text);
        log.grab();
        const QTextLine line = log.document()->firstBlock().layout()->lineAt(0);
        QList<qreal> places;
        for (const qsizetype word : {name.size() / 2, text.indexOf("12"), text.indexOf("to "),
                                     text.lastIndexOf(name) + name.size() / 2, text.indexOf("34"),
                                     text.indexOf("now"), text.indexOf("w.")})
            places.append(line.cursorToX(static_cast<int>(word) + 1));
        return std::ranges::is_sorted(places);
    }

private slots:
    void aNameCannotReorderItsLine_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Hebrew") << "שרה כהן לוי אברהם";
        QTest::newRow("Arabic") << "مريم عبد الرحمن";
        QTest::newRow("override") << QChar(0x202E) + QString("Anastasia María");
        QTest::newRow("unbalanced") << QChar(0x2069) + QString("שרה כהן לוי") + QChar(0x2067);
    }
    void aNameCannotReorderItsLine()
    {
        QFETCH(QString, name);
        QVERIFY(!keepsItsOrder(name));
        const QString shown = Avatar(Player{.name = name}).name();
        QVERIFY(keepsItsOrder(shown));
        const QString elided = QFontMetrics(QFont()).elidedText(shown, Qt::ElideRight, 45);
        QVERIFY(elided.contains(u'…'));
        QVERIFY(keepsItsOrder(elided));
    }
};

SOBREMESA_SUITE(LogViewTest)

} // namespace sobremesa

#include "log_view_test.moc"
