#include "core/muertos/notes.h"

#include <algorithm>

namespace sobremesa::muertos {
namespace {

constexpr QStringView markLetters = u".xo";

QString padKey(Seat seat)
{
    return QString("pad%1").arg(seat.number());
}

} // namespace

void Pad::cycle(int place, int digit)
{
    Mark &mark = marks[place][digit];
    mark = static_cast<Mark>((static_cast<int>(mark) + 1) % markLetters.size());
}

void Pad::togglePin(int place, int digit)
{
    Mark &mark = marks[place][digit];
    mark = mark == Mark::Pinned ? Mark::None : Mark::Pinned;
}

void Pad::toggleEverywhere(int digit)
{
    const Mark mark = isStruckEverywhere(digit) ? Mark::None : Mark::Struck;
    for (auto &place : marks)
        place[digit] = mark;
}

bool Pad::isStruckEverywhere(int digit) const
{
    return std::ranges::all_of(marks,
                               [=](const auto &place) { return place[digit] == Mark::Struck; });
}

Pad readPad(const QJsonObject &notes, Seat seat)
{
    const QString text = notes[padKey(seat)].toString().left(codeLength * digitCount);
    Pad pad;
    for (int cell = 0; cell < text.size(); ++cell) {
        pad.marks[cell / digitCount][cell % digitCount] =
            static_cast<Mark>(std::max<qsizetype>(markLetters.indexOf(text[cell]), 0));
    }
    return pad;
}

QJsonObject withPad(QJsonObject notes, Seat seat, const Pad &pad)
{
    QString text;
    for (const auto &place : pad.marks) {
        for (const Mark mark : place)
            text += markLetters[static_cast<int>(mark)];
    }
    notes[padKey(seat)] = text;
    return notes;
}

} // namespace sobremesa::muertos
