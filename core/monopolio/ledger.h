#pragma once

#include "core/match/record.h"
#include "core/monopolio/checker/ledger_reader.h"
#include "core/monopolio/rules.h"
#include "core/text/csv.h"
#include "core/text/headway.h"
#include "core/text/output_file.h"

namespace sobremesa::monopolio {

/// The ledger's CSV, a line per turn. It is never translated; 0 stands for no rent die or payee.
/// Lines go straight to the disk, since a game may have four million. Throws Error.
class LedgerFile
{
    Q_DECLARE_TR_FUNCTIONS(LedgerFile)

public:
    struct Form {
        QChar separator = u',';
        bool isOfNegocios = false;
    };

    explicit LedgerFile(const QString &path) : LedgerFile(path, Form()) {}
    LedgerFile(const QString &path, Form form);

    void add(const Turn &turn);
    /// Until then, a file that was there stays as it was.
    void commit();

    /// Of every turn of a match.
    static void write(const QString &path, const Record &record);
    static void write(const QString &path, const Record &record, Headway &headway);
    static void write(const QString &path, const Record &record, Headway &headway, QChar separator);

private:
    OutputFile m_file;
    Form m_form;
};

/// Someone's own ledger, which supplies the dice and is checked against the rules.
/// Each function throws an Error that names the first line and column that is wrong.
class WrittenLedger
{
    Q_DECLARE_TR_FUNCTIONS(WrittenLedger)

public:
    explicit WrittenLedger(const QByteArray &csv);

    [[nodiscard]] bool atEnd() const { return m_reader.atEnd(); }
    [[nodiscard]] checker::Coverage coverage() const { return m_reader.coverage(); }

    /// Plays the next row. Columns that the ledger does not have are not checked.
    Turn playRow(View &view);

private:
    checker::LedgerReader m_reader;
};

} // namespace sobremesa::monopolio
