#include "core/phones/sheet.h"

#include "core/text/json_reader.h"

namespace sobremesa {
namespace {

constexpr std::array moodIds{"waiting", "turn", "won"};

QJsonObject jsonOf(const Sheet::Button &button)
{
    return {{"action", button.action}, {"primary", button.isPrimary}, {"text", button.text}};
}

QJsonObject jsonOf(const Sheet::Card &card)
{
    return {
        {"action", card.action}, {"art", card.art}, {"chosen", card.isChosen}, {"name", card.name}};
}

QJsonObject jsonOf(const Sheet::Row &row)
{
    return {{"action", row.action}, {"art", QJsonArray::fromStringList(row.art)},
            {"figure", row.figure}, {"own", row.standsOut},
            {"text", row.text},     {"tiles", row.tiles}};
}

QJsonObject jsonOf(const Sheet::Cell &cell)
{
    return {{"action", cell.action}, {"look", cell.look}, {"name", cell.name}, {"text", cell.text}};
}

template <typename Item>
QJsonArray jsonOf(const QList<Item> &items)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(jsonOf(item));
    return array;
}

} // namespace

void Sheet::addText(const QString &text)
{
    m_parts.append(QJsonObject{{"kind", "text"}, {"text", text}});
}

void Sheet::addCards(const QString &label, const QList<Card> &cards, bool areSmall)
{
    m_parts.append(QJsonObject{
        {"cards", jsonOf(cards)}, {"kind", "cards"}, {"label", label}, {"small", areSmall}});
}

void Sheet::addRows(const QList<Row> &rows)
{
    if (!rows.isEmpty())
        m_parts.append(QJsonObject{{"kind", "rows"}, {"rows", jsonOf(rows)}});
}

void Sheet::addButtons(const QList<Button> &buttons)
{
    m_parts.append(QJsonObject{{"buttons", jsonOf(buttons)}, {"kind", "buttons"}});
}

void Sheet::addKeypad(const Keypad &keypad)
{
    m_parts.append(QJsonObject{{"erase", keypad.erase},
                               {"kind", "keypad"},
                               {"label", keypad.label},
                               {"masked", keypad.isMasked},
                               {"ofRepeat", keypad.ofRepeat},
                               {"ofTried", keypad.ofTried},
                               {"tried", QJsonArray::fromStringList(keypad.tried)},
                               {"send", jsonOf(keypad.send)}});
}

void Sheet::addField(const QString &label, const Button &send, bool isCode)
{
    m_parts.append(
        QJsonObject{{"code", isCode}, {"kind", "field"}, {"label", label}, {"send", jsonOf(send)}});
}

void Sheet::addGrid(const QString &label, const QList<QList<Cell>> &rows)
{
    m_parts.append(QJsonObject{{"cells", jsonOf(rows)}, {"kind", "grid"}, {"label", label}});
}

QJsonObject Sheet::toJson() const
{
    return {{"detail", detail},     {"heading", heading}, {"mood", idOf(mood, moodIds)},
            {"number", moveNumber}, {"parts", m_parts},   {"title", title}};
}

} // namespace sobremesa
