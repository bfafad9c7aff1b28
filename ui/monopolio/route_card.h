#pragma once

#include "core/monopolio/negocios/phrases.h"
#include "ui/monopolio/square_art.h"

#include <QAbstractButton>

namespace sobremesa::monopolio {

/// One choice of dice in Negocios: where it leads, and what it would cost or allow.
class RouteCard : public QAbstractButton
{
    Q_OBJECT

public:
    explicit RouteCard(QWidget *parent = nullptr);

    /// The same in short, for the board.
    static Mark markOf(const negocios::Route &route, bool isChosen);

    /// `number` is that of its key.
    void setRoute(int number, const negocios::View &view, const negocios::Route &route,
                  const negocios::Phrases::NameOf &nameOf);
    [[nodiscard]] const negocios::Route &route() const { return m_route; }

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    int m_number = 0;
    negocios::Route m_route;
    std::pair<int, int> m_dice{1, 1};
    QString m_prospect;
};

} // namespace sobremesa::monopolio
