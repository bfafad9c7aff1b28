#pragma once

#include "ui/common/frame/play_page.h"
#include "ui/common/game_module.h"

#include <QDeadlineTimer>

namespace Ui {
class Ending;
}

namespace sobremesa {

/// How any game's match ended, what was notable, tonight's scoreboard, and the ways on.
class Ending : public Page
{
    Q_OBJECT

public:
    struct Facts {
        const AnyClient &client;
        QList<Avatar> avatars;
        EndingTexts texts;
        bool isKept = false;
        bool isWatching = false;
    };

    Ending(PageServices services, const GameModule &game);
    ~Ending() override;
    Q_DISABLE_COPY_MOVE(Ending)

    /// Asks for the people's earlier results, so that they are at hand when the match ends.
    static void readAhead(PlayerBook &players, const QString &game, const Match &match);

    void describe(const Facts &facts);
    /// For a match that has ended just now.
    void celebrate();
    [[nodiscard]] QString spoken() const;

signals:
    void againChosen();
    void setupChosen();
    void watchChosen();
    void detailsChosen();

protected:
    /// Its frame describes it anew.
    void retranslate() override {}
    bool eventFilter(QObject *button, QEvent *event) override;

private:
    static QString verdictOf(const Placing &placing, const QList<Avatar> &avatars);
    [[nodiscard]] QStringList notables(const Facts &facts, const Placing &placing) const;
    [[nodiscard]] QStringList featsOf(const QString &name, const QList<SeatResult> &results,
                                      const SeatResult &latest) const;

    PageServices m_services;
    const GameModule &m_game;
    std::unique_ptr<Ui::Ending> m_ui;
    QString m_revealed;
    QDeadlineTimer m_startled{0}; ///< While the player may not have noticed the end.
    bool m_isFestive = false;
};

} // namespace sobremesa
