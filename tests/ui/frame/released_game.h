#pragma once

// A game as one was written for the released Match, GameRules, GamePage and GameModule. It is
// there to keep compiling and playing as it is, so it must never be brought up to date.
#include "ui/common/game_module.h"
#include "ui/common/seat_picker.h"

#include <QBoxLayout>
#include <QPushButton>

namespace sobremesa::sticks {

/// Two seats take one or two of five sticks in turn, and whoever takes the last one wins.
class SticksMatch : public Match
{
    Q_OBJECT

public:
    explicit SticksMatch(const Record &record) : Match(record, 2, 2) {}

    [[nodiscard]] int left() const { return m_left; }
    [[nodiscard]] QString mode() const override { return "five"; }
    bool playRecorded(const QString &command) override { return take(command.toInt()); }

    bool take(int count)
    {
        if (count < 1 || count > std::min(m_left, 2))
            return false;
        const int seat = moveCount() % 2;
        m_left -= count;
        append(QString::number(count));
        if (m_left == 0) {
            QList<SeatResult> results(2);
            results[seat] = {Outcome::Won, {{"moves", moveCount()}}};
            finish(results);
        }
        emit checkpoint();
        emit taken();
        return true;
    }

signals:
    void taken();

private:
    int m_left = 5;
};

class SticksPage : public GamePage
{
    Q_OBJECT

public:
    explicit SticksPage(const PageServices &services) : GamePage(services)
    {
        auto *column = new QVBoxLayout(this);
        m_seats->setUp(services, "sticks", 2);
        m_left->setObjectName("sticksLeft");
        column->addWidget(m_seats);
        column->addWidget(m_left);
        const auto add = [&](const char *name, const std::function<void()> &act) {
            auto *button = new QPushButton(name);
            button->setObjectName(name);
            column->addWidget(button);
            connect(button, &QPushButton::clicked, this, act);
        };
        add("begin", [this] { emit matchRequested({m_seats->seats(), {}}); });
        add("takeTwo", [this] { matchAs<SticksMatch>()->take(2); });
        add("takeOne", [this] { matchAs<SticksMatch>()->take(1); });
        add("rematch", [this] { requestRematch(); });
    }

protected:
    void matchChanged() override
    {
        if (auto *match = matchAs<SticksMatch>()) {
            connect(match, &SticksMatch::taken, this, [this] {
                play(Sound::Tap);
                retranslate();
                announce(m_left->text());
            });
        }
        retranslate();
    }

    void retranslate() override
    {
        const auto *match = matchAs<SticksMatch>();
        m_left->setText(match == nullptr ? QString()
                                         : avatars()[match->moveCount() % 2].name() + ": " +
                                               QString::number(match->left()));
    }

private:
    SeatPicker *m_seats = new SeatPicker;
    QLabel *m_left = new QLabel;
};

inline GameModule gameModule()
{
    const auto paint = [](QPainter &painter, const QRectF &rect) { painter.drawRect(rect); };
    const auto texts = [] {
        return GameTexts{.title = "Sticks",
                         .modes = {{"five", "Five"}},
                         .bests = {{"moves", "Fewest moves", true}}};
    };
    return {.rules = {.id = "sticks", .start = startMatch<SticksMatch>},
            .texts = texts,
            .paintIcon = paint,
            .paintCover = paint,
            .makePage = makePage<SticksPage>};
}

} // namespace sobremesa::sticks
