#include "ui/viuda/setup_panel.h"

#include "core/viuda/notation.h"
#include "ui/viuda/pictures.h"
#include "ui_setup_panel.h"

namespace sobremesa::viuda {

SetupPanel::SetupPanel(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ViudaSetup>())
{
    m_ui->setupUi(this);
    m_ui->cover->setPainter(paintCover);
    m_ui->chips->setRange(1, mostChips);
    int count = fewestSeats;
    for (QPushButton *button : {m_ui->two, m_ui->three, m_ui->four, m_ui->five})
        m_counts.addButton(button, count++);
    connect(m_ui->rules, &QPushButton::clicked, this, &SetupPanel::rulesChosen);
    connect(m_ui->play, &QPushButton::clicked, this, [this] {
        m_ui->chips->interpretText();
        emit playChosen({m_ui->seats->seats(), toJson(setup())});
    });
}

SetupPanel::~SetupPanel() = default;

void SetupPanel::setUp(const PageServices &services)
{
    m_preferences = &services.preferences;
    m_ui->fourColours->setPreferences(services.preferences);
    m_ui->seats->setUp(services, "viuda", mostSeats, PlayerBox::computer(1));
    retranslate();
    recall();
    m_ui->seats->followInTabOrder(m_ui->five);

    connect(&m_counts, &QButtonGroup::idToggled, this, &SetupPanel::remember);
    connect(m_ui->chips, &QSpinBox::valueChanged, this, &SetupPanel::remember);
    for (QCheckBox *box : {m_ui->noWilds, m_ui->knockAfterSwap, m_ui->wholeHandSwap})
        connect(box, &QCheckBox::toggled, this, &SetupPanel::remember);
}

void SetupPanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->seats->setComputerLevels({{"easy", tr("Computer: easy")},
                                    {"normal", tr("Computer: normal")},
                                    {"hard", tr("Computer: hard")}});
    for (QAbstractButton *button : m_counts.buttons()) {
        button->setText(QLocale().toString(m_counts.id(button)));
        button->setAccessibleName(tr("%n player(s)", nullptr, m_counts.id(button)));
    }
}

/// The form keeps a readable width, and the picture takes what a large window has to spare.
void SetupPanel::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int formInLines = 42;
    const int form = std::min(width() * 7 / 10, formInLines * fontMetrics().height());
    m_ui->halves->setStretch(0, width() - form);
    m_ui->halves->setStretch(1, form);
    m_ui->form->setSpacing(std::max(10, (height() - 400) / 20));
}

Setup SetupPanel::setup() const
{
    return {.seats = m_counts.checkedId(),
            .chips = m_ui->chips->value(),
            .wilds = !m_ui->noWilds->isChecked(),
            .knockAfterSwap = m_ui->knockAfterSwap->isChecked(),
            .wholeHandSwap = m_ui->wholeHandSwap->isChecked()};
}

void SetupPanel::recall()
{
    const Setup standard;
    const int seats = std::clamp(m_preferences->value("viuda/seats", standard.seats).toInt(),
                                 fewestSeats, mostSeats);
    m_counts.button(seats)->setChecked(true);
    m_ui->seats->setSeatCount(seats);
    m_ui->chips->setValue(m_preferences->value("viuda/chips", standard.chips).toInt());
    m_ui->noWilds->setChecked(m_preferences->value("viuda/no_wilds").toBool());
    m_ui->knockAfterSwap->setChecked(m_preferences->value("viuda/knock_after_swap").toBool());
    m_ui->wholeHandSwap->setChecked(m_preferences->value("viuda/whole_hand_swap").toBool());
}

void SetupPanel::remember()
{
    const Setup chosen = setup();
    m_ui->seats->setSeatCount(chosen.seats);
    m_preferences->setValue("viuda/seats", chosen.seats);
    const QJsonObject rules = toJson(chosen);
    for (const QString &key : rules.keys())
        m_preferences->setValue("viuda/" + key, rules[key].toVariant());
}

} // namespace sobremesa::viuda
