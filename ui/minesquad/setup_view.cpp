#include "ui/minesquad/setup_view.h"

#include "core/text/error.h"
#include "ui/minesquad/art.h"
#include "ui/minesquad/field_board.h"
#include "ui/minesquad/pad/gamepads.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/prompts.h"
#include "ui/minesquad/sounds.h"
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
    : m_books(services.books()),
      m_sounds(services.sounds),
      m_ui(std::make_unique<Ui::MineSquadSetup>())
{
    m_ui->setupUi(this);
    for (int level = 1; level <= levelCount; ++level)
        m_levels.addButton(findChild<QAbstractButton *>(QString("level%1").arg(level)), level);
    Preferences &preferences = services.preferences;
    rememberChoice(m_kinds, {m_ui->campaignKind, m_ui->freeKind, m_ui->dailyKind}, preferences,
                   "minesquad/kind");
    rememberChoice(m_sappers, {m_ui->blaze, m_ui->piper}, preferences, "minesquad/sapper");
    rememberChoice(m_modes, {m_ui->scout, m_ui->expert}, preferences, "minesquad/mode");
    rememberChoice(m_difficulties, {m_ui->easy, m_ui->normal, m_ui->hard}, preferences,
                   "minesquad/difficulty", static_cast<int>(Difficulty::Normal));
    rememberSwitch(*m_ui->calm, preferences, "minesquad/calm");
    m_ui->blaze->setPicture(
        [](QPainter &painter, const QRectF &rect) { paintPortrait(painter, rect, Sapper::Blaze); });
    m_ui->piper->setPicture(
        [](QPainter &painter, const QRectF &rect) { paintPortrait(painter, rect, Sapper::Piper); });
    setUpFreeField(preferences);
    connect(&m_levels, &QButtonGroup::idClicked, this, [this](int level) {
        (kind() == Kind::Campaign ? m_level : m_map) = level;
        m_ui->code->clear();
        emit changed();
    });
    connect(m_ui->saved, &QPushButton::clicked, this, [this] { emit matchRequested(m_saved); });
    Gamepads::instance().serve(*this);
    connect(&Gamepads::instance(), &Gamepads::changed, this, &GameSetup::changed);
}

SetupView::~SetupView() = default;

void SetupView::setUpFreeField(Preferences &preferences)
{
    m_ui->mineCount->setRange(FreeField::fewestMines(1), FreeField::mostMines);
    rememberNumber(*m_ui->mineCount, preferences, "minesquad/mines", FreeField().mines);
    rememberChoice(m_grades, {m_ui->grade1, m_ui->grade2, m_ui->grade3}, preferences,
                   "minesquad/grade");
    connect(m_ui->code, &QLineEdit::textChanged, this, &SetupView::followCode);
    // A code says all, so it goes once something else is chosen.
    connect(&m_grades, &QButtonGroup::idClicked, m_ui->code, &QLineEdit::clear);
    connect(m_ui->mineCount, &QSpinBox::valueChanged, this, [this] {
        if (m_ui->mineCount->hasFocus())
            m_ui->code->clear();
    });
}

void SetupView::followCode()
{
    if (const auto field = FreeField::fromCode(m_ui->code->text())) {
        m_map = field->map;
        m_grades.button(field->grade - 1)->setChecked(true);
        m_ui->mineCount->setValue(field->mines);
    }
    emit changed();
}

void SetupView::showEvent(QShowEvent * /*event*/)
{
    m_sounds.playMusic(sounds::pickerMusic);
}

void SetupView::hideEvent(QHideEvent * /*event*/)
{
    m_sounds.stopMusic(sounds::pickerMusic);
}

QWidget *SetupView::savedOffer() const
{
    return m_ui->saved->isHidden() ? nullptr : m_ui->saved;
}

bool SetupView::hasWrongCode() const
{
    const QString code = m_ui->code->text().trimmed();
    return kind() == Kind::Free && !code.isEmpty() && !FreeField::fromCode(code);
}

MatchRequest SetupView::request(const QList<Participant> &seats)
{
    if (hasWrongCode())
        throw Error(tr("That is no field’s code. Check each sign, or empty the box."));
    return {seats, toJson(options({m_books, seats.first()}))};
}

Options SetupView::options(const Progress &progress) const
{
    const Options chosen{.level = m_level,
                         .sapper = static_cast<Sapper>(m_sappers.checkedId()),
                         .mode = static_cast<Mode>(m_modes.checkedId()),
                         .difficulty = static_cast<Difficulty>(m_difficulties.checkedId()),
                         .calm = m_ui->calm->isChecked(),
                         .rulesVersion = latestRules};
    if (kind() == Kind::Campaign)
        return progress.withCampaign(chosen);
    if (kind() == Kind::Daily)
        return chosen.onFieldOf(m_books.clock.today());
    const FreeField own{m_map, m_ui->mineCount->value(), m_grades.checkedId() + 1};
    return chosen.on(FreeField::fromCode(m_ui->code->text()).value_or(own));
}

void SetupView::welcome(const QList<Participant> &seats)
{
    m_level = Progress(m_books, seats.first()).currentLevel();
}

