#include "ui/viuda/narrator.h"

#include "core/viuda/reading.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {

Narrator::Narrator(QStringList names, const Options &setup, bool drawsCards)
    : m_names(std::move(names)), m_setup(setup), m_drawsCards(drawsCards)
{}

QStringList Narrator::tell(const Event &event) const
{
    return std::visit([this](const auto &what) { return this->lines(what); }, event);
}

QString Narrator::card(Card card) const
{
    return m_drawsCards ? QString(cardMark) + QChar(u'0' + card.index()) : Wording::card(card);
}

QString Narrator::cards(const Hand &hand) const
{
    if (!m_drawsCards)
        return Wording::cards(hand);
    QString all;
    for (const Card one : hand)
        all += card(one);
    return all;
}

QStringList Narrator::lines(const Dealt &deal) const
{
    return {deal.wild ? tr("Round %1: %2 are wild")
                            .arg(QLocale().toString(deal.round), Wording::ranks(*deal.wild))
                      : tr("Round %L1").arg(deal.round),
            tr("%1 deals.").arg(name(deal.dealer))};
}

QStringList Narrator::lines(const TookWidow &took) const
{
    return {tr("%1 takes the widow and leaves %2.").arg(name(took.seat), cards(took.left))};
}

QStringList Narrator::lines(const Passed &passed) const
{
    return {tr("%1 passes.").arg(name(passed.seat))};
}

QStringList Narrator::lines(const WidowTurned &turned) const
{
    return {(m_setup.knockFaceDown ? tr("The widow is turned up: %1.")
                                   : tr("Nobody wants the widow, so it is turned up: %1."))
                .arg(cards(turned.widow))};
}

QStringList Narrator::lines(const Swapped &swap) const
{
    return {
        tr("%1 takes %2 and leaves %3.").arg(name(swap.seat), card(swap.took), card(swap.gave))};
}

QStringList Narrator::lines(const SwappedAll &swap) const
{
    return {tr("%1 takes all five cards and leaves %2.").arg(name(swap.seat), cards(swap.gave))};
}

QStringList Narrator::lines(const Knocked &knocked) const
{
    return {(m_setup.freeLastTurn ? tr("%1 knocks: “¡Toco!” Everyone else has one last turn.")
                                  : tr("%1 knocks: “¡Toco!” Everyone else must swap one card."))
                .arg(name(knocked.seat))};
}

QStringList Narrator::lines(LastLapBegan /*began*/)
{
    return {tr("The last lap begins.")};
}

QStringList Narrator::lines(const Showdown &showdown) const
{
    QStringList all{Wording::cause(showdown.cause)};
    for (const Seat seat : bestFirst(showdown)) {
        const Showdown::Shown &shown = *showdown.seats[seat.index];
        const QString line = tr("%1 shows: %2.").arg(name(seat), Wording::hand(shown.strength));
        all += m_drawsCards
                   ? line + QChar::LineSeparator + cards(arranged(shown.hand, showdown.wild))
                   : line;
    }
    return all << Wording::verdict(showdown, m_names);
}

QStringList Narrator::lines(const WentOut &out) const
{
    return {tr("%1 has no chips left and is out.").arg(name(out.seat))};
}

QStringList Narrator::lines(const Won &won) const
{
    return {tr("%1 wins the match!").arg(name(won.seat))};
}

} // namespace sobremesa::viuda
