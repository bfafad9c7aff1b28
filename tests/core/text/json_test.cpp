#include "core/text/json_file.h"
#include "tests/support/suite.h"

namespace sobremesa::test {

class JsonTest : public QObject
{
    Q_OBJECT

    /// A backtick stands for a quotation mark, since moc cannot read raw strings.
    static QStringList longListOf(QByteArray json)
    {
        json.replace('`', '"');
        QStringList items;
        JsonFile(json, u"list").forEachInLongList([&](QStringView item) {
            items.append(item.toString());
        });
        return items;
    }

private slots:
    void aFaultHasACauseAndAPlace_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *json, const char *message) {
            QTest::newRow(json) << QByteArray(json) << message;
        };
        row("{`a`: 1,}", "line 1, column 8: there must be no comma before “}”");
        row("{\r\n \"a\": [1,\r\n2 ,\r\n]\r\n}", "line 3, column 3: there must be no comma");
        row("{`list`: [`a`,]}", "column 14: there must be no comma before “]”");
        row("{`𝄞ñ`: 1 `b`: 2}", "column 10: a comma or “}” is missing");
        row("{`a`: [1}", "column 9: a comma or “]” is missing");
        row("{`a` 1}", "column 6: a colon is missing");
        row("{'a': 1}", "column 2: a key in double quotation marks");
        row("{`a`: , `b`: 1}", "column 7: a value is missing");
        row("{`a`: True}", "column 7: “True” is not a value");
        row("{`a`: “b”}", "column 7: ““b” is not a value");
        row("{`ñ`: 1.2.3, `list`: [`a`]}", "column 7: “1.2.3” is not a value");
        row("{`list`: [`ñ`], `a`: 1e}", "column 22: “1e” is not a value");
        row("{`a`: `\\u12x4`}", "column 8: “\\u” must be followed");
        row("{}\n}", "line 2, column 1: there is more after");
        row("{`a`: {`b`: `}`}", "cut short");
        row("[]", "not a JSON object");
    }
    void aFaultHasACauseAndAPlace()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { longListOf(json); }), message);
    }

    void onlyTheLongListIsOutsideTheLimits()
    {
        const QByteArray items = QByteArray("`abcdefghijk`,").repeated(JsonSurvey::mostValues);
        QCOMPARE(longListOf("{`list`:[" + items + "0]}").size(), JsonSurvey::mostValues + 1);
        for (const QByteArray &json : QByteArrayList{"{`a`:{`list`:[" + items + "0]}}",
                                                     "{`list`:[" + items + "0],`list`:[]}"})
            VERIFY_CONTAINS(errorOf([&] { longListOf(json); }), "more values");
    }

    void theLongListIsReadAsAnyOther()
    {
        QCOMPARE(longListOf("{`list`: [`x`], `l\\u0069st`: [ `a\\u00F1\\n\\`\\\\`, [`b`], `` ]}"),
                 QStringList({"añ\n\"\\", "", ""}));
        QCOMPARE(longListOf("{`list`: [ ]}"), QStringList());
    }
};

SOBREMESA_SUITE(JsonTest)

} // namespace sobremesa::test

#include "json_test.moc"
