#include "ui/shell/players/import_dialog.h"

#include "ui/common/background.h"
#include "ui_import_dialog.h"

#include <QLineEdit>

namespace sobremesa {

ImportDialog::ImportDialog(Roster &roster, QByteArray bytes, ListFile file, const QString &title,
                           QWidget *parent)
    : QDialog(parent),
      m_roster(roster),
      m_ui(std::make_unique<Ui::ImportDialog>()),
      m_bytes(std::move(bytes))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    resize((QSize(62, 38) * fontMetrics().height()).boundedTo(parent->window()->size() * 0.94));
    m_ui->preview->setModel(&m_model);
    m_ui->preview->setSelectionMode(QAbstractItemView::NoSelection);
    m_ui->encoding->addItems({"Unicode", "Windows", tr("Old Mac"), "DOS"});
    m_ui->intoGroup->addItem({});
    for (const Group &group : roster.groups()) {
        if (!group.isArchived)
            m_ui->intoGroup->addItem(group.name);
    }
    m_ui->intoGroup->setCompleter(nullptr);
    m_ui->intoGroup->lineEdit()->setPlaceholderText(tr("None, or type a name"));
    m_ui->intoGroup->setCurrentText(roster.currentGroup());
    takeFile(std::move(file));

    connect(m_ui->sheet, &QComboBox::activated, this, &ImportDialog::takeSheet);
    connect(m_ui->encoding, &QComboBox::activated, this, &ImportDialog::decodeAnew);
    for (QComboBox *box : columnBoxes())
        connect(box, &QComboBox::activated, this, &ImportDialog::takeColumns);
    connect(m_ui->looksRight, &QPushButton::clicked, this, [this] {
        if (std::exchange(m_file.isEncodingDoubtful, false))
            showPlan();
        else
            takeColumns();
    });
    connect(&m_model, &PreviewModel::rowChosen, this, [this](int row, bool isTaken) {
        m_choices.rows[row] = isTaken;
        read();
    });
    connect(m_ui->intoGroup, &QComboBox::currentTextChanged, this, &ImportDialog::showPlan);
    connect(m_ui->samePeople, &QCheckBox::toggled, this, &ImportDialog::showPlan);
    connect(&roster, &Roster::playersChanged, this, &ImportDialog::showPlan);
    connect(m_ui->importNames, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancelImport, &QPushButton::clicked, this, &QDialog::reject);
}

ImportDialog::~ImportDialog() = default;

QList<QComboBox *> ImportDialog::columnBoxes() const
{
    return {m_ui->column1, m_ui->column2, m_ui->column3, m_ui->column4};
}

const Worksheet &ImportDialog::sheet() const
{
    return m_file.sheets[m_ui->sheet->currentIndex()];
}

void ImportDialog::takeFile(ListFile file)
{
    m_model.show(nullptr, {}, {});
    m_file = std::move(file);
    m_ui->sheet->clear();
    for (const Worksheet &each : m_file.sheets)
        m_ui->sheet->addItem(each.name);
    const auto headed = std::ranges::find_if(
        m_file.sheets, [](const Worksheet &each) { return Header::find(each).exists(); });
    m_ui->sheet->setCurrentIndex(
        headed == m_file.sheets.end() ? 0 : static_cast<int>(headed - m_file.sheets.begin()));
    m_ui->encoding->setCurrentIndex(static_cast<int>(m_file.encoding.value_or(Encoding::Unicode)));
    for (QWidget *part : QList<QWidget *>{m_ui->sheetTitle, m_ui->sheet})
        part->setVisible(m_file.sheets.size() > 1);
    for (QWidget *part : QList<QWidget *>{m_ui->encodingTitle, m_ui->encoding})
        part->setVisible(m_file.encoding.has_value());
    takeSheet();
}

