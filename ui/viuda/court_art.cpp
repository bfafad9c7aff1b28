#include "ui/viuda/court_art.h"

#include "ui/common/theme.h"
#include "ui/viuda/card_art.h"

namespace sobremesa::viuda {
namespace {

struct Costume {
    QColor robe;
    QColor trim;
    QColor skin;
    QColor hair;
    QColor veil;
};

constexpr QColor raven{0x2A, 0x20, 0x26};
constexpr std::array<Costume, suitCount> costumes{{
    {paint::leaf, paint::clay, {0xC9, 0x8B, 0x5E}, raven, {0xF4, 0xEE, 0xDC}},
    {{0xD2, 0x69, 0x1E}, paint::blue, {0xF3, 0xCB, 0xA5}, {0x8A, 0x43, 0x1C}, {0xDD, 0xE8, 0xF5}},
    {paint::red, paint::teal, {0xE2, 0xAC, 0x80}, {0x4E, 0x2C, 0x1A}, {0xFF, 0xF4, 0xF0}},
    {{0x27, 0x3F, 0x7E}, paint::rose, {0xEB, 0xBE, 0x98}, raven, {0x55, 0x46, 0x62}},
}};

/// Draws the upper half of a court card: filled shapes with an inked edge, as in a woodcut.
class Portrait
{
public:
    Portrait(QPainter &painter, const Costume &costume) : m_painter(painter), m_costume(costume) {}

    void king() const
    {
        part("M80 70 L80 23 L82.5 17 L85 23 L85 70 Z", QColor(0xDD, 0xE2, 0xE8));
        line("M82.5 23 L82.5 50", paint::ink, 0.4);
        part("M37 26 C31 36 32 46 38 49 L62 49 C68 46 69 36 63 26 Z", m_costume.hair);
        body();
        part("M41 50 L59 50 L61 71 L39 71 Z", m_costume.trim);
        mirrored([&] {
            part("M42 45 Q30 46 23 53 Q33 58 36 71 L44 71 Q44 56 42 45 Z", paint::paper);
            dots("O31 53 0.9 O38 51 0.9 O37 58 0.9 O40.5 63 0.9 O39 68 0.9", paint::ink);
            dots("O22 62 1.4 O28 66 1.4 O19 68 1.4", paint::gold);
        });
        head();
        part(
            "M40 35 Q42 42 46 40 Q50 38 54 40 Q58 42 60 35 C63 48 55 53 50 58 C45 53 37 48 40 35 Z",
            m_costume.hair);
        line("M46 48 L47.5 52 M50 48 L50 54 M54 48 L52.5 52", m_costume.hair.lighter(220), 0.5);
        dots("M46.5 42.6 Q50 41.6 53.5 42.6 Q50 46 46.5 42.6 Z", paint::red.lighter(130));
        part("M38.5 26 L35 13.5 L43 19.5 L50 12 L57 19.5 L65 13.5 L61.5 26 Z", paint::gold);
        part("R38 23 24 4 1.5", m_costume.robe);
        part("O35 13.5 1.5 O50 12 1.6 O65 13.5 1.5", paint::paper);
        dots("O43 25 1 O50 25 1 O57 25 1", paint::gold);
        dots("M50 16.5 L52 19.3 L50 22 L48 19.3 Z", m_costume.trim);
        part("R75 51 15 3.4 1.7", paint::gold);
        part("R78.5 55 8 8 3", m_costume.skin);
    }

