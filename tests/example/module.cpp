#include "tests/example/module.h"

#include "core/match/host.h"
#include "tests/example/game.h"
#include "ui/common/frame/game_frame.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sobremesa::baza {
namespace {

class SetupView : public GameSetup
{
public:
    explicit SetupView(const PageServices & /*services*/) {}

    [[nodiscard]] Seating seating() const override
    {
        return {.fewest = Rules::fewestSeats,
                .most = Rules::mostSeats,
                .usual = 3,
                .levels = {{"any", "Computer"}},
                .others = PlayerBox::computer()};
    }
};

class BazaPage : public PlayPageOf<Rules>
{
public:
    explicit BazaPage(const PageServices &services) : PlayPageOf(services)
    {
        auto *column = new QVBoxLayout(this);
        m_tricks->setObjectName("tricks");
        m_tricks->setTextFormat(Qt::PlainText);
        column->addWidget(m_tricks);
        for (int card = 1; card <= Rules::deckSize; ++card) {
            auto *button = m_cards.emplace_back(new QPushButton(QString::number(card)));
            button->setObjectName("card");
            column->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, card] { client().send({card}); });
        }
    }

protected:
    void matchChanged() override { retranslate(); }
    void moved() override { retranslate(); }
    void retranslate() override
    {
        if (!hasMatch())
            return;
        table().sitAtTurn();
        QStringList lines;
        for (const Rules::Player &player : view().players)
            lines << QString("%1: %2").arg(names()[lines.size()], QString::number(player.tricks));
        m_tricks->setText(lines.join(u'\n'));
        for (QPushButton *button : m_cards)
            button->hide();
        for (const auto [card] : Rules::legalCommands(view(), client().seat()))
            m_cards[card - 1]->show();
        endIfOver();
    }

private:
    QLabel *m_tricks = new QLabel;
    QList<QPushButton *> m_cards;
};

GameTexts texts()
{
    return {.title = "Baza",
            .tagline = "The highest card takes the trick.",
            .seats = "2 to 4 players",
            .modes = {{"usual", "Usual"}},
            .bests = {{"tricks", "Most tricks"}}};
}

void paintCard(QPainter &painter, const QRectF &rect)
{
    Sketch(painter, rect).fill("R20 5 60 90 8", Qt::darkRed);
}

} // namespace

GameModule gameModule()
{
    return {.rules = rulesOf<Rules>(),
            .texts = texts,
            .paintIcon = paintCard,
            .paintCover = paintCard,
            .makePage = makeFrame<gameModule, SetupView, BazaPage>};
}

} // namespace sobremesa::baza
