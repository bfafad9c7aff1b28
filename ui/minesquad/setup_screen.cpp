#include "ui/minesquad/setup_screen.h"

#include "ui/minesquad/art.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/words.h"
#include "ui_setup_screen.h"

namespace sobremesa::minesquad {
namespace {

void paintLevelCard(QPainter &painter, const QRectF &rect, int level, bool isLocked, bool hasMedal)
{
    paintLandscape(painter, rect, level, 5);
    const qreal side = std::max(rect.width() / 3, 34.0);
    if (isLocked)
        painter.fillRect(rect, QColor(46, 29, 36, 70));
    if (isLocked || hasMedal) {
        paintSprite(painter, QRectF(rect.bottomRight() - QPointF(side, side), QSizeF(side, side)),
                    {isLocked ? "padlock" : "medal"});
    }
    const QRectF disc(rect.topLeft() + QPointF(3, 3), QSizeF(side, side) * 0.68);
    drawPanel(painter, disc, side / 5, QColor(0x2E1D24));
    drawLine(painter, disc, QLocale().toString(level), {side * 0.45, Qt::white, true});
}

} // namespace

SetupScreen::SetupScreen(const PageServices &services)
    : m_services(services), m_ui(std::make_unique<Ui::SetupScreen>())
{
    m_ui->setupUi(this);
    m_ui->seats->setUp(services, "minesquad", 1);
    m_ui->seats->followInTabOrder(m_ui->play);
    for (int level = 1; level <= levelCount; ++level)
        m_levels.addButton(findChild<QAbstractButton *>(QString("level%1").arg(level)), level);
    fill(m_sappers, "minesquad/sapper", 0, {m_ui->blaze, m_ui->piper});
    fill(m_modes, "minesquad/mode", 0, {m_ui->scout, m_ui->expert});
    fill(m_difficulties, "minesquad/difficulty", 1, {m_ui->easy, m_ui->normal, m_ui->hard});
    m_ui->calm->setChecked(services.preferences.value("minesquad/calm").toBool());
    m_ui->blaze->setPicture(
        [](QPainter &painter, const QRectF &rect) { paintPortrait(painter, rect, Sapper::Blaze); });
    m_ui->piper->setPicture(
        [](QPainter &painter, const QRectF &rect) { paintPortrait(painter, rect, Sapper::Piper); });

    connect(m_ui->calm, &QCheckBox::toggled, this, [this](bool calm) {
        m_services.preferences.setValue("minesquad/calm", calm);
        showChoices();
    });
    connect(&m_levels, &QButtonGroup::idClicked, this, &SetupScreen::showChoices);
    connect(m_ui->seats, &SeatPicker::changed, this, &SetupScreen::refresh);
    connect(m_ui->setupRules, &QPushButton::clicked, this, &SetupScreen::rulesChosen);
    connect(m_ui->play, &QPushButton::clicked, this, [this] {
        emit playChosen({m_ui->seats->seats(), toJson(options())});
    });
    m_levels.button(1)->setChecked(true);
    retranslate();
}

SetupScreen::~SetupScreen() = default;

void SetupScreen::fill(QButtonGroup &group, const QString &setting, int usual,
                       const QList<QAbstractButton *> &buttons)
{
    for (int id = 0; id < buttons.size(); ++id)
        group.addButton(buttons[id], id);
    buttons.value(m_services.preferences.value(setting, usual).toInt(), buttons[usual])
        ->setChecked(true);
    connect(&group, &QButtonGroup::idClicked, this, [this, setting](int id) {
        m_services.preferences.setValue(setting, id);
        showChoices();
    });
}

Progress SetupScreen::progress() const
{
    return {m_services, m_ui->seats->seats().first()};
}

Options SetupScreen::options() const
{
    return progress().withCampaign(
        {.level = m_levels.checkedId(),
         .sapper = static_cast<Sapper>(m_sappers.checkedId()),
         .mode = static_cast<Mode>(m_modes.checkedId()),
         .difficulty = static_cast<Difficulty>(m_difficulties.checkedId()),
         .calm = m_ui->calm->isChecked()});
}

void SetupScreen::refresh()
{
    m_levels.button(progress().currentLevel())->setChecked(true);
    showLevels();
    showChoices();
}

void SetupScreen::retranslate()
{
    m_ui->retranslateUi(this);
    const std::array fronts{m_ui->desert, m_ui->beach, m_ui->forest};
    for (int front = 0; front < std::ssize(fronts); ++front)
        fronts[front]->setText(Words::of(static_cast<Front>(front)).name);
    m_ui->blaze->setDescription(
        tr("Veteran sergeant. A mine costs him 4 energy, not 7, and he carries 2 more beacons."));
    m_ui->piper->setDescription(tr(
        "Non-commissioned officer. She scouts two steps ahead, and her minimap shows enemies and pick-ups."));
    showLevels();
    showChoices();
}

void SetupScreen::showLevels()
{
    const Progress made = progress();
    const int highest = made.highestLevel();
    for (int level = 1; level <= levelCount; ++level) {
        auto *card = static_cast<ChoiceCard *>(m_levels.button(level));
        const bool isLocked = level > highest;
        const bool hasMedal = made.hasMedal(level);
        const QString name = hasMedal ? tr("Level %L1: %2, with a medal") : tr("Level %L1: %2");
        card->setEnabled(!isLocked);
        card->setText(Words::ofLevel(level).name);
        card->setAccessibleName(name.arg(level).arg(card->text()));
        card->setToolTip(isLocked ? tr("Clear level %L1 to reach it.").arg(level - 1) : QString());
        card->setPicture([=](QPainter &painter, const QRectF &rect) {
            paintLevelCard(painter, rect, level, isLocked, hasMedal);
        });
    }
}

void SetupScreen::showChoices()
{
    const Options chosen = options();
    m_ui->modeNote->setText(chosen.mode == Mode::Scout
                                ? tr("You see the numbers all around you.")
                                : tr("You see only the number under your feet."));
    m_ui->energyNote->setText(tr("Energy: %L1").arg(fullEnergy(chosen.difficulty)));
    if (chosen.level == 1)
        m_ui->campaign->setText(tr("A new campaign: nine levels on three fronts."));
    else if (chosen.startScore > 0)
        m_ui->campaign->setText(
            tr("Your campaign goes on from here with %Ln point(s).", nullptr, chosen.startScore));
    else
        m_ui->campaign->setText(
            tr("You start with no points. High scores are for campaigns begun at level 1."));
}

} // namespace sobremesa::minesquad
