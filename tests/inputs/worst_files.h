#pragma once

#include "tests/inputs/parsers.h"

#include <QList>

#include <functional>

namespace sobremesa::test {

/// The costliest file of some kind that the limits on size let in.
struct WorstFile {
    Parser parser;
    QByteArray name;
    QString verdict; ///< Part of what verdictOn() must give.
    std::function<QByteArray()> make;
};

QList<WorstFile> worstTables();
QList<WorstFile> worstRecordsAndMaps();

inline QList<WorstFile> worstFiles()
{
    return worstTables() + worstRecordsAndMaps();
}

/// With as many of the piece between the head and the tail as fit in that size.
inline QByteArray filled(int mebibytes, const QByteArray &head, const QByteArray &piece,
                         const QByteArray &tail = {})
{
    const qsizetype room = (qsizetype{mebibytes} << 20) - head.size() - tail.size();
    return head + piece.repeated(room / piece.size()) + tail;
}

} // namespace sobremesa::test
