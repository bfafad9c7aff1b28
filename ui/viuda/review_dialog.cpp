#include "ui/viuda/review_dialog.h"

#include "core/viuda/evaluator.h"
#include "core/viuda/reading.h"
#include "ui/common/theme.h"
#include "ui/viuda/table_art.h"
#include "ui/viuda/wording.h"
#include "ui_review_dialog.h"

namespace sobremesa::viuda {

ReviewDialog::ReviewDialog(QWidget *parent, History history, const Table &table,
                           const QList<Loser> &losers, bool fourColours)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ViudaReview>()),
      m_history(std::move(history)),
      m_table(table),
      m_style{table.wild(), fourColours}
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->cards->setPainter(std::bind_front(&ReviewDialog::paintTurn, this));
    for (const Loser &loser : losers)
        m_ui->whose->addItem(loser.name);
    m_ui->whose->setVisible(losers.size() > 1);
    connect(m_ui->whose, &QComboBox::currentIndexChanged, this,
            [this, losers](int index) { study(losers[index].seat); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    study(losers.first().seat);
}

ReviewDialog::~ReviewDialog() = default;

void ReviewDialog::study(Seat seat)
{
    showRegret({});
    m_ui->finding->setText(tr("Going over the round…"));
    m_ui->played->clear();
    m_thinker.begin({[this, seat, events = m_history.events, table = m_table]() -> Thought::Deed {
                         return [this, regret = costliestTurn(events, table, seat)] {
                             showRegret(regret);
                         };
                     },
                     Effort::Long});
}

void ReviewDialog::showRegret(const std::optional<Regret> &regret)
{
    m_regret = regret;
    m_ui->cards->setVisible(regret.has_value());
    m_ui->better->setVisible(regret.has_value());
    if (!regret) {
        m_ui->finding->setText(tr("Nothing, really"));
        m_ui->played->setText(
            tr("No other move would have been clearly safer. The cards were against you."));
    } else {
        const View &view = regret->view;
        m_ui->finding->setText(tr("Your turn %1 cost most").arg(regret->turn));
        m_ui->cards->setAccessibleName(
            tr("You held %1.").arg(Wording::cards(view.hand.value_or(Hand{}))));
        m_ui->cards->update();
        m_ui->played->setText(
            tr("What you did: %1 %2")
                .arg(Wording::move(regret->played), Wording::risk(regret->riskPercent)));
        m_ui->better->setText(tr("Safer: %1").arg(Wording::advice(regret->better, view)));
    }
    resize(width(), std::max(heightForWidth(width()), minimumSizeHint().height()));
}

void ReviewDialog::paintTurn(QPainter &painter, const QRectF &rect) const
{
    if (!m_regret || !m_regret->view.hand)
        return;
    const View &view = m_regret->view;
    const auto *swap = std::get_if<Swap>(&m_regret->better.command);
    const Sketch sketch(painter, rect, {640, 150});
    paintFelt(painter, {0, 0, 640, 150}, 0.6);
    const auto paintRow = [&](qreal left, const std::optional<Hand> &hand, const QString &caption) {
        for (int place = 0; place < handSize; ++place) {
            const QRectF card(left + place * 58, 26, 54, 54 * cardAspect);
            const Face face = hand ? Face((*hand)[place]) : Face();
            if (swap != nullptr && (face == swap->give || face == swap->take))
                drawPanel(painter, card.adjusted(-4, -4, 4, 4), 8, focusColour);
            paintCard(painter, card, face, m_style);
        }
        drawLine(painter, {left, 108, 286, 24}, caption, {15, paint::paper, true});
    };
    paintRow(22, arranged(*view.hand, m_style.wild),
             Wording::hand(strengthOf(*view.hand, m_style.wild)));
    paintRow(332, view.middle, tr("The widow"));
}

} // namespace sobremesa::viuda
