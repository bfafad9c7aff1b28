#include "core/monopolio/settings.h"

#include "core/text/json_reader.h"

namespace sobremesa::monopolio {

QJsonObject toJson(const Settings &settings)
{
    QJsonObject json;
    for (const SettingRange &range : settingRanges)
        json[range.key] = settings.*range.member;
    return json;
}

Settings readSettings(const QJsonObject &json)
{
    const JsonReader reader(json, "setup");
    Settings settings;
    for (const SettingRange &range : settingRanges)
        settings.*range.member = reader[range.key].integer64(range.lowest, range.highest);
    return settings;
}

} // namespace sobremesa::monopolio
