#include "ui/minesquad/setup_view.h"

#include "ui/minesquad/art.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/wording.h"
#include "ui_setup_view.h"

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

SetupView::SetupView(const PageServices &services)
    : m_books(services.books()), m_ui(std::make_unique<Ui::MineSquadSetup>())
{
    m_ui->setupUi(this);
    for (int level = 1; level <= levelCount; ++level)
        m_levels.addButton(findChild<QAbstractButton *>(QString("level%1").arg(level)), level);
    Preferences &preferences = services.preferences;
    rememberChoice(m_sappers, {m_ui->blaze, m_ui->piper}, preferences, "minesquad/sapper");
    rememberChoice(m_modes, {m_ui->scout, m_ui->expert}, preferences, "minesquad/mode");
    rememberChoice(m_difficulties, {m_ui->easy, m_ui->normal, m_ui->hard}, preferences,
                   "minesquad/difficulty", static_cast<int>(Difficulty::Normal));
    rememberSwitch(*m_ui->calm, preferences, "minesquad/calm");
    m_ui->blaze->setPicture(
        [](QPainter &painter, const QRectF &rect) { paintPortrait(painter, rect, Sapper::Blaze); });
    m_ui->piper->setPicture(
        [](QPainter &painter, const QRectF &rect) { paintPortrait(painter, rect, Sapper::Piper); });
    connect(&m_levels, &QButtonGroup::idClicked, this, &GameSetup::changed);
}

SetupView::~SetupView() = default;

MatchRequest SetupView::request(const QList<Participant> &seats)
{
    return {seats, toJson(options({m_books, seats.first()}))};
}

Options SetupView::options(const Progress &progress) const
{
    return progress.withCampaign({.level = m_levels.checkedId(),
                                  .sapper = static_cast<Sapper>(m_sappers.checkedId()),
                                  .mode = static_cast<Mode>(m_modes.checkedId()),
                                  .difficulty = static_cast<Difficulty>(m_difficulties.checkedId()),
                                  .calm = m_ui->calm->isChecked()});
}

void SetupView::welcome(const QList<Participant> &seats)
{
    m_levels.button(Progress(m_books, seats.first()).currentLevel())->setChecked(true);
}

void SetupView::refresh(const QList<Participant> &seats)
{
    m_ui->retranslateUi(this);
    const std::array fronts{m_ui->desert, m_ui->beach, m_ui->forest};
    for (int front = 0; front < std::ssize(fronts); ++front)
        fronts[front]->setText(Wording::of(static_cast<Front>(front)).name);
    m_ui->blaze->setDescription(
        tr("Veteran sergeant. A mine costs him 4 energy, not 7, and he carries 2 more beacons."));
    m_ui->piper->setDescription(tr(
        "Non-commissioned officer. She scouts two steps ahead, and her minimap shows enemies and pick-ups."));
    const Progress progress(m_books, seats.first());
    showLevels(progress);
    showChoices(options(progress));
}

void SetupView::showLevels(const Progress &progress)
{
    const int highest = progress.highestLevel();
    for (int level = 1; level <= levelCount; ++level) {
        auto *card = static_cast<ChoiceCard *>(m_levels.button(level));
        const bool isLocked = level > highest;
        const bool hasMedal = progress.hasMedal(level);
        const QString name = hasMedal ? tr("Level %L1: %2, with a medal") : tr("Level %L1: %2");
        card->setEnabled(!isLocked);
        card->setText(Wording::ofLevel(level).name);
        card->setAccessibleName(name.arg(level).arg(card->text()));
        card->setToolTip(isLocked ? tr("Clear level %L1 to reach it.").arg(level - 1) : QString());
        card->setPicture([=](QPainter &painter, const QRectF &rect) {
            paintLevelCard(painter, rect, level, isLocked, hasMedal);
        });
    }
}

void SetupView::showChoices(const Options &chosen)
{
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
