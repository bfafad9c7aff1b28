#include "ui/minesquad/curtain.h"

#include "ui/minesquad/art.h"
#include "ui/minesquad/pad/gamepads.h"
#include "ui/minesquad/pictures.h"
#include "ui/minesquad/wording.h"
#include "ui_curtain.h"

namespace sobremesa::minesquad {

Curtain::Curtain(QWidget *parent) : Picture(parent), m_ui(std::make_unique<Ui::Curtain>())
{
    m_ui->setupUi(this);
    connect(m_ui->go, &QPushButton::clicked, this, &Curtain::goChosen);
    connect(m_ui->leave, &QPushButton::clicked, this, &Curtain::leaveChosen);
}

Curtain::~Curtain() = default;

void Curtain::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        sizePictures();
    Picture::changeEvent(event);
}

void Curtain::sizePictures()
{
    // They grow with the type, but leave a small window's room to the words.
    const int wanted = std::min(fontMetrics().height() * 3, window()->height() / 11);
    const int side = std::max((wanted + artPixels / 2) / artPixels, 3) * artPixels;
    m_ui->portrait->setFixedSize(2 * side, 2 * side);
    for (Picture *picture : {m_ui->linerPicture, m_ui->wandererPicture, m_ui->chaserPicture})
        picture->setFixedSize(side + 6, side + 6);
}

void Curtain::describe(const View &view, const Prompts &prompts)
{
    m_ui->retranslateUi(this);
    const Options options = view.options;
    const Wording::FrontStory front = Wording::of(frontOf(options.level));
    const Wording::LevelStory level = Wording::ofLevel(options.level);
    const bool isPause = view.tick > 0;
    setPainter([options](QPainter &painter, const QRectF &rect) {
        paintLandscape(painter, rect, options.level, 14);
    });
    m_ui->portrait->setPainter([options](QPainter &painter, const QRectF &rect) {
        paintPortrait(painter, rect, options.sapper);
    });
    m_ui->battle->setText(front.battle);
    const QString title =
        options.freeField ? level.name : tr("Level %L1: %2").arg(options.level).arg(level.name);
    m_ui->curtainTitle->setText(isPause ? tr("Paused") : title);
    m_ui->placeAndDate->setText(front.placeAndDate + " · " + Wording::ofMode(options));
    m_ui->orders->setText(
        level.idea + (options.grade() > 0 ? u'\n' + Wording::ofGrade(options.grade()) : "") +
        u'\n' + tr("%Ln mine(s) to mark.", nullptr, view.minesLeft) + u' ' + front.obstacleWarning);
    for (const auto &[label, control] : {std::pair(m_ui->walkKeys, Control::Up),
                                         {m_ui->turnKeys, Control::Turn},
                                         {m_ui->runKeys, Control::Run},
                                         {m_ui->beaconKeys, Control::Beacon},
                                         {m_ui->fireKeys, Control::Fire},
                                         {m_ui->hintKeys, Control::Hint},
                                         {m_ui->pauseKeys, Control::Pause}})
        label->setText(prompts.titled(control));
    m_ui->mouseNote->setVisible(!Gamepads::instance().isInUse());
    m_ui->copyCode->describe(options);
    m_ui->go->setText(isPause ? tr("Continue") : tr("Move out"));
    describeEnemies(view);
    sizePictures();
    // From the inside out, so that the page knows the room that this takes before it is shown.
    ensurePolished();
    for (QLayout *nested : {m_ui->enemies->layout(), m_ui->briefing->layout(), layout()})
        nested->activate();
}

void Curtain::describeEnemies(const View &view)
{
    const Front front = frontOf(view.options.level);
    const std::array pictures{m_ui->linerPicture, m_ui->wandererPicture, m_ui->chaserPicture};
    const std::array names{m_ui->linerName, m_ui->wandererName, m_ui->chaserName};
    const std::array notes{m_ui->linerNote, m_ui->wandererNote, m_ui->chaserNote};
    for (int index = 0; index < std::ssize(pictures); ++index) {
        const auto gait = static_cast<Gait>(index);
        const Species species = speciesOf(front, gait);
        pictures[index]->setPainter([=](QPainter &painter, const QRectF &rect) {
            painter.fillRect(rect, QColor(0xEBCF94));
            paintSprite(painter, rect, spriteOf(front, gait, Direction::Right));
        });
        names[index]->setText(Wording::of(front, gait));
        notes[index]->setText(Wording::of(gait) + u'\n' +
                              tr("%Ln life(s)", nullptr, species.lives) + " · " +
                              tr("%Ln point(s)", nullptr, species.points));
    }
    m_ui->enemies->setVisible(!view.options.calm);
}

} // namespace sobremesa::minesquad
