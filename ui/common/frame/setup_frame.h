#pragma once

#include "ui/common/frame/game_frame.h"

#include <QButtonGroup>

namespace Ui {
class SetupFrame;
}

namespace sobremesa {

/// Every game's set-up: who plays and the unfinished matches on the left, the game's own choices
/// on the right, and the buttons below them.
class SetupFrame : public Page
{
    Q_OBJECT

public:
    SetupFrame(PageServices services, const GameModule &game, const GameParts &parts);
    ~SetupFrame() override;
    Q_DISABLE_COPY_MOVE(SetupFrame)

    void takeFocus() override;
    /// Each time that it is come back to.
    void welcome();
    void offer(const GamePage::Offer &offer);
    void awaitPhones(int count);
    [[nodiscard]] bool drawsLots() const;

signals:
    void matchRequested(const sobremesa::MatchRequest &request);
    void resumeRequested(const QString &id);
    void abandonRequested(const QString &id);
    void helpRequested();
    void annexRequested(int index);
    void lobbyRequested();
    void complained(const QString &why);

protected:
    void retranslate() override;

private:
    [[nodiscard]] QString key(const char *name) const { return m_game.rules.id + u'/' + name; }
    void setUpDoors();
    void setUpSeats();
    void countSeats();
    /// Of those who would be seated with their phones, if the room is open.
    [[nodiscard]] QList<Participant> phonePeople() const;
    [[nodiscard]] QList<Participant> seats() const;
    void followRoom();
    void refresh();
    void showNote(const QString &complaint = {});
    void request();
    void startIfAllHaveCome();

    PageServices m_services;
    const GameModule &m_game;
    const GameParts &m_parts;
    std::unique_ptr<Ui::SetupFrame> m_ui;
    GameSetup *m_choices;
    QButtonGroup m_counts;
    QButtonGroup m_doors;
    QList<Participant> m_seats;
    std::optional<Seed> m_seed;
    int m_awaitedPhones = 0;
    qsizetype m_phonesSeen = 0;
    QPointer<QWidget> m_offered; ///< What takeFocus() last chose.
};

} // namespace sobremesa
