#include "ui/monopolio/board_view.h"

#include "core/monopolio/negocios/phrases.h"
#include "core/monopolio/wording.h"
#include "ui/common/readout.h"
#include "ui/common/theme.h"
#include "ui/monopolio/art.h"

#include <QEasingCurve>
#include <QMouseEvent>

#include <cmath>
#include <numbers>

namespace sobremesa::monopolio {
namespace {

/// From one point to another, rising by `height` on the way.
QPointF alongArc(QPointF from, QPointF to, qreal progress, qreal height)
{
    const qreal eased = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(progress);
    return from + (to - from) * eased - QPointF(0, height * std::sin(progress * std::numbers::pi));
}

} // namespace

BoardView::BoardView(QWidget *parent) : QWidget(parent)
{
    setMinimumSize(400, 300);
    for (int seat = 0; seat < playerCount; ++seat)
        m_purses[seat] = new Spot(QString("purse%1").arg(seat + 1), this);
    for (int i = 0; i < squareCount; ++i)
        m_squares[i] = new Spot(QString("square%1").arg(i + 1), this);
}

void BoardView::setPlayers(const QList<Avatar> &players)
{
    m_players = players;
    describe();
}

void BoardView::setInPlay(bool inPlay)
{
    m_inPlay = inPlay;
    if (inPlay && findChild<Readout *>() == nullptr)
        new Readout(*this, findChildren<QWidget *>());
    describe();
}

void BoardView::setScene(const Scene &scene)
{
    if (scene.deeds != m_scene.deeds ||
        (scene.deeds && scene.view.multiplier != m_scene.view.multiplier))
        m_board = {};
    m_scene = scene;
    if (scene.beat == Beat::Rest && scene.progress == 0)
        describe();
    update();
}

void BoardView::setMarks(const QList<Mark> &marks, int spareDie)
{
    m_marks = marks;
    m_spareDie = spareDie;
    update();
}

/// The second press of a double click comes here too.
void BoardView::mousePressEvent(QMouseEvent *event)
{
    for (Square square{1}; square.number <= squareCount; ++square.number) {
        if (event->button() != Qt::LeftButton || !ring().square(square).contains(event->position()))
            continue;
        if (event->type() == QEvent::MouseButtonDblClick)
            emit squareDoubleClicked(square);
        else
            emit squareClicked(square);
    }
}

void BoardView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange) {
        m_board = {};
        describe();
    }
    QWidget::changeEvent(event);
}

void BoardView::resizeEvent(QResizeEvent * /*event*/)
{
    for (int i = 0; i < squareCount; ++i)
        m_squares[i]->setGeometry(ring().square({i + 1}).toRect());
    for (int seat = 0; seat < playerCount; ++seat)
        m_purses[seat]->setGeometry(purse({seat}).toRect());
    m_tray->setGeometry(tray().toRect());
}

QRectF BoardView::purse(Seat seat) const
{
    const qreal gap = 0.12 * ring().unit();
    const QRectF room = ring().middle().adjusted(gap, gap, -gap, -gap);
    const QSizeF size((room.width() - gap) / 2, 0.78 * ring().unit());
    return {QPointF(seat.index % 2 == 0 ? room.left() : room.right() - size.width(),
                    seat.index < 2 ? room.top() : room.bottom() - size.height()),
            size};
}

QRectF BoardView::tray() const
{
    const qreal gap = 0.06 * ring().unit();
    return QRectF(purse({0}).bottomLeft(), purse({3}).topRight()).adjusted(gap, gap, -gap, -gap);
}

bool BoardView::hasTurn(Seat seat) const
{
    return m_inPlay && m_scene.view.phase == Phase::Playing && m_scene.view.turn == seat;
}

DiceArt BoardView::dice() const
{
    return {m_scene, tray().center(), ring().unit(), m_reducedMotion};
}

QString BoardView::moneyOf(Seat seat) const
{
    return m_showsMoney ? Wording::money(m_scene.view.balances[seat.index]) : QStringLiteral("?");
}

