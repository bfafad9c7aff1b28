#include "core/match/random.h"

#include <QRandomGenerator>

#include <algorithm>

namespace sobremesa {

std::optional<Seed> parseSeed(QStringView text)
{
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    bool fits = false;
    const Seed seed = text.toULongLong(&fits);
    if (!fits || !std::all_of(text.begin(), text.end(), isDigit))
        return std::nullopt;
    return seed;
}

Seed freshSeed()
{
    return QRandomGenerator::system()->generate64();
}

} // namespace sobremesa
