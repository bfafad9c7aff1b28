#include "app/window/cabinet.h"

namespace sobremesa {

Cabinet::Cabinet(const DataFolder &folder, Language &language)
    : store(folder),
      preferences(folder.settingsPath()),
      window({games, language, store, roster, preferences, sounds})
{
    QObject::connect(&language, &Language::changed, &roster, &Roster::refresh);
}

} // namespace sobremesa
