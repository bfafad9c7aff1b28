#pragma once

#include "core/viuda/view.h"

#include <QCoreApplication>
#include <QStringList>

namespace sobremesa::viuda {

/// Tells events, in the language of the moment.
class Narrator
{
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    /// In a text whose cards are to be drawn, it comes before the character '0' + index.
    static constexpr QChar cardMark{0xFDEF};

    Narrator(QStringList names, const Options &setup, bool drawsCards = false);

    /// A line or more. There are as many whether or not the cards are drawn.
    [[nodiscard]] QStringList tell(const Event &event) const;

private:
    [[nodiscard]] QString name(Seat seat) const { return m_names[seat.index]; }
    [[nodiscard]] QString card(Card card) const;
    [[nodiscard]] QString cards(const Hand &hand) const;

    [[nodiscard]] QStringList lines(const Dealt &deal) const;
    [[nodiscard]] QStringList lines(const TookWidow &took) const;
    [[nodiscard]] QStringList lines(const Passed &passed) const;
    [[nodiscard]] QStringList lines(const WidowTurned &turned) const;
    [[nodiscard]] QStringList lines(const Swapped &swap) const;
    [[nodiscard]] QStringList lines(const SwappedAll &swap) const;
    [[nodiscard]] QStringList lines(const Knocked &knocked) const;
    [[nodiscard]] static QStringList lines(LastLapBegan began);
    [[nodiscard]] QStringList lines(const Showdown &showdown) const;
    [[nodiscard]] QStringList lines(const WentOut &out) const;
    [[nodiscard]] QStringList lines(const Won &won) const;

    QStringList m_names;
    Options m_setup;
    bool m_drawsCards;
};

} // namespace sobremesa::viuda
