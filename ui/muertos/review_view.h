#pragma once

#include "core/muertos/solver.h"
#include "core/muertos/view.h"

#include <QWidget>

namespace Ui {
class MuertosReview;
}

namespace sobremesa::muertos {

/// Each guess of a finished game in words, or beside the solver's. It takes the game's ending,
/// which does not exist until the game is over.
class ReviewView : public QWidget
{
    Q_OBJECT

public:
    explicit ReviewView(QWidget *parent = nullptr);
    ~ReviewView() override;

    void setGame(const View &view, const Revealed &ending);
    /// Of who guessed in each seat. It also words everything.
    void setNames(const QStringList &names);

signals:
    void closed();

private:
    void showSeat();
    void fillRemarks(const std::vector<ReviewStep> &steps);
    void fillTable(const std::vector<ReviewStep> &steps);
    void fillPlot(const std::vector<ReviewStep> &steps);

    std::unique_ptr<Ui::MuertosReview> m_ui;
    std::vector<std::vector<ReviewStep>> m_steps; ///< By seat.
};

} // namespace sobremesa::muertos
