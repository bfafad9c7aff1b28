#include "tests/inputs/parsers.h"

#include "app/game_rules.h"
#include "core/match/record_json.h"
#include "core/minesquad/field.h"
#include "core/monopolio/checker/verdicts.h"
#include "core/monopolio/ledger.h"
#include "core/storage/class_list.h"
#include "core/text/files.h"
#include "core/text/json_file.h"
#include "core/text/names.h"
#include "core/workbook/zip_file.h"

#include <QJsonDocument>

namespace sobremesa::test {
namespace {

std::unique_ptr<Match> matchOf(const Record &record)
{
    return Replay::whole(Replay::rulesFor(record, allGameRules()), record);
}

int turnsOf(const QByteArray &csv)
{
    monopolio::View view = monopolio::start(endlessGame, 0).view;
    int turns = 0;
    for (monopolio::WrittenLedger ledger(csv); !ledger.atEnd(); ++turns)
        ledger.playRow(view);
    return turns;
}

QString contentOf(Parser parser, const QByteArray &bytes)
{
    if (parser == Parser::ClassList || parser == Parser::Workbook)
        return QString("%1 names").arg(readClassList(bytes).names.size());
    if (parser == Parser::Record)
        return QString("%1 moves").arg(matchOf(readRecord(bytes))->moveCount());
    if (parser == Parser::Ledger)
        return QString("%1 turns").arg(turnsOf(bytes));
    const minesquad::Field field = minesquad::layField(minesquad::readMap(bytes, "map"), 1, 1);
    return QString("%1 enemies").arg(field.layout.patrols.size());
}

template <typename Work>
QString refusalOf(const Work &work)
{
    try {
        work();
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

/// Qt's parser is the judge of what is JSON, and of what a list holds.
QString flawInJson(const QByteArray &bytes)
{
    const QJsonDocument qts = QJsonDocument::fromJson(decodeText(bytes).value_or("").toUtf8());
    QStringList items;
    const QString refusal = refusalOf([&] {
        JsonFile(bytes, u"commands").forEachInLongList([&](QStringView item) {
            items.append(item.toString());
        });
    });
    if (!qts.isObject() || refusal.contains("limit"))
        return {};
    if (!refusal.isEmpty())
        return "JSON is refused: " + refusal;
    QStringList expected;
    for (const auto &item : qts["commands"].toArray())
        expected.append(item.toString());
    // Qt takes a single byte for what follows a backslash, and so mangles a wider character.
    const auto alike = [](const QString &ours, const QString &theirs) {
        return ours == theirs || ours.toUtf8().size() > ours.size();
    };
    return std::ranges::equal(items, expected, alike) ? "" : "The commands are not Qt's.";
}

QString flawInRecord(const QByteArray &bytes)
{
    Record played;
    if (!refusalOf([&] { played = matchOf(readRecord(bytes))->record(); }).isEmpty())
        return flawInJson(bytes);
    const QByteArray written = writeRecord(played);
    QByteArray again;
    const QString refusal =
        refusalOf([&] { again = writeRecord(matchOf(readRecord(written))->record()); });
    return again == written ? flawInJson(bytes) : "The match changes when saved. " + refusal;
}

/// `monopolio check` and `monopolio play --dice` must agree on whether a ledger has a fault.
QString flawInLedger(const QByteArray &bytes)
{
    using namespace monopolio::checker;
    Headway headway;
    const Report report = checkLedger(bytes, {endlessGame, false, true}, headway);
    if (Verdicts::details(report).isEmpty() || Verdicts::table({report}).size() != 2)
        return "It has no verdict.";
    const bool isRefused = !refusalOf([&] { turnsOf(bytes); }).isEmpty();
    return isRefused == (report.fault || !report.error.isEmpty()) ? "" : "The verdicts differ.";
}

QString flawInClassList(const QByteArray &bytes)
{
    ClassList list;
    refusalOf([&] { list = readClassList(bytes); });
    for (const QString &name : std::as_const(list.names)) {
        bool stays = false;
        refusalOf([&] { stays = cleanName(name) == name && storedName(name) == name; });
        if (!stays)
            return "A clean name changes: " + name.toUtf8().toPercentEncoding();
    }
    return {};
}

} // namespace

QByteArray workbookAround(const QByteArray &xml)
{
    if (!xml.contains("sheetData"))
        return ZipFile::pack({{"content.xml", xml}});
    return ZipFile::pack(
        {{"xl/workbook.xml", "<w><sheet id='1'/></w>"},
         {"xl/_rels/workbook.xml.rels",
          "<r><Relationship Id='1' Target='s'/><Relationship Type='/sharedStrings' Target='s'/></r>"},
         {"xl/s", xml}});
}

QString verdictOn(Parser parser, const QByteArray &bytes)
{
    QString content;
    const QString refusal = refusalOf([&] { content = contentOf(parser, bytes); });
    return content + refusal;
}

QString flawInReading(Parser parser, const QByteArray &bytes)
{
    if (parser == Parser::ClassList)
        return flawInClassList(bytes);
    if (parser == Parser::Workbook)
        return flawInClassList(bytes.startsWith("PK") ? bytes : workbookAround(bytes));
    if (parser == Parser::Record)
        return flawInRecord(bytes);
    if (verdictOn(parser, bytes).isEmpty())
        return "It is refused with no message.";
    return parser == Parser::Map ? flawInJson(bytes) : flawInLedger(bytes);
}

} // namespace sobremesa::test
