#include "ui/monopolio/checker/checker_page.h"

#include "core/monopolio/checker/verdicts.h"
#include "core/text/names.h"
#include "ui/common/announcer.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"
#include "ui_checker_page.h"

#include <QDropEvent>

namespace sobremesa::monopolio {
namespace {

using checker::Report;
using checker::Verdicts;

constexpr auto goesOnKey = "monopolio/checker/then_inflation";

} // namespace

CheckerPage::CheckerPage(Preferences &preferences)
    : m_preferences(preferences), m_ui(std::make_unique<Ui::CheckerPage>())
{
    m_ui->setupUi(this);
    setAcceptDrops(true);
    m_ui->exhibit->hide();
    m_ui->assigned->setUp(preferences, "monopolio/checker", "original");
    m_ui->assigned->setColumns(2);
    m_ui->goesOn->setChecked(preferences.value(goesOnKey).toBool());
    m_ui->verdicts->setModel(&m_table);

    const auto title = [] { return tr("Check ledgers"); };
    connect(m_ui->chooseFiles, &QPushButton::clicked, this, [=, this] {
        Dialogs::chooseFilesToOpen(this, title(), tr("Ledgers (*.csv *.tsv *.txt *.xlsx *.ods)"),
                                   [this](const QStringList &paths) { check(paths); });
    });
    connect(m_ui->chooseFolder, &QPushButton::clicked, this, [=, this] {
        Dialogs::chooseFolder(this, title(), [this](const QString &path) { check({path}); });
    });
    connect(m_ui->checkAgain, &QPushButton::clicked, this, [this] { check(); });
    connect(m_ui->clear, &QPushButton::clicked, this, [this] {
        m_table.setTable(0, {});
        m_paths.clear();
        m_reports.clear();
        showReports();
        takeFocus();
    });
    connect(m_ui->assigned, &RulesPicker::ruleSetChosen, this, &CheckerPage::followRules);
    connect(m_ui->assigned, &RulesPicker::changed, this, &CheckerPage::showCurrent);
    connect(m_ui->goesOn, &QCheckBox::toggled, this, [this](bool isOn) {
        m_preferences.setValue(goesOnKey, isOn);
        followRules();
    });
    connect(m_ui->verdicts->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CheckerPage::showCurrent);
    connect(m_ui->verdicts, &QTableView::doubleClicked, this, [this] { showExhibit(true); });
    connect(m_ui->openRow, &QPushButton::clicked, this, [this] { showExhibit(true); });
    connect(m_ui->exhibit, &ExhibitView::closeChosen, this, [this] { showExhibit(false); });
    connect(m_ui->exhibit, &ExhibitView::stepChosen, this, &CheckerPage::step);
    connect(m_ui->exportTable, &QPushButton::clicked, this, &CheckerPage::exportTable);
    connect(m_ui->leaveChecker, &QPushButton::clicked, this, &Annex::closeRequested);
    connect(m_ui->checkerHelp, &QPushButton::clicked, this, &Annex::helpRequested);
    CheckerPage::retranslate();
}

CheckerPage::~CheckerPage() = default;

void CheckerPage::takeFocus()
{
    if (m_ui->exhibit->isVisibleTo(this))
        m_ui->exhibit->takeFocus();
    else if (m_reports.isEmpty())
        m_ui->chooseFiles->setFocus();
    else
        m_ui->verdicts->setFocus();
}

void CheckerPage::retranslate()
{
    m_ui->retranslateUi(this);
    setHelpHeading(*this, tr("The checker", "a heading of the help"));
    m_ui->verdicts->setAdvice(tr(
        "Drop the ledgers here, or a folder that holds them.\n\nEach is a CSV file or a "
        "workbook of any length, with a row for every turn and headings in Spanish or English."));
    showReports();
}

void CheckerPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (!Dialogs::pathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void CheckerPage::dropEvent(QDropEvent *event)
{
    check(Dialogs::pathsIn(*event->mimeData()));
}

void CheckerPage::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape && m_ui->exhibit->isVisible())
        showExhibit(false);
    else if (isEnter && m_ui->assigned->isAncestorOf(focusWidget()) && !m_paths.isEmpty())
        check();
    else
        Annex::keyPressEvent(event);
}

std::optional<checker::Assignment> CheckerPage::assignment() const
{
    const auto settings = m_ui->assigned->settings();
    if (!settings)
        return std::nullopt;
    return checker::Assignment{*settings, m_ui->goesOn->isChecked()};
}

void CheckerPage::followRules()
{
    if (!m_paths.isEmpty() && assignment() && assignment() != m_checkedBy)
        check();
}