    void queen() const
    {
        part("M39 25 C31 7 69 7 61 25 Z", paint::gold);
        line("M50 22 L50 14 M46 22 L44 15 M54 22 L56 15 M43 23 L40 18 M57 23 L60 18", paint::wood,
             0.7);
        mirrored([&] {
            part("M50.3 19 C36 19 33 27 32 36 Q27 39 29.5 43 Q24 46 26.5 50 Q21 54 24 59 L50.3 59",
                 m_costume.veil);
            dots("O33.5 41 1 O31 47 1 O35.5 46 0.7 O28 53 1 O34.5 35 0.7",
                 blend(m_costume.veil, m_costume.trim, 0.6));
        });
        part("M50 21 C34 22 35 42 41 47 L59 47 C65 42 66 22 50 21 Z", m_costume.hair);
        part("M19 71 C20 56 30 52 43 49 L57 49 C70 52 80 56 81 71 Z", m_costume.robe);
        part("M46.5 42 L46 48 L37 51.5 Q50 67 63 51.5 L54 48 L53.5 42 Z", m_costume.skin);
        mirrored([&] {
            part(
                "M37 51 Q43 59 50.3 59.5 L50.3 65 Q46 67 43.5 63.5 Q38 64 37.5 59.5 Q32 58 32 53 Z",
                m_costume.trim);
            dots("O45 50.5 1 O47.2 52.4 1 O50 53.2 1.2", paint::paper);
            dots("O27 63 1.3 O32 67 1.3 O24 68 1.3", paint::gold);
            part("O40 40.5 1.6", paint::gold);
        });
        head();
        mirrored([&] {
            dots("M50.2 22 L50.2 25 Q46 30 39.5 33 Q38 22 50.2 22 Z", m_costume.hair);
            line("M43.2 33.4 L42.2 32.6", paint::ink, 0.6);
        });
        dots("M47 41 Q48.8 39.6 50 40.4 Q51.2 39.6 53 41 Q50 44 47 41 Z", paint::red);
        part("M36 30 Q30 32 30 27 Q34 25 36 30 Z", paint::leaf);
        part("O38.5 26 4.2", paint::red);
        line("M38.5 26 Q40.5 25 39 23.8 Q36 24 36.4 27 Q38.5 29.6 41 27", paint::sand, 0.5);
        fan();
    }

