#include "ui/monopolio/checker/exhibit_view.h"

#include "core/monopolio/checker/verdicts.h"
#include "core/monopolio/wording.h"
#include "core/text/names.h"
#include "ui/common/theme.h"
#include "ui_exhibit_view.h"

namespace sobremesa::monopolio {
namespace {

QIcon badge(const QColor &colour, const char *sign)
{
    return drawnIcon([=](QPainter &painter, const QRectF &rect) {
        const Sketch sketch(painter, rect);
        sketch.fill("O50 50 48", colour);
        sketch.line(sign, paint::paper, 13);
    });
}

QIcon wrongBadge()
{
    return badge(paint::red, "M33 33 L67 67 M67 33 L33 67");
}

} // namespace

ExhibitView::ExhibitView(QWidget *parent) : Page(parent), m_ui(std::make_unique<Ui::ExhibitView>())
{
    m_ui->setupUi(this);
    m_ui->cells->setModel(&m_cells);
    m_ui->turnBoard->setInPlay(true);
    connect(m_ui->toTable, &QPushButton::clicked, this, &ExhibitView::closeChosen);
    connect(m_ui->previousFile, &QPushButton::clicked, this, [this] { emit stepChosen(-1); });
    connect(m_ui->nextFile, &QPushButton::clicked, this, [this] { emit stepChosen(1); });
}

ExhibitView::~ExhibitView() = default;

void ExhibitView::retranslate()
{
    m_ui->retranslateUi(this);
}

QIcon ExhibitView::iconOf(const checker::Report &report)
{
    if (report.isCorrect())
        return badge(paint::leaf, "M28 52 L44 68 L72 34");
    return report.error.isEmpty() && report.fault ? wrongBadge()
                                                  : badge(paint::wood, "M30 50 L70 50");
}

void ExhibitView::setReport(const checker::Report &report, const QString &name, int row,
                            qsizetype rows)
{
    m_ui->fileName->setText(isolated(name));
    m_ui->caption->setText(!report.error.isEmpty()
                               ? checker::Verdicts::headline(report)
                               : (report.fault
                                      ? tr("The board shows line %1 as it should have been.")
                                      : tr("The board shows the last turn, on line %1."))
                                     .arg(report.exhibit.line));
    m_ui->findings->setReport(report);
    m_ui->previousFile->setEnabled(row > 0);
    m_ui->nextFile->setEnabled(row + 1 < rows);
    showBoard(report);
    showCells(report.exhibit);
}

void ExhibitView::showBoard(const checker::Report &report)
{
    const checker::Exhibit &exhibit = report.exhibit;
    QList<Avatar> players;
    for (int seat = 0; seat < playerCount; ++seat)
        players << Avatar(Player{.name = Wording::player({seat})});
    m_ui->turnBoard->setPlayers(players);
    m_ui->turnBoard->setMoneyShown(exhibit.hasBalances);

    // The round and the turn are those of the row, and the tokens and the money as it leaves them.
    Scene scene{exhibit.before, exhibit.turn};
    QList<Mark> marks;
    if (exhibit.turn) {
        scene.view.positions = exhibit.after.positions;
        scene.view.balances = exhibit.after.balances;
        scene.view.bankrupt = exhibit.after.bankrupt;
        marks = {{exhibit.turn->from, tr("From here")},
                 {exhibit.turn->to, tr("To here"), Mark::Tone::Good, true}};
    }
    for (const checker::Exhibit::Cell &cell : exhibit.cells) {
        const qint64 written = Wording::parseNumber(cell.written).value_or(0);
        const bool isWhereItLands =
            cell.column == checker::Column::To ||
            checker::seatIn(cell.column, checker::Column::Square1) == scene.view.turn.index;
        if (isWhereItLands && cell.expected && written >= 1 && written <= squareCount)
            marks.append({{static_cast<int>(written)}, tr("Not here"), Mark::Tone::Bad});
    }
    m_ui->turnBoard->setScene(scene);
    m_ui->turnBoard->setMarks(marks);
}

void ExhibitView::showCells(const checker::Exhibit &exhibit)
{
    QList<checker::Exhibit::Cell> cells = exhibit.cells;
    std::stable_partition(cells.begin(), cells.end(),
                          [](const auto &cell) { return cell.expected.has_value(); });
    m_cells.setTable(
        static_cast<int>(cells.size()),
        {{tr("Column"), [cells](int row) { return excerpt(cells[row].heading); }, false,
          [cells](int row) { return cells[row].expected ? wrongBadge() : QIcon(); }},
         {tr("Ledger"), [cells](int row) { return excerpt(cells[row].written); }, true},
         {tr("Should be"),
          [cells](int row) {
              const auto expected = cells[row].expected;
              return expected ? QString::number(*expected) : QString();
          },
          true}});
}

} // namespace sobremesa::monopolio
