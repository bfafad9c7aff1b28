#include "app/window/cabinet.h"

#include "app/console.h"
#include "app/game_rules.h"
#include "core/storage/mirror.h"

namespace sobremesa {

Cabinet::Cabinet(const DataFolder &folder, Language &language, const QString &spareFolder,
                 QList<GameModule> listed)
    : games(std::move(listed)),
      store(folder, {joinValuesOf(allGameRules()), spareFolder}),
      preferences(folder.settingsPath()),
      window({games, language, store, roster, preferences, sounds, clock, room})
{
    roster.setCurrentGroup(preferences.value("group").toString());
    const auto chooseSpanish = [this, &language] {
        language.setSpanish(Spanish::chosen(preferences.value(Spanish::regionKey),
                                            preferences.value(Spanish::handsKey)));
    };
    chooseSpanish();
    QObject::connect(&preferences, &Preferences::changed, &roster, [=](const QString &key) {
        if (key == Spanish::regionKey || key == Spanish::handsKey)
            chooseSpanish();
    });
    QObject::connect(&language, &Language::changed, &roster, &Roster::refresh);
    QObject::connect(&store.mirror(), &Mirror::playerFound, &preferences,
                     [this](PlayerId added, PlayerId found) {
                         if (preferences.currentPlayer() == added)
                             preferences.setCurrentPlayer(found);
                     });
    QObject::connect(&store, &Store::settingsFound, &preferences,
                     [this, &language](const QVariantMap &settings) {
                         preferences.setValues(settings);
                         const QString code = settings.value("language").toString();
                         if (Language::available().contains(code))
                             language.setCode(code);
                     });
}

bool Cabinet::putAway()
{
    // The system gives a program little more than this to end in, and a spare copy may be needed.
    const QDeadlineTimer deadline(std::chrono::seconds(4));
    window.saveEverything();
    const bool hasStoreAnswered = store.putAway(deadline);
    const bool hasSettingsAnswered = preferences.writer().finish(deadline);
    try {
        store.leaveInSpareFolder(preferences.unsavedChoices());
    } catch (const Error &error) {
        printError("sobremesa", error.message());
    }
    return hasStoreAnswered && hasSettingsAnswered;
}

} // namespace sobremesa