QString BoardView::standingOf(Seat seat) const
{
    if (m_scene.view.bankrupt == seat)
        return tr("Bankrupt");
    return m_scene.view.phase == Phase::Over && wins(m_scene.view, seat) ? tr("Wins") : QString();
}

QString BoardView::roundText() const
{
    const View &view = m_scene.view;
    // With inflation the limit is only a safeguard, far beyond any game.
    if (view.settings.rounds >=
        (view.settings.doubleEvery > 0 ? roundsWithDoubling : 2 * mostRounds))
        return tr("Round %L1").arg(view.round);
    return tr("Round %L1 of %L2").arg(view.round).arg(view.settings.rounds);
}

QString BoardView::multiplierText() const
{
    const View &view = m_scene.view;
    if (!m_scene.deeds || view.phase != Phase::Playing || view.multiplier == highestMultiplier)
        return tr("Charges ×%L1").arg(view.multiplier);
    const qint64 next = negocios::nextDoubling(view);
    if (next == view.round + 1)
        return tr("Charges ×%L1, and ×%L2 next round!")
            .arg(view.multiplier)
            .arg(2 * view.multiplier);
    return tr("Charges ×%L1, and ×%L2 in round %L3")
        .arg(view.multiplier)
        .arg(2 * view.multiplier)
        .arg(next);
}

QString BoardView::caption() const
{
    if (m_scene.view.phase != Phase::Playing)
        return m_scene.view.phase == Phase::Over ? tr("The match is over") : tr("Round limit");
    if (m_scene.beat >= Beat::RentDie && m_scene.beat < Beat::Rest)
        return Wording::place(m_scene.turn->to);
    return tr("Turn: %1").arg(nameOf(m_scene.view.turn));
}

QString BoardView::squareText(Square square) const
{
    QStringList said{tr("Square %1: %2.").arg(square.number).arg(Wording::place(square))};
    if (square.isProperty() && m_scene.deeds)
        said << negocios::Phrases::deed(m_scene.view, (*m_scene.deeds)[square.number - 1],
                                        std::bind_front(&BoardView::nameOf, this));
    else if (square.isProperty())
        said << tr("It belongs to %1.").arg(nameOf(square.owner()));
    QStringList here;
    for (int seat = 0; seat < playerCount; ++seat) {
        if (m_scene.view.positions[seat] == square)
            here << nameOf({seat});
    }
    if (!here.isEmpty())
        said << tr("Here: %1.").arg(QLocale().createSeparatedList(here));
    return said.join(u' ');
}

void BoardView::describe()
{
    setAccessibleName(tr("Board"));
    for (int i = 0; i < squareCount; ++i)
        m_squares[i]->describe(squareText({i + 1}));
    for (int seat = 0; seat < playerCount; ++seat) {
        const QString text = tr("%1: %2, on square %3.")
                                 .arg(nameOf({seat}), moneyOf({seat}),
                                      QString::number(m_scene.view.positions[seat].number));
        m_purses[seat]->describe((text + u' ' + standingOf({seat})).trimmed());
    }
    QStringList said{roundText(), multiplierText(), caption()};
    said << dice().spoken();
    m_tray->describe(m_inPlay ? said.join(u'\n') : QStringLiteral("Monopolio"));
    update();
}

void BoardView::paintBoard()
{
    m_board = canvasFor(*this, Qt::transparent);
    QPainter painter(&m_board);
    painter.setFont(font());
    const Ring board = ring();
    board.paintTable(painter);
    for (Square square{1}; square.number <= squareCount; ++square.number) {
        if (m_scene.deeds) {
            const Deed deed = (*m_scene.deeds)[square.number - 1];
            paintSquare(painter, board.square(square), square, deed,
                        negocios::rentOf(m_scene.view, deed));
        } else {
            paintSquare(painter, board.square(square), square);
        }
    }
}

