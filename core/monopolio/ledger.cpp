#include "core/monopolio/ledger.h"

#include "core/monopolio/ledger_columns.h"
#include "core/monopolio/match.h"
#include "core/text/error.h"

#include <charconv>

namespace sobremesa::monopolio {

LedgerFile::LedgerFile(const QString &path) : m_file(path)
{
    m_file.write(csvLine({ledgerColumns.begin(), ledgerColumns.end()}).toUtf8());
}

void LedgerFile::add(const Turn &turn)
{
    constexpr std::size_t longestNumber = 20;
    std::array<char, (longestNumber + 2) * ledgerColumns.size()> line{};
    char *end = line.data();
    for (const qint64 value : ledgerValues(turn)) {
        end = std::to_chars(end, end + longestNumber, value).ptr;
        *end++ = ',';
    }
    end[-1] = '\r';
    *end++ = '\n';
    m_file.write({line.data(), end});
}

void LedgerFile::commit()
{
    m_file.commit();
}

void LedgerFile::write(const QString &path, const Record &record)
{
    Headway unwatched;
    write(path, record, unwatched);
}

void LedgerFile::write(const QString &path, const Record &record, Headway &headway)
{
    LedgerFile file(path);
    MonopolioMatch match(record);
    for (const CommandList::Run &run : record.commands.runs()) {
        for (int i = 0; i < run.times; ++i) {
            headway.report(match.moveCount(), record.commands.size());
            if (match.playRecorded(run.command) && run.command == notation(Roll{}))
                file.add(match.history().turns().back());
        }
    }
    file.commit();
}

} // namespace sobremesa::monopolio
