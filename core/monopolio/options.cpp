#include "core/monopolio/options.h"

#include "core/text/json_reader.h"

namespace sobremesa::monopolio {

QJsonObject toJson(const Options &settings)
{
    QJsonObject json;
    for (const SettingRange &range : settingRanges)
        json[range.key] = settings.*range.member;
    return json;
}

Options readSettings(const QJsonObject &json)
{
    const JsonReader reader(json, "setup");
    Options settings;
    for (const SettingRange &range : settingRanges)
        settings.*range.member = reader[range.key].integer64(range.lowest, range.highest);
    return settings;
}

} // namespace sobremesa::monopolio