void BoardView::paintEvent(QPaintEvent * /*event*/)
{
    if (m_board.size() != size() * devicePixelRatio())
        paintBoard();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_board);
    for (int seat = 0; seat < playerCount; ++seat)
        paintPurse(painter, {seat});
    if (m_inPlay)
        paintTray(painter);
    else
        paintTitle(painter);
    paintMarks(painter);
    paintTokens(painter);

    if (m_scene.beat == Beat::Salary) {
        paintMoney(painter, ring().square({1}).center(), purse(m_scene.turn->player).center(),
                   m_scene.turn->salary);
    } else if (m_scene.beat == Beat::Payment) {
        paintMoney(painter, purse(m_scene.turn->player).center(),
                   purse(*m_scene.turn->payee).center(), m_scene.turn->paid);
    } else if (m_scene.beat == Beat::Purchase) {
        paintMoney(painter, purse(m_scene.turn->player).center(),
                   ring().square(m_scene.turn->to).center(), m_scene.turn->spent);
    }
}

void BoardView::paintPurse(QPainter &painter, Seat seat) const
{
    const QRectF rect = purse(seat);
    const qreal high = rect.height();
    const bool isBroke = m_scene.view.bankrupt == seat;
    const QString standing = standingOf(seat);
    const bool isLit = hasTurn(seat) || (!standing.isEmpty() && !isBroke);
    if (isLit)
        drawPanel(painter, rect + QMarginsF(1, 1, 1, 1) * 0.08 * high, 0.26 * high, paint::gold);
    drawPanel(painter, rect, 0.2 * high, isLit ? paint::paper : paint::sand);
    art::token(painter, squareAround({rect.left() + 0.48 * high, rect.center().y()}, 0.78 * high),
               seat);

    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    QRectF name(rect.left() + 0.96 * high, rect.top() + 0.07 * high, rect.width() - 1.06 * high,
                0.36 * high);
    QRectF money(name.bottomLeft(), QSizeF(name.width(), 0.5 * high));
    m_players.value(seat.index)
        .paint(painter, {name.right() - name.height(), name.top() + 0.02 * high, name.height(),
                         name.height()});
    drawLine(painter, name.adjusted(0, 0, -0.4 * high, 0), nameOf(seat),
             {0.25 * high, paint::ink, isLit, left});
    if (isBroke) {
        const QRectF stamp = money.adjusted(0.62 * high, 0.08 * high, 0, -0.04 * high);
        drawPanel(painter, stamp, 0.08 * high, paint::red);
        drawLine(painter, stamp.adjusted(2, 0, -2, 0), standing, {0.23 * high, paint::paper, true});
    } else if (!standing.isEmpty()) {
        art::crown(painter, squareAround(rect.topLeft() + QPointF(0.48, 0) * high, 0.5 * high));
    }
    // Money is never elided: however many digits it has, it shrinks to fit.
    const QString amount = moneyOf(seat);
    const qreal pixels =
        std::min(0.38 * high, 1.7 * money.width() / static_cast<qreal>(amount.size()));
    drawLine(painter, money, amount, {pixels, paint::ink, true, left});
}

void BoardView::paintTitle(QPainter &painter) const
{
    const QRectF rect = tray();
    const qreal unit = ring().unit();
    painter.setFont(displayFont(font(), 1));
    drawLine(painter, rect.adjusted(0, 0, 0, -0.85 * unit), QStringLiteral("Monopolio"),
             {0.7 * unit, paint::paper, true});
    painter.setFont(font());
    const auto at = [&](qreal x) {
        return squareAround({rect.center().x() + x * unit, rect.bottom() - 0.55 * unit},
                            0.56 * unit);
    };
    art::die(painter, at(-0.85), 5, art::DieKind::Move, -12);
    art::die(painter, at(-0.12), 2, art::DieKind::Move, 8);
    art::die(painter, at(0.85), 4, art::DieKind::Rent, 16);
}

