#include "tests/support/samples.h"

#include "core/muertos/match.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace sobremesa::test {

QStringList sampleRecords()
{
    QStringList paths;
    for (QDirIterator files(sample(""), {"*.sobremesa"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(files.next());
    paths.sort();
    return paths;
}

Record soloRecord(const Participant &player, int misses, bool thenHit)
{
    const GameRules rules = muertos::gameRules();
    const auto match = rules.start(rules.newRecord({player}, {}, 1));
    for (int miss = 0; miss < misses; ++miss)
        match->playRecorded("1122");
    Random random(1);
    if (thenHit)
        match->playRecorded(muertos::drawSecret(random).text());
    return match->record();
}

QByteArray mutated(QByteArray bytes, Random &random)
{
    static const QByteArrayList oddities{"-1",         "0",     "99999999999999999999",
                                         "2147483647", "1e308", "0.5",
                                         "null",       "[]",    "{}",
                                         "\"",         "true",  ",",
                                         ";",          "\n",    "\t",
                                         "\xFF",       "*"};
    for (int changes = 1 + random.below(3); changes > 0 && !bytes.isEmpty(); --changes) {
        qsizetype at = random.below(static_cast<int>(bytes.size()));
        const int kind = random.below(6);
        // Most of all among the numbers, where a change leaves the form of the file whole.
        while (kind >= 3 && at + 1 < bytes.size() && !QChar::isDigit(bytes[at]))
            ++at;
        if (kind == 0)
            bytes[at] = static_cast<char>(random.below(256));
        else if (kind == 1)
            bytes.remove(at, 1 + random.below(20));
        else if (kind == 2)
            bytes.insert(at, bytes.mid(at, 1 + random.below(40)));
        else if (kind == 3)
            bytes.replace(at, 1, random.pick(oddities));
        else
            bytes[at] = static_cast<char>('0' + random.below(10));
    }
    return bytes;
}

} // namespace sobremesa::test
