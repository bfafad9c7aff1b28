#include "core/storage/salvage.h"

#include "core/match/record_json.h"
#include "core/storage/page_reader.h"
#include "core/text/names.h"

#include <QSet>

namespace sobremesa {
namespace {

/// A letter for each column (Integer, Text, Blob or Null), after a # for a row with a rowid.
/// No two tables have the same shape.
QString shapeOf(const LooseRow &row)
{
    QString shape = row.rowId ? "#" : "";
    for (const QVariant &column : row.columns) {
        const int type = column.typeId();
        shape += type == QMetaType::QString      ? u'T'
                 : type == QMetaType::QByteArray ? u'B'
                 : column.isValid()              ? u'I'
                                                 : u'N';
    }
    return shape;
}

bool isRecordOf(const QVariant &bytes, const QVariant &id, const QVariant &game)
{
    try {
        const Record record = readRecord(bytes.toByteArray());
        return record.id == id && record.game == game;
    } catch (const Error &) {
        return false;
    }
}

/// The table of a row that makes sense, which is left with the values to insert; or nothing.
QString tableFor(const QString &shape, qint64 rowId, QVariantList &values)
{
    constexpr qint64 highestNumber = qint64{1} << 40;
    if (shape.startsWith("#N"))
        values[0] = rowId;
    if (shape == "#NTTII")
        return nameKey(values[1].toString()) == values[2].toString().section(u'\n', 0, 0)
                   ? "players"
                   : "";
    if (shape == "TTI")
        return nameKey(values[1].toString()) == values[0] ? "player_groups" : "";
    if (shape == "IT")
        return "memberships";
    if (shape == "#NI")
        return "merged_players";
    if (shape == "#N")
        return "removed_players";
    if (shape == "#TTTTIIIIB")
        return isRecordOf(values[8], values[0], values[2]) ? "saves" : "";
    if (shape == "#NTTTIIIIB" || shape == "#NTTTIIIIN") {
        if (!isRecordOf(values[8], values[1], values[2]))
            values[8] = QByteArray("");
        return rowId > 0 && rowId < highestNumber ? "matches" : "";
    }
    if (shape == "TII" || shape == "TIN")
        return "save_seats";
    if (shape == "IIIIT" || shape == "IINIT")
        return "results";
    return shape == "ITT" ? "player_values" : "";
}

} // namespace

void salvage(const QString &damaged, Database &into)
{
    into.transaction([&] {
        QSet<QString> games;
        readLooseRows(damaged, [&](const LooseRow &row) {
            const QString shape = shapeOf(row);
            QVariantList values = row.columns;
            const QString table = tableFor(shape, row.rowId.value_or(0), values);
            if (table == "matches")
                games.insert(values[2].toString());
            if (shape == "TTIIIIIIITT")
                games.insert(values[0].toString());
            if (!table.isEmpty()) {
                into.run(QString("INSERT OR IGNORE INTO %1 VALUES (?%2)")
                             .arg(table, QString(", ?").repeated(values.size() - 1)),
                         values);
            }
        });
        // The index of standings by player has the shape of a player's value: id, game and mode.
        for (const QString &game : games)
            into.run("DELETE FROM player_values WHERE key = ?", {game});
    });
}

} // namespace sobremesa
