#include "ui/muertos/review_view.h"

#include "ui/common/theme.h"
#include "ui/muertos/art.h"
#include "ui/muertos/remarks.h"
#include "ui/muertos/wording.h"
#include "ui_review_view.h"

#include <cmath>

namespace sobremesa::muertos {

ReviewView::ReviewView(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::MuertosReview>())
{
    m_ui->setupUi(this);
    for (QTableWidget *table : {m_ui->remarks, m_ui->steps}) {
        table->verticalHeader()->hide();
        table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    }
    m_ui->remarks->horizontalHeader()->hide();
    m_ui->remarks->horizontalHeader()->setStretchLastSection(true);
    connect(m_ui->reviewed, &QComboBox::activated, this, &ReviewView::showSeat);
    connect(m_ui->statistics, &QPushButton::toggled, m_ui->figures, &QWidget::setVisible);
    connect(m_ui->statistics, &QPushButton::toggled, m_ui->storyCard, &QWidget::setHidden);
    m_ui->figures->hide();
    connect(m_ui->closeReview, &QPushButton::clicked, this, &ReviewView::closed);
}

ReviewView::~ReviewView() = default;

void ReviewView::setGame(const View &view, const Revealed &ending)
{
    m_steps.clear();
    m_ui->statistics->setChecked(false);
    m_ui->reviewed->clear();
    for (std::size_t seat = 0; seat < view.attacks.size(); ++seat) {
        const auto secret =
            ending.secrets.empty() ? std::nullopt : std::optional(ending.secrets[seat]);
        m_steps.push_back(review(view.attacks[seat].attempts, secret));
        m_ui->reviewed->addItem({});
    }
    m_ui->reviewed->setVisible(m_steps.size() > 1);
}

void ReviewView::setNames(const QStringList &names)
{
    m_ui->retranslateUi(this);
    for (int seat = 0; seat < m_ui->reviewed->count(); ++seat)
        m_ui->reviewed->setItemText(seat, names.value(seat));
    if (!m_steps.empty())
        showSeat();
}

void ReviewView::showSeat()
{
    fillRemarks(m_steps[m_ui->reviewed->currentIndex()]);
    fillTable(m_steps[m_ui->reviewed->currentIndex()]);
    fillPlot(m_steps[m_ui->reviewed->currentIndex()]);
}

void ReviewView::fillRemarks(const std::vector<ReviewStep> &steps)
{
    const QStringList remarks = Remarks::onEach(steps);
    QTableWidget &table = *m_ui->remarks;
    const int line = fontMetrics().height();
    table.clearContents();
    table.setRowCount(std::max(static_cast<int>(steps.size()), startingLives));
    table.setIconSize(QSize(11 * line, 5 * line / 2));
    table.setColumnWidth(0, 12 * line);
    table.verticalHeader()->setMinimumSectionSize(7 * line / 2);
    for (int index = 0; index < remarks.size(); ++index) {
        const Attempt attempt = steps[index].attempt;
        const QString said =
            tr("Guess %L1 · %2").arg(index + 1).arg(Wording::counts(attempt.counts));
        const QIcon tiles =
            drawnIcon([digits = attempt.guess.text()](QPainter &painter, const QRectF &rect) {
                for (int digit = 0; digit < codeLength; ++digit)
                    art::tile(painter, art::tilePlace(rect, digit), digits[digit], paint::paper);
            });
        table.setItem(index, 0, new QTableWidgetItem(tiles, {}));
        table.item(index, 0)->setData(Qt::AccessibleTextRole, attempt.guess.text());
        table.setItem(index, 1, new QTableWidgetItem(said + u'\n' + remarks[index]));
    }
}

void ReviewView::fillTable(const std::vector<ReviewStep> &steps)
{
    QTableWidget &table = *m_ui->steps;
    const QStringList headings{tr("Guess"),          tr("Counts"),          tr("Secrets\nbefore"),
                               tr("Secrets\nafter"), tr("Solver's\nguess"), tr("It would\nleave")};
    table.clearContents();
    table.setColumnCount(static_cast<int>(headings.size()));
    table.setHorizontalHeaderLabels(headings);
    table.setRowCount(std::max(static_cast<int>(steps.size()), startingLives));
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    QFont bold;
    bold.setBold(true);
    for (int row = 0; row < std::ssize(steps); ++row) {
        const ReviewStep &step = steps[row];
        const QLocale locale;
        const QStringList cells{
            step.attempt.guess.text(),    Wording::counts(step.attempt.counts),
            locale.toString(step.before), locale.toString(step.after),
            step.suggestion.text(),       locale.toString(step.afterSuggestion)};
        for (int column = 0; column < cells.size(); ++column) {
            table.setItem(row, column, new QTableWidgetItem(cells[column]));
            table.item(row, column)->setTextAlignment(Qt::AlignCenter);
        }
        table.item(row, 0)->setFont(bold);
        table.item(row, 4)->setFont(bold);
    }
}

void ReviewView::fillPlot(const std::vector<ReviewStep> &steps)
{
    // From 5,040 down to 1, only a logarithmic scale shows the last guesses at all.
    const auto point = [](int guess, int secrets) {
        return PlotPoint{.x = static_cast<qreal>(guess), .y = std::log10(secrets)};
    };
    PlotSeries played{
        tr("After the guess made"), PlotSeries::Kind::MarkedLine, {point(0, secretCount)}};
    PlotSeries solver{
        tr("After the solver's guess"), PlotSeries::Kind::MarkedLine, {point(0, secretCount)}};
    for (int index = 0; index < std::ssize(steps); ++index) {
        played.points.append(point(index + 1, steps[index].after));
        solver.points.append(point(index + 1, steps[index].afterSuggestion));
    }
    const auto count = [](qreal power) { return QLocale().toString(qRound(std::pow(10, power))); };
    m_ui->narrowing->setContent({.title = tr("Secrets still possible"),
                                 .x = {.title = tr("Guesses")},
                                 .y = {.title = tr("Secrets (logarithmic scale)"), .format = count},
                                 .series = {played, solver}});
}

} // namespace sobremesa::muertos