void SetupView::refresh(const QList<Participant> &seats)
{
    m_ui->retranslateUi(this);
    const std::array fronts{m_ui->desert, m_ui->beach, m_ui->forest};
    for (int front = 0; front < std::ssize(fronts); ++front)
        fronts[front]->setText(Wording::of(static_cast<Front>(front)).name);
    // Setting it would undo what is half typed.
    if (const int fewest = FreeField::fewestMines(m_grades.checkedId() + 1);
        m_ui->mineCount->minimum() != fewest)
        m_ui->mineCount->setMinimum(fewest);
    const Progress progress(m_books, seats.first());
    const Options chosen = options(progress);
    m_saved.seats = seats;
    showSaved(progress);
    showLevels(progress, chosen);
    showChoices(chosen);
    m_ui->campaign->setText(storyOf(chosen, progress));
    const QString board = boardOfField(m_books.players, chosen);
    m_ui->fieldBoard->setText(tr("Best on this field: %1").arg(board));
    m_ui->fieldBoard->setVisible(!board.isEmpty());
    m_ui->padNote->setText(Prompts::ofMenus());
    m_ui->padNote->setVisible(Gamepads::instance().isInUse());
}

void SetupView::showSaved(const Progress &progress)
{
    const auto saved = progress.latestCampaign();
    m_ui->saved->setVisible(saved.has_value());
    if (!saved)
        return;
    m_saved.setup = toJson(*saved);
    m_ui->saved->setText(
        tr("Continue your campaign: level %L1, %Ln point(s)", nullptr, saved->startScore)
            .arg(saved->level));
    m_ui->saved->setToolTip((saved->sapper == Sapper::Blaze ? m_ui->blaze : m_ui->piper)->text() +
                            " · " + Wording::ofMode(*saved));
}

void SetupView::showLevels(const Progress &progress, const Options &chosen)
{
    const bool isCampaign = kind() == Kind::Campaign;
    const int highest = isCampaign ? progress.highestLevel() : levelCount;
    m_levels.button(chosen.level)->setChecked(true);
    for (int level = 1; level <= levelCount; ++level) {
        auto *card = static_cast<ChoiceCard *>(m_levels.button(level));
        const bool isLocked = level > highest || (kind() == Kind::Daily && level != chosen.level);
        const bool hasMedal = isCampaign && progress.hasMedal(level);
        const QString name = hasMedal ? tr("Level %L1: %2, with a medal") : tr("Level %L1: %2");
        card->setEnabled(!isLocked);
        card->setText(Wording::ofLevel(level).name);
        card->setAccessibleName(name.arg(level).arg(card->text()));
        card->setToolTip(level > highest ? tr("Clear level %L1 to reach it.").arg(level - 1)
                                         : QString());
        card->setPicture([=](QPainter &painter, const QRectF &rect) {
            paintLevelCard(painter, rect, level, isLocked, hasMedal);
        });
    }
}

void SetupView::showChoices(const Options &chosen)
{
    const bool isScout = chosen.mode == Mode::Scout;
    m_ui->blaze->setDescription(
        tr("Veteran sergeant. A mine costs him 4 energy, not 7, and he carries 2 more beacons."));
    m_ui->piper->setDescription(
        isScout
            ? tr("Non-commissioned officer. She scouts two steps ahead, and her minimap shows enemies and pick-ups.")
            : tr("Non-commissioned officer. Her minimap shows enemies and pick-ups."));
    m_ui->freeChoices->setVisible(kind() == Kind::Free);
    for (QAbstractButton *button : m_modes.buttons())
        button->setVisible(kind() == Kind::Campaign);
    for (QAbstractButton *button : m_grades.buttons()) {
        button->setText(tr("Grade %L1").arg(m_grades.id(button) + 1));
        button->setVisible(kind() == Kind::Free);
    }
    for (QAbstractButton *button : m_difficulties.buttons())
        button->setVisible(kind() != Kind::Daily);
    m_ui->modeNote->setText(isScout ? tr("You see the numbers all around you.")
                                    : tr("You see only the number under your feet."));
    const bool isHarder = Tuning::of(chosen) != Tuning::forLevel(chosen.level) && !chosen.calm;
    m_ui->energyNote->setText((isHarder ? tr("Energy: %L1, faster enemies") : tr("Energy: %L1"))
                                  .arg(fullEnergy(chosen.difficulty)));
}

QString SetupView::storyOf(const Options &chosen, const Progress &progress) const
{
    const QString grade = chosen.grade() > 0 ? u' ' + Wording::ofGrade(chosen.grade()) : "";
    if (hasWrongCode())
        return tr("A code has nine letters and digits. This one is not whole yet, or has a slip.");
    if (const auto &free = chosen.freeField; free && free->seed && progress.hasSeen(*free))
        return tr("You have been on this field already, so another try stays off the boards.");
    if (const auto &free = chosen.freeField; free && chosen.day.isValid())
        return tr("%Ln mine(s), the same for everyone today. Your first try counts.", nullptr,
                  free->mines) +
               grade;
    if (const auto &free = chosen.freeField)
        return (free->seed ? tr("The very field of that code.")
                           : tr("A new field, with a code to give to a friend.")) +
               grade;
    if (chosen.level == 1)
        return tr("A new campaign: nine levels on three fronts.") + grade;
    if (chosen.startScore > 0)
        return tr("Your campaign goes on from here with %Ln point(s).", nullptr,
                  chosen.startScore) +
               grade;
    return tr("You start with no points. High scores are for campaigns begun at level 1.") + grade;
}

} // namespace sobremesa::minesquad
