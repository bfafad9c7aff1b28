#include "ui/minesquad/summary.h"

#include "ui/minesquad/art.h"
#include "ui/minesquad/words.h"
#include "ui_summary.h"

#include <QKeyEvent>

namespace sobremesa::minesquad {

Summary::Summary(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::Summary>())
{
    m_ui->setupUi(this);
    m_ui->onward->installEventFilter(this);
    connect(m_ui->onward, &QPushButton::clicked, this, &Summary::sequelChosen);
    connect(m_ui->toSetup, &QPushButton::clicked, this, &Summary::setupChosen);
}

Summary::~Summary() = default;

/// An arrow that was still held when the level ended must not carry the focus away.
bool Summary::eventFilter(QObject * /*button*/, QEvent *event)
{
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->isAutoRepeat();
}

void Summary::describe(const MineSquadMatch &match, bool offersButtons)
{
    m_ui->retranslateUi(this);
    const View &view = match.view();
    describeOutcome(match);
    describeScore(view);
    Sprite emblem{view.isFlawless() ? "medal" : "beacon"};
    if (view.status != Status::Cleared)
        emblem = {view.status == Status::OutOfBeacons ? "beacon_wrong" : "mine"};
    m_ui->emblem->setPainter([emblem](QPainter &painter, const QRectF &rect) {
        const qreal side = std::min(rect.height(), rect.width() / 2);
        paintSprite(painter, squareAround(rect.center(), side), emblem);
    });
    m_ui->assisted->setVisible(match.record().assisted);
    if (view.status != Status::Cleared)
        m_ui->onward->setText(tr("Try again on a new field"));
    else
        m_ui->onward->setText(match.sequel() ? tr("Next level") : tr("New campaign"));
    m_ui->onward->setVisible(offersButtons);
    m_ui->toSetup->setVisible(offersButtons && match.sequel());
}

void Summary::describeOutcome(const MineSquadMatch &match)
{
    const View &view = match.view();
    const auto say = [this](const QString &title, const QString &reason) {
        m_ui->outcome->setText(title);
        m_ui->reason->setText(reason);
    };
    if (view.status == Status::OutOfEnergy)
        say(tr("Level lost"), tr("You ran out of energy."));
    else if (view.status == Status::OutOfBeacons)
        say(tr("Level lost"), tr("Too few beacons are left for the mines, even with every pack."));
    else if (view.status == Status::OutOfTime)
        say(tr("Level lost"), tr("The squad was called back after six hours."));
    else if (!match.sequel())
        say(tr("Campaign won!"),
            tr("The last mine is marked, and the village comes home. From the desert to the snow, the roads are safe again."));
    else if (view.isFlawless())
        say(tr("Flawless!"), tr("Every mine marked, and not one crater. You have earned a medal."));
    else
        say(tr("Level cleared"), tr("The way is open. Leave no crater to earn a medal."));
}

void Summary::describeScore(const View &view)
{
    const int disarmed = view.minesLaid - view.minesLeft - view.craters;
    const int flawless = view.isFlawless() ? view.tuning.flawlessPoints : 0;
    const int carried = view.options.startScore;
    const QLocale locale;
    m_ui->carried->setText(locale.toString(carried));
    m_ui->disarmedTitle->setText(tr("%Ln mine(s) disarmed", nullptr, disarmed));
    m_ui->disarmed->setText(locale.toString(disarmed * disarmPoints));
    m_ui->found->setText(locale.toString(view.score - carried - disarmed * disarmPoints -
                                         view.timeBonus - flawless));
    m_ui->speedTitle->setText(tr("Time (%1)").arg(Words::time(view.tick)));
    m_ui->speedBonus->setText(locale.toString(view.timeBonus));
    m_ui->flawless->setText(locale.toString(flawless));
    m_ui->flawlessTitle->setVisible(view.isFlawless());
    m_ui->flawless->setVisible(view.isFlawless());
    m_ui->total->setText(locale.toString(view.score));
}

} // namespace sobremesa::minesquad