    void jack() const
    {
        part("R80 24 4.4 36 0.5", paint::wood);
        part("R78.8 16 6.8 10 1.8", paint::gold);
        line(
            "M80 31 L84.4 31 M80 36 L84.4 36 M80 41 L84.4 41 M77 19 L78.8 19 M77 23 L78.8 23 M85.6 19 L87.4 19 M85.6 23 L87.4 23",
            paint::ink, 0.7);
        body();
        part("M43 46 L57 46 L58 71 L42 71 Z", paint::paper);
        mirrored([&] {
            part("M43 46.5 L36 49 L39 56 L37 58 L43 68 Z", m_costume.trim);
            line("M24 66 C20 60 28 56 29 61 C30 65 35 62 32 56", paint::gold, 1);
            part("M50 50 Q42 45 42.5 51 Q42 56 50 51.5 L45.5 61 L49 60 Z", paint::rose);
        });
        part("O50 50.7 1.9", paint::rose);
        part("M82 52 C73 52 74 59 75 62 Q70 66 71 71 L92 71 L92 64 C88 62 92 52 82 52 Z",
             QColor(0xE0, 0xA4, 0x55));
        dots("O82.2 64 3.4", paint::ink);
        line("M81.2 26 L81.2 70 M83.2 26 L83.2 70", paint::sand, 0.35);
        part("R77.5 43.5 8 6.5 3", m_costume.skin);
        part("M25 22 C27 38 73 38 75 22 C66 17 34 17 25 22 Z", m_costume.trim.darker(140));
        part("M39 28 L38.6 37 L61.4 37 L61 28 Z", m_costume.hair);
        head();
        line("M47 41.6 Q50 43.8 53 41.6", paint::red.darker(125), 0.8);
        part("M42 24 C43 7 57 7 58 24 Z", paint::sand);
        part("M42.6 19.5 L57.4 19.5 L58 23 L42 23 Z", m_costume.robe);
        part("M25 21 Q50 25 75 21 C72 31 28 31 25 21 Z", paint::sand);
        dots(
            "O33 24.3 0.9 O38.5 25.3 0.9 O44 25.8 0.9 O50 26 0.9 O56 25.8 0.9 O61.5 25.3 0.9 O67 24.3 0.9",
            m_costume.robe);
    }

private:
    void part(const char *data, const QColor &colour) const
    {
        m_painter.setPen(QPen(paint::ink, 0.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(colour);
        m_painter.drawPath(shape(data));
    }

    void dots(const char *data, const QColor &colour) const
    {
        m_painter.fillPath(shape(data), colour);
    }

    void line(const char *data, const QColor &colour, qreal width) const
    {
        m_painter.strokePath(shape(data), QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    }

    void mirrored(const std::function<void()> &drawLeft) const
    {
        for (int side = 0; side < 2; ++side) {
            drawLeft();
            m_painter.translate(cardUnits.width(), 0);
            m_painter.scale(-1, 1);
        }
    }

    void body() const
    {
        part("M13 71 C15 54 28 49 42 46 L58 46 C72 49 85 54 87 71 Z", m_costume.robe);
    }

    void head() const
    {
        part("M40 31 C40 21 60 21 60 31 C61 41 55 46 50 46 C45 46 39 41 40 31 Z", m_costume.skin);
        mirrored([&] {
            dots("O43.6 38.2 2", blend(m_costume.skin, paint::red, 0.25));
            dots("M43.2 33.6 Q45.6 31.6 48 33.8 Q45.6 35.4 43.2 33.6 Z", paint::paper);
            dots("O45.8 33.6 1.15", paint::ink);
            line("M43.2 33.5 Q45.6 31.5 48 33.6 M43.2 31 Q45.5 29.7 47.8 30.9", paint::ink, 0.55);
        });
        line("M49.6 35 L48.8 37.8 Q50 38.7 51.2 38", m_costume.skin.darker(170), 0.55);
    }

    void fan() const
    {
        m_painter.save();
        m_painter.translate(74, 65);
        m_painter.rotate(-48);
        for (int rib = 0; rib < 6; ++rib) {
            part("M0 0 L-3 -19 Q0 -23 3 -19 Z", rib % 2 == 0 ? paint::sand : paint::gold);
            dots("O0 -17.5 1.1", m_costume.trim);
            m_painter.rotate(17);
        }
        m_painter.restore();
        part("O74 65 3.2", m_costume.skin);
    }

    QPainter &m_painter;
    Costume m_costume;
};

} // namespace

void paintCourt(QPainter &painter, Card card, const QColor &suitColour)
{
    const Costume &costume = costumes[static_cast<int>(card.suit())];
    const Portrait portrait(painter, costume);
    // The frame steps round the two corner signs.
    const QPainterPath frame = shape(
        "M27 7 L89 7 Q93 7 93 11 L93 91 Q93 95 89 95 L81 95 Q77 95 77 99 L77 129 Q77 133 73 133 "
        "L11 133 Q7 133 7 129 L7 49 Q7 45 11 45 L19 45 Q23 45 23 41 L23 11 Q23 7 27 7 Z");
    painter.save();
    painter.fillPath(frame, blend(paint::paper, blend(costume.robe, paint::gold, 0.4), 0.16));
    for (int half = 0; half < 2; ++half) {
        if (card.rank() == Rank::King)
            portrait.king();
        else if (card.rank() == Rank::Queen)
            portrait.queen();
        else
            portrait.jack();
        painter.translate(cardUnits.width(), cardUnits.height());
        painter.rotate(180);
    }
    // A sash hides the seam between the two halves.
    painter.setPen(QPen(paint::ink, 0.7));
    painter.setBrush(paint::gold);
    painter.drawRect(QRectF(7, 67.5, 86, 5));
    for (int x = 11; x < 90; x += 6)
        painter.fillPath(shape("M0 -1.7 L2 0 L0 1.7 L-2 0 Z").translated(x, 70), costume.robe);
    painter.setBrush(paint::paper);
    painter.drawEllipse(QPointF(50, 70), 8, 8);
    paintSuit(painter, {44.5, 64.5, 11, 11}, card.suit(), suitColour);
    painter.strokePath(frame, QPen(suitColour, 0.9));
    painter.restore();
}

void paintWidow(QPainter &painter)
{
    painter.save();
    Portrait(painter,
             {{0x3A, 0x2A, 0x44}, paint::rose, {0xE2, 0xAC, 0x80}, raven, {0x55, 0x46, 0x62}})
        .queen();
    painter.restore();
}

} // namespace sobremesa::viuda
