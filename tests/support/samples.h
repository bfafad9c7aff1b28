#pragma once

#include "core/match/random.h"
#include "core/match/record.h"

namespace sobremesa::test {

/// The paths of every game's finished matches in tests/samples.
QStringList sampleRecords();

/// A solo game of Muertos y Heridos with seed 1, after that many misses and perhaps the hit.
Record soloRecord(const Participant &player, int misses, bool thenHit);

/// With one to three bytes, numbers or stretches changed, dropped or doubled.
QByteArray mutated(QByteArray bytes, Random &random);

} // namespace sobremesa::test
