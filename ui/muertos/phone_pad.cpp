#include "ui/muertos/phone_pad.h"

#include "core/muertos/notes.h"

namespace sobremesa::muertos {
namespace {

/// With no place: struck out if it is so in all of them, and pinned if it is so in any.
Mark markOf(const Pad &pad, std::optional<int> place, int digit)
{
    if (place)
        return pad.marks[*place][digit];
    if (pad.isStruckEverywhere(digit))
        return Mark::Struck;
    const auto isPinned = [=](const auto &row) { return row[digit] == Mark::Pinned; };
    return std::ranges::any_of(pad.marks, isPinned) ? Mark::Pinned : Mark::None;
}

} // namespace

QList<Sheet::Cell> PhonePad::tabs() const
{
    const QStringList texts{tr("All", "places"), tr("1st"), tr("2nd"), tr("3rd"), tr("4th")};
    QList<Sheet::Cell> row;
    for (int number = 0; number <= codeLength; ++number) {
        row.append({texts[number], number == 0 ? tr("Every place") : tr("Place %1").arg(number),
                    QString("place %1").arg(number),
                    number == m_place.value_or(-1) + 1 ? "tab open" : "tab"});
    }
    return row;
}

void PhonePad::addTo(Sheet &sheet, const AnyClient &client) const
{
    const Pad pad = readPad(client.notes(), client.seat().value_or(Seat{}));
    QList<QList<Sheet::Cell>> rows{tabs(), {}, {}};
    for (int key = 1; key <= digitCount; ++key) {
        const QString text = QString::number(key % digitCount);
        const Mark mark = markOf(pad, m_place, key % digitCount);
        Sheet::Cell cell{text, text, "note " + text};
        if (mark != Mark::None) {
            cell.name = (mark == Mark::Struck ? tr("%1: struck out") : tr("%1: pinned")).arg(text);
            cell.look = mark == Mark::Struck ? "struck" : "pinned";
        }
        rows[1 + (key - 1) * 2 / digitCount].append(cell);
    }
    sheet.addGrid(tr("Notes"), rows);
}

bool PhonePad::act(const PhoneAction &action, AnyClient &client)
{
    const int number = action.name.right(1).toInt();
    if (action.name == QString("place %1").arg(number) && number <= codeLength) {
        m_place = number == 0 ? std::nullopt : std::optional(number - 1);
        return true;
    }
    if (action.name != QString("note %1").arg(number))
        return false;
    const Seat seat = client.seat().value_or(Seat{});
    Pad pad = readPad(client.notes(), seat);
    if (m_place)
        pad.cycle(*m_place, number);
    else
        pad.toggleEverywhere(number);
    client.setNotes(withPad({}, seat, pad));
    return true;
}

} // namespace sobremesa::muertos