void CheckerPage::check(const QStringList &more)
{
    const auto rules = assignment();
    const QString headline = tr("The ledgers cannot be checked.");
    if (!rules) {
        Dialogs::report(this, headline, m_ui->assigned->pointAtFault());
        return;
    }
    QStringList paths = m_paths + more;
    paths.removeDuplicates();
    Background::run(
        this, tr("Checking the ledgers…"), headline,
        [paths, by = *rules](Headway &headway) { return checker::checkFiles(paths, by, headway); },
        [this, paths, by = *rules, isNews = !more.isEmpty()](const QList<Report> &reports) {
            m_paths = paths;
            m_checkedBy = by;
            const int row = currentRow();
            m_table.setTable(0, {});
            m_reports = reports;
            showReports();
            m_ui->verdicts->selectRow(isNews ? 0 : row);
            if (isNews)
                showExhibit(false);
        });
}

int CheckerPage::currentRow() const
{
    return m_ui->verdicts->currentIndex().row();
}

QString CheckerPage::summary() const
{
    if (m_reports.isEmpty())
        return tr("No ledgers yet");
    const auto correct = std::ranges::count_if(m_reports, &Report::isCorrect);
    const auto wrong = std::ranges::count_if(
        m_reports, [](const Report &report) { return report.error.isEmpty() && report.fault; });
    QString said =
        tr("Ledgers: %L1. Correct: %L2. Wrong: %L3.").arg(m_reports.size()).arg(correct).arg(wrong);
    if (const auto others = m_reports.size() - correct - wrong; others > 0)
        said += u' ' + tr("With no verdict: %L1.").arg(others);
    return said;
}

void CheckerPage::showReports()
{
    const int row = currentRow();
    m_names = Verdicts::shortNames(m_reports);
    const auto column = [this](const QString &title, QString (*text)(const Report &),
                               bool isNumber = false) {
        return TableModel::Column{title, [=, this](int at) { return text(m_reports[at]); },
                                  isNumber};
    };
    QList<TableModel::Column> columns{
        {tr("File"), [this](int at) { return isolated(m_names[at]); }},
        {tr("Verdict"), [this](int at) { return Verdicts::headline(m_reports[at]); }, false,
         [this](int at) { return ExhibitView::iconOf(m_reports[at]); }},
        column(
            tr("Turns"),
            [](const Report &one) {
                return one.error.isEmpty() ? QLocale().toString(one.turns) : QString();
            },
            true),
        column(
            tr("Line"),
            [](const Report &one) {
                return one.fault ? QString::number(one.fault->line) : QString();
            },
            true),
        column(tr("Likely cause"), Verdicts::mistakeName),
        column(tr("Dice"), Verdicts::diceWord)};
    m_table.setTable(static_cast<int>(m_reports.size()),
                     m_reports.isEmpty() ? QList<TableModel::Column>() : columns);
    m_ui->verdicts->selectRow(row);
    for (QPushButton *button : {m_ui->checkAgain, m_ui->clear, m_ui->exportTable})
        button->setEnabled(!m_reports.isEmpty());
    showCurrent();
}

void CheckerPage::showCurrent()
{
    const int row = currentRow();
    const QString before = m_ui->tally->text();
    const bool isStale = !m_reports.isEmpty() && assignment() != m_checkedBy;
    m_ui->tally->setText(isStale ? tr("These verdicts are for other rules. Check again.")
                                 : summary());
    if (m_ui->tally->text() != before)
        Announcer(*this).say(m_ui->tally->text());
    m_ui->openRow->setEnabled(row >= 0 && m_reports[row].error.isEmpty());
    m_ui->detailsCard->setVisible(row >= 0);
    if (row < 0)
        return;
    m_ui->details->setReport(m_reports[row]);
    m_ui->exhibit->setReport(m_reports[row], m_names[row], row, m_reports.size());
}

void CheckerPage::showExhibit(bool shown)
{
    if (shown && !m_ui->openRow->isEnabled())
        return;
    m_ui->desk->setVisible(!shown);
    m_ui->exhibit->setVisible(shown);
    takeFocus();
}

void CheckerPage::step(int rows)
{
    m_ui->verdicts->selectRow(currentRow() + rows);
}

void CheckerPage::exportTable()
{
    Dialogs::chooseFileToSave(this, tr("Export the table"), tr("Workbooks (*.xlsx);;CSV (*.csv)"),
                              tr("monopolio-verdicts.xlsx"), [this](const QString &path) {
                                  const QString headline = tr("The table cannot be exported.");
                                  Dialogs::attempt(this, headline, [&] {
                                      Exporting::write(
                                          this, headline, path,
                                          tableForFile(Verdicts::table(m_reports), path));
                                  });
                              });
}

} // namespace sobremesa::monopolio
