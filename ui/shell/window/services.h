#pragma once

#include "core/storage/roster.h"
#include "core/text/language.h"
#include "ui/common/game_module.h"

namespace sobremesa {

/// What the shell is given to work with.
struct Services {
    const QList<GameModule> &games;
    Language &language;
    Store &store;
    Roster &roster;
    Preferences &preferences;
    SoundBoard &sounds;
    std::shared_ptr<Clock> clock;
    Room &room;

    [[nodiscard]] PageServices forPages() const
    {
        return {roster, preferences, sounds, clock, &room};
    }
    [[nodiscard]] Books books() const { return {roster, preferences, *clock}; }

    [[nodiscard]] Unsaved unsaved() const { return store.unsaved(preferences.unsavedChoices()); }

    /// At once, and for the next time too.
    void chooseLanguage(const QString &code) const
    {
        preferences.setValue("language", code);
        language.setCode(code);
    }

    /// Likewise. Whoever was playing stops, if they are not of that group.
    void chooseGroup(const QString &name) const
    {
        preferences.setValue("group", name);
        roster.setCurrentGroup(name);
        if (!roster.offers(preferences.currentPlayer()))
            preferences.setCurrentPlayer(noPlayer);
    }

    /// Throws Error if the game keeps this match from whoever is playing now.
    void requireVisible(const Record &record) const
    {
        const GameModule &module = *game(record.game);
        const PlayerId viewer = preferences.currentPlayer();
        QString why;
        if (module.rules.whyHidden != nullptr)
            why = module.rules.whyHidden(record, viewer, books());
        else if (module.whyHidden != nullptr)
            why = module.whyHidden(record, viewer, roster);
        if (!why.isEmpty())
            throw Error(why);
    }

    /// Null for a game that this version does not have.
    [[nodiscard]] const GameModule *game(const QString &id) const
    {
        const auto found =
            std::ranges::find(games, id, [](const GameModule &game) { return game.rules.id; });
        return found == games.end() ? nullptr : &*found;
    }
};

} // namespace sobremesa
