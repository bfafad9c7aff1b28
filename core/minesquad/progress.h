#pragma once

#include "core/match/books.h"
#include "core/minesquad/view.h"

namespace sobremesa::minesquad {

/// The campaign's log with that level, which was cleared.
CampaignLog logOf(const View &view);

/// What one player has achieved and been taught. A guest's belongs to the computer.
class Progress
{
public:
    Progress(const Books &books, const Participant &person);

    [[nodiscard]] int highestLevel() const;
    /// The one to offer: the level after the last one cleared, or the last one lost.
    [[nodiscard]] int currentLevel() const;
    [[nodiscard]] bool hasMedal(int level) const;

    /// The chosen options, with the score of the campaign that is waiting at that level, if any.
    /// One waits for each level, mode and sapper, so that playing another never loses it.
    /// One that was begun under earlier rules goes on under them.
    [[nodiscard]] Options withCampaign(Options chosen) const;
    /// The one last played of those that wait.
    [[nodiscard]] std::optional<Options> latestCampaign() const;

    /// Of a level that has just ended, and the one to follow it.
    void record(const View &view, const std::optional<Options> &next);

    /// In that mode, of the results that count. 0 for none.
    [[nodiscard]] int bestScore(const Options &options) const;
    /// Of a level that has just ended, unaided.
    void noteScore(const View &view);

    /// Whether they have been on that field in another match than this one.
    [[nodiscard]] bool hasSeen(const FreeField &field, const QString &match = {}) const;
    void noteSeen(const FreeField &field, const QString &match);

    [[nodiscard]] bool hasLearnt(const char *lesson) const;
    void learn(const char *lesson);

private:
    [[nodiscard]] QString value(const QString &key) const;
    void setValue(const QString &key, const QString &value);
    [[nodiscard]] Options withOwnCampaign(Options chosen) const;
    void keepCampaign(const Options &next);

    Books m_books;
    Participant m_person;
};

} // namespace sobremesa::minesquad