void BoardView::paintTray(QPainter &painter) const
{
    const QRectF rect = tray();
    const qreal unit = ring().unit();
    const QRectF top(rect.topLeft(), QSizeF(rect.width(), 0.38 * unit));
    const qreal split = (m_scene.deeds ? 0.25 : 0.5) * rect.width();
    const bool warns = m_scene.deeds
                           ? negocios::nextDoubling(m_scene.view) == m_scene.view.round + 1
                           : m_scene.view.multiplier > 1;
    drawLine(painter, top.adjusted(0, 0, split - rect.width(), 0), roundText(),
             {0.21 * unit, paint::paper, true, Qt::AlignLeft | Qt::AlignVCenter});
    drawLine(painter, top.adjusted(split, 0, 0, 0), multiplierText(),
             {0.21 * unit, warns ? paint::gold.lighter(125) : paint::paper, true,
              Qt::AlignRight | Qt::AlignVCenter});
    drawLine(painter, {rect.left(), rect.bottom() - 0.42 * unit, rect.width(), 0.4 * unit},
             caption(), {0.24 * unit, paint::paper, true});
    dice().paint(painter, m_scene.beat == Beat::Throw ? 0 : m_spareDie);
}

void BoardView::paintMarks(QPainter &painter) const
{
    if (m_scene.beat == Beat::Throw || m_scene.beat == Beat::Payment ||
        m_scene.beat == Beat::Purchase)
        return;
    // The chosen one lies over its neighbours.
    for (const bool isChosen : {false, true}) {
        for (const Mark &mark : m_marks) {
            if (mark.isChosen == isChosen)
                paintMark(painter, ring().square(mark.square), mark);
        }
    }
}

void BoardView::paintTokens(QPainter &painter) const
{
    const Ring board = ring();
    // Whoever has the turn comes last, and so hops over the others.
    for (int i = 1; i <= playerCount; ++i) {
        const Seat seat{(m_scene.view.turn.index + i) % playerCount};
        const Square square = m_scene.view.positions[seat.index];
        QRectF rect = board.token(square, seat);
        if (hasTurn(seat) && m_scene.beat == Beat::Hop) {
            const qreal lift = m_reducedMotion ? 0 : std::sin(m_scene.progress * std::numbers::pi);
            rect =
                squareAround(alongArc(rect.center(), board.token(square.after(1), seat).center(),
                                      m_scene.progress, m_reducedMotion ? 0 : 0.1 * board.unit()),
                             rect.width() * (1 + 0.4 * lift));
        } else if (hasTurn(seat) && m_marks.isEmpty()) {
            drawPanel(painter, board.square(square) + QMarginsF(1, 1, 1, 1) * 0.04 * board.unit(),
                      0.11 * board.unit(), Qt::NoBrush,
                      QPen(paint::gold.lighter(115), 0.05 * board.unit()));
        }
        const bool isToChoose = hasTurn(seat) && !m_marks.isEmpty() && m_scene.beat != Beat::Hop;
        if (isToChoose)
            drawPanel(painter, squareAround(rect.center(), 1.55 * rect.width()), rect.width(),
                      paint::gold.lighter(115), QPen(paint::ink, 1));
        art::token(painter, isToChoose ? squareAround(rect.center(), 1.25 * rect.width()) : rect,
                   seat);
    }
}

void BoardView::paintMoney(QPainter &painter, QPointF from, QPointF to, Money amount) const
{
    constexpr int coins = 5;
    const qreal unit = ring().unit();
    const qreal rise = m_reducedMotion ? 0 : 0.45 * unit;
    const auto at = [&](qreal behind) {
        return alongArc(from, to, std::clamp(m_scene.progress * 1.3 - behind * 0.3, 0.0, 1.0),
                        rise);
    };
    for (int coin = coins; coin > 0; --coin)
        art::coin(painter, squareAround(at(static_cast<qreal>(coin) / coins), 0.36 * unit));
    const QString text = Wording::money(amount);
    QRectF note(0, 0, (0.4 + 0.17 * static_cast<qreal>(text.size())) * unit, 0.48 * unit);
    note.moveCenter(at(0));
    drawPanel(painter, note, 0.06 * unit, QColor(0xD5, 0xEC, 0xC2), QPen(paint::leaf, 0.04 * unit));
    drawLine(painter, note, text, {0.26 * unit, paint::ink, true});
}

} // namespace sobremesa::monopolio
