#include "core/minesquad/free_field.h"

#include "core/minesquad/grade.h"

#include <utility>

namespace sobremesa::minesquad {
namespace {

/// Crockford's, which leaves out the letters that are taken for digits.
constexpr QStringView codeSigns = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int codeLength = 9;
/// Every code is a multiple of this prime, which no slip of one sign or swap of two can keep.
constexpr qint64 codeFactor = 1021;
constexpr int kindsOfMines = FreeField::mostMines - FreeField::fewestMines(1) + 1;

} // namespace

FreeField FreeField::ofDay(QDate day)
{
    Random random = Random::stream(day.toJulianDay(), 0);
    FreeField field;
    field.map = 1 + random.below(levelCount);
    field.mines = 40 + 5 * random.below(7);
    field.grade = 1 + random.below(highestGrade);
    field.seed = random.below(seedCount);
    return field;
}

FreeField FreeField::seededBy(Seed other) const
{
    return {map, mines, grade, seed.value_or(static_cast<int>(other % seedCount))};
}

qint64 FreeField::number() const
{
    const qint64 kind =
        ((map - 1) * kindsOfMines + mines - fewestMines(1)) * highestGrade + grade - 1;
    return kind * seedCount + seed.value_or(0);
}

QString FreeField::code() const
{
    QString signs;
    for (qint64 rest = (number() + 1) * codeFactor; signs.size() < codeLength;
         rest /= codeSigns.size())
        signs += codeSigns[rest % codeSigns.size()];
    return signs.insert(6, u'-').insert(3, u'-');
}

std::optional<FreeField> FreeField::fromCode(const QString &code)
{
    QString signs = code.toUpper().replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    signs.removeIf([](QChar sign) { return !sign.isLetterOrNumber(); });
    if (signs.size() != codeLength)
        return std::nullopt;
    qint64 rest = 0;
    for (int index = codeLength - 1; index >= 0; --index) {
        if (!codeSigns.contains(signs[index]))
            return std::nullopt;
        rest = rest * codeSigns.size() + codeSigns.indexOf(signs[index]);
    }
    if (rest == 0 || rest % codeFactor != 0)
        return std::nullopt;
    rest = rest / codeFactor - 1;
    const auto take = [&](int kinds) {
        return static_cast<int>(std::exchange(rest, rest / kinds) % kinds);
    };
    FreeField field;
    field.seed = take(seedCount);
    field.grade = 1 + take(highestGrade);
    field.mines = fewestMines(1) + take(kindsOfMines);
    field.map = 1 + static_cast<int>(rest);
    return field.map <= levelCount && field.mines >= fewestMines(field.grade) ? std::optional(field)
                                                                              : std::nullopt;
}

} // namespace sobremesa::minesquad