void ImportDialog::decodeAnew()
{
    const auto wanted = static_cast<Encoding>(m_ui->encoding->currentIndex());
    // Until it has been read that way, which may fail or be cancelled, nothing can be imported.
    m_ui->importNames->setEnabled(false);
    Background::run(
        this, tr("Reading the list…"), tr("The list cannot be read that way."),
        [bytes = m_bytes, wanted](Headway &headway) {
            return ListFile::open(bytes, wanted, headway);
        },
        [this, wanted](ListFile file) {
            if (static_cast<int>(wanted) != m_ui->encoding->currentIndex())
                return;
            const ListChoices choices = m_choices;
            takeFile(std::move(file));
            m_choices = choices;
            read();
        });
}

void ImportDialog::takeSheet()
{
    m_choices = {};
    read();
}

void ImportDialog::takeColumns()
{
    m_choices.columns.clear();
    for (const QComboBox *box : columnBoxes()) {
        if (box->currentIndex() > 0 && !m_choices.columns.contains(box->currentIndex() - 1))
            m_choices.columns << box->currentIndex() - 1;
    }
    read();
}

void ImportDialog::read()
{
    try {
        m_reading.emplace(sheet(), m_choices);
    } catch (const Error &error) {
        m_failure = error.message();
    }
    showColumns();
    showPlan();
    m_ui->preview->fitColumns();
}

void ImportDialog::showColumns()
{
    QStringList titles{"—"};
    for (int column = 0; m_reading && column < m_reading->width(); ++column)
        titles << m_reading->titleOf(column);
    for (int part = 0; part < columnBoxes().size(); ++part) {
        QComboBox &box = *columnBoxes()[part];
        box.clear();
        box.addItems(titles);
        box.setCurrentIndex(m_reading ? m_reading->columns.value(part, -1) + 1 : 0);
        box.setAccessibleName(tr("Part %1 of the name").arg(part + 1));
        // One more than are in use.
        box.setMinimumWidth(7 * fontMetrics().height());
        box.setVisible(m_reading && part < m_reading->width() && part <= m_reading->columns.size());
    }
}

QString ImportDialog::question() const
{
    if (m_file.isEncodingDoubtful)
        return tr("Do the accents look right? If not, choose another encoding.");
    return m_reading && m_reading->isDoubtful
               ? tr("Which columns have the names? More than one reading is possible.")
               : QString();
}

QString ImportDialog::summary() const
{
    using enum ListReading::Fate;
    const auto added = static_cast<int>(std::ranges::count_if(m_plan, &Enrolment::isNew));
    const auto faulty = static_cast<int>(m_reading->names(Faulty).size());
    const auto skipped =
        static_cast<int>(m_reading->rows.size() - m_plan.size() - m_reading->names(Heading).size());
    QStringList said{tr("%Ln new.", nullptr, added)};
    if (m_plan.size() > added)
        said << tr("%Ln here already.", nullptr, static_cast<int>(m_plan.size()) - added);
    if (skipped > 0)
        said << tr("%Ln row(s) skipped.", nullptr, skipped);
    if (faulty > 0)
        said << tr("%Ln of them may be someone’s, but cannot be read.", nullptr, faulty);
    return said.join(u' ');
}

void ImportDialog::showPlan()
{
    QString problem = m_reading ? QString() : m_failure;
    try {
        const QString typed = m_ui->intoGroup->currentText().trimmed();
        m_group = typed.isEmpty() ? typed : groups::nameToUse(m_roster.groups(), typed);
    } catch (const Error &error) {
        problem = error.message();
    }
    m_plan = Enrolment::plan(m_roster.everyone(), m_reading ? m_reading->names() : QStringList(),
                             {m_group, m_ui->samePeople->isChecked()});
    m_model.show(&sheet(), m_reading, m_plan);
    m_ui->question->setText(question());
    m_ui->asking->setVisible(!question().isEmpty());
    m_ui->looksRight->setEnabled(m_file.isEncodingDoubtful || !m_plan.isEmpty());
    m_ui->samePeople->setVisible(
        m_ui->samePeople->isChecked() ||
        std::ranges::count(m_plan, Enrolment::Kind::Namesake, &Enrolment::kind) > 0);
    m_ui->summary->setText(problem.isEmpty() ? summary() : problem);
    m_ui->importNames->setEnabled(problem.isEmpty() && question().isEmpty() && !m_plan.isEmpty());
}

} // namespace sobremesa
