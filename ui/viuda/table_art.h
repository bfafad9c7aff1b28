#pragma once

#include "ui/viuda/table_layout.h"

namespace sobremesa::viuda {

/// Unlike any card, and unlike the gold that marks a choice.
constexpr QColor focusColour{0x6F, 0xD3, 0xFF};

/// Under words that lie on the felt.
constexpr QColor veiled{0x0C, 0x2E, 0x23, 150};

/// The wooden rim and the felt.
void paintFelt(QPainter &painter, const QRectF &rect, qreal unit);
void paintChip(QPainter &painter, const QRectF &rect);

/// Paints and words all that lies on the felt, other than the cards themselves.
class TableArt
{
    Q_DECLARE_TR_FUNCTIONS(TableArt)

public:
    TableArt(QPainter &painter, const Scene &scene, const TableLayout &layout, bool fourColours);

    /// The badges, the banner and the showdown's lines.
    void underCards() const;
    void plate(Seat seat, const QRectF &rect) const;
    void deeds() const;
    /// What the wilds stand for.
    void standIns() const;
    /// The near hand's name, or the hand that a swap would make.
    void handName(const std::optional<Hand> &wouldBe, CardSprites &sprites) const;
    /// Rings that spread from the knocker's plate; `progress` goes from 0 to 1.
    void knock(Seat seat, qreal progress) const;
    void curtain() const;

    // The same in words, for screen readers.
    static QString seatText(const Scene &scene, Seat seat);
    static QString bannerText(const Scene &scene);
    static QString handText(const Scene &scene, const std::optional<Hand> &wouldBe);

private:
    struct Tone {
        QColor fill;
        QColor ink;
    };

    static QString deedText(const Scene &scene, Seat seat);
    static QString lossText(const Scene &scene, Seat seat);
    [[nodiscard]] QRectF inset(const QRectF &rect, qreal left, qreal top, qreal right,
                               qreal bottom) const;
    void pill(const QRectF &room, const QString &text, const Tone &tone) const;
    void swapNote(Seat seat, const Tone &tone) const;
    void banner() const;
    void strip(Seat seat) const;
    void chips(Seat seat, const QRectF &rect, const QColor &ink) const;
    void standIns(int row) const;

    QPainter &m_painter;
    const Scene &m_scene;
    const TableLayout &m_layout;
    qreal m_unit;
    bool m_fourColours;
};

} // namespace sobremesa::viuda
