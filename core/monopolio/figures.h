#pragma once

#include "core/monopolio/tally.h"

#include <QLocale>

namespace sobremesa::monopolio {

/// Every figure of a tally, as one CSV table that is never translated. It needs a game at least.
QByteArray figuresCsv(const Experiment &experiment, const Tally &tally);
/// With the separators that a spreadsheet expects in that locale.
QByteArray figuresCsv(const Experiment &experiment, const Tally &tally, const QLocale &locale);

} // namespace sobremesa::monopolio
