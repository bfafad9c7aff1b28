#pragma once

#include "core/match/thinker.h"
#include "core/viuda/game.h"
#include "core/viuda/review.h"
#include "ui/viuda/card_art.h"

#include <QDialog>

namespace Ui {
class ViudaReview;
}

namespace sobremesa::viuda {

/// "What could I have done?": for each of those who have just lost, the turn that cost them most.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    struct Loser {
        Seat seat;
        QString name;
    };

    ReviewDialog(QWidget *parent, History history, const Table &table, const QList<Loser> &losers,
                 bool fourColours);
    ~ReviewDialog() override;

private:
    void study(Seat seat);
    void showRegret(const std::optional<Regret> &regret);
    void paintTurn(QPainter &painter, const QRectF &rect) const;

    std::unique_ptr<Ui::ViudaReview> m_ui;
    History m_history;
    Table m_table;
    DeckStyle m_style;
    std::optional<Regret> m_regret;
    Thinker m_thinker{this};
};

} // namespace sobremesa::viuda
