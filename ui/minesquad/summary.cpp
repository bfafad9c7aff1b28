#include "ui/minesquad/summary.h"

#include "ui/minesquad/art.h"
#include "ui/minesquad/wording.h"
#include "ui_summary.h"

namespace sobremesa::minesquad {

Summary::Summary(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::Summary>())
{
    m_ui->setupUi(this);
}

Summary::~Summary() = default;

bool Summary::endsCampaign(const View &view)
{
    return view.status == Status::Cleared && view.options.level == levelCount &&
           !view.options.freeField;
}

EndingTexts Summary::textsOf(const View &view)
{
    const auto say = [&](const QString &verdict, const QString &story, const QString &again) {
        EndingTexts texts{verdict, story, {tr("%Ln point(s)", nullptr, view.score)}, again};
        if (view.options.freeField)
            texts.again =
                view.options.day.isValid() ? tr("See the day’s board") : tr("Another field");
        if (view.status != Status::Cleared)
            texts.details = tr("See the field");
        return texts;
    };
    if (view.status == Status::OutOfEnergy)
        return say(tr("Level lost"), tr("You ran out of energy."), {});
    if (view.status == Status::OutOfBeacons) {
        return say(tr("Level lost"),
                   tr("Too few beacons are left for the mines, even with every pack."), {});
    }
    if (view.status == Status::OutOfTime)
        return say(tr("Level lost"), tr("The squad was called back after six hours."), {});
    if (endsCampaign(view)) {
        return say(tr("Campaign won!"),
                   tr("The last mine is marked, and the village comes home. From the desert to the "
                      "snow, the roads are safe again."),
                   tr("New campaign"));
    }
    if (view.options.freeField)
        return say(view.isFlawless() ? tr("Flawless!") : tr("Field cleared"),
                   tr("The way is open."), {});
    if (view.isFlawless()) {
        return say(tr("Flawless!"),
                   tr("Every mine marked, and not one crater. You have earned a medal."),
                   tr("Next level"));
    }
    return say(tr("Level cleared"), tr("The way is open. Step on no mine to earn a medal."),
               tr("Next level"));
}

void Summary::describe(const View &view)
{
    m_ui->retranslateUi(this);
    Sprite emblem{view.isFlawless() ? "medal" : "beacon"};
    if (view.status != Status::Cleared)
        emblem = {view.status == Status::OutOfBeacons ? "beacon_wrong" : "mine"};
    m_ui->emblem->setPainter([emblem](QPainter &painter, const QRectF &rect) {
        const qreal side = std::min(rect.height(), rect.width() / 2);
        paintSprite(painter, squareAround(rect.center(), side), emblem);
    });

    const int disarmed = view.minesDisarmed();
    const int flawless = view.isFlawless() ? view.tuning.flawlessPoints : 0;
    const int carried = view.options.startScore;
    const QLocale locale;
    m_ui->carried->setText(locale.toString(carried));
    m_ui->carriedTitle->setVisible(!view.options.freeField);
    m_ui->carried->setVisible(!view.options.freeField);
    m_ui->copyCode->describe(view.options);
    m_ui->disarmedTitle->setText(tr("%Ln mine(s) disarmed", nullptr, disarmed));
    m_ui->disarmed->setText(locale.toString(disarmed * disarmPoints));
    m_ui->found->setText(locale.toString(view.score - carried - disarmed * disarmPoints -
                                         view.timeBonus - flawless));
    m_ui->speedTitle->setText(tr("Time (%1)").arg(Wording::time(view.tick)));
    m_ui->speedBonus->setText(locale.toString(view.timeBonus));
    m_ui->flawless->setText(locale.toString(flawless));
    m_ui->flawlessTitle->setVisible(view.isFlawless());
    m_ui->flawless->setVisible(view.isFlawless());
    m_ui->total->setText(locale.toString(view.score));
}

} // namespace sobremesa::minesquad
