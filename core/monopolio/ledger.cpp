#include "core/monopolio/ledger.h"

#include "core/monopolio/ledger_columns.h"
#include "core/monopolio/match.h"
#include "core/monopolio/negocios/match.h"
#include "core/text/error.h"

#include <charconv>

namespace sobremesa::monopolio {

namespace {

template <typename GameMatch>
void addTurns(LedgerFile &file, const Record &record, Headway &headway)
{
    GameMatch match(record);
    const bool hasOnlyTurns = negocios::isNegocios(record);
    for (const CommandList::Run &run : record.commands.runs()) {
        for (int i = 0; i < run.times; ++i) {
            headway.report(match.moveCount(), record.commands.size());
            if (match.playRecorded(run.command) &&
                (hasOnlyTurns || run.command == notation(Roll{})))
                file.add(match.history().turns().back());
        }
    }
}

} // namespace

LedgerFile::LedgerFile(const QString &path, Form form) : m_file(path), m_form(form)
{
    QStringList headings(ledgerColumns.begin(), ledgerColumns.end());
    if (form.isOfNegocios)
        headings += QStringList(negociosColumns.begin(), negociosColumns.end());
    m_file.write(csvLine(headings, form.separator).toUtf8());
}

void LedgerFile::add(const Turn &turn)
{
    constexpr std::size_t longestNumber = 20;
    std::array<char, (longestNumber + 2) * (ledgerColumns.size() + negociosColumns.size())> line{};
    char *end = line.data();
    const auto put = [&](qint64 value) {
        end = std::to_chars(end, end + longestNumber, value).ptr;
        *end++ = m_form.separator.toLatin1();
    };
    std::ranges::for_each(ledgerValues(turn), put);
    if (m_form.isOfNegocios)
        std::ranges::for_each(negociosValues(turn), put);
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
    write(path, record, headway, u',');
}

void LedgerFile::write(const QString &path, const Record &record, Headway &headway, QChar separator)
{
    LedgerFile file(path, {separator, negocios::isNegocios(record)});
    if (negocios::isNegocios(record))
        addTurns<negocios::NegociosMatch>(file, record, headway);
    else
        addTurns<MonopolioMatch>(file, record, headway);
    file.commit();
}

} // namespace sobremesa::monopolio
