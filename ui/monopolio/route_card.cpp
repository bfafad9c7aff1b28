#include "ui/monopolio/route_card.h"

#include "core/monopolio/wording.h"
#include "ui/monopolio/art.h"

#include <QStyleOption>

namespace sobremesa::monopolio {

using negocios::Phrases;
using negocios::Route;

RouteCard::RouteCard(QWidget *parent) : QAbstractButton(parent)
{
    setCheckable(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The buttons below stay where they are, however many ways there are to go.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

Mark RouteCard::markOf(const Route &route, bool isChosen)
{
    if (route.due > 0) {
        return {route.to, route.ruins() ? tr("Bankrupt") : u'−' + Wording::money(route.due),
                Mark::Tone::Bad, isChosen};
    }
    if (!route.canSpend())
        return {route.to, tr("No charge"), Mark::Tone::Plain, isChosen};
    return {route.to, route.offer == Route::Offer::House ? tr("Build") : tr("Buy"),
            Mark::Tone::Good, isChosen};
}

void RouteCard::setRoute(int number, const negocios::View &view, const Route &route,
                         const Phrases::NameOf &nameOf)
{
    m_number = number;
    m_route = route;
    m_dice = negocios::movingDice(view.dice, route.spareDie);
    m_prospect = Phrases::prospect(route, nameOf);
    setAccessibleName(Phrases::route(view, route, nameOf));
    setPlainToolTip(*this, accessibleName());
    update();
}

QSize RouteCard::sizeHint() const
{
    const int line = fontMetrics().height();
    return {12 * line, 2 * line + 12};
}

void RouteCard::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    emit doubleClicked();
}

void RouteCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QStyleOption option;
    option.initFrom(this);
    option.state.setFlag(QStyle::State_On, isChecked());
    option.state.setFlag(QStyle::State_Sunken, isDown());
    style()->drawPrimitive(QStyle::PE_PanelButtonCommand, &option, &painter, this);

    const qreal line = fontMetrics().height();
    const qreal pixels = QFontInfo(font()).pixelSize();
    const qreal middle = height() / 2.0;
    const QColor quiet = palette().placeholderText().color();
    if (m_number > 0) {
        const QRectF cap = squareAround({width() - line, middle - line / 2}, line);
        drawPanel(painter, cap, 4, Qt::NoBrush, QPen(quiet, 1));
        drawLine(painter, cap, QString::number(m_number), {0.8 * pixels, quiet});
    }
    const auto drawDie = [&](qreal x, int face) {
        const QRectF rect = squareAround({x * line, middle - 1}, 1.35 * line);
        drawPanel(painter, rect.adjusted(-0.5, -0.5, 0.5, 1.5), 0.3 * line, quiet);
        art::die(painter, rect, face, art::DieKind::Move);
    };
    drawDie(1.1, m_dice.first);
    drawDie(2.65, m_dice.second);

    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    const QRectF upper(3.8 * line, middle - line, width() - 4.1 * line, line);
    const QColor ink = palette().text().color();
    drawLine(painter, upper.adjusted(0, 0, -1.4 * line, 0), Phrases::destination(m_route),
             {pixels, ink, true, left});
    drawLine(painter, upper.translated(0, line), m_prospect, {0.95 * pixels, ink, false, left});
}

} // namespace sobremesa::monopolio
