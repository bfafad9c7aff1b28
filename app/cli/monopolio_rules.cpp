#include "app/cli/monopolio_rules.h"

namespace sobremesa::cli {
namespace {

using namespace monopolio;

QString optionOf(const SettingRange &range)
{
    return QString(range.key).replace(u'_', u'-');
}

} // namespace

QStringList rulesOptions()
{
    QStringList rules{"[--rules original|inflation]"};
    for (const SettingRange &range : settingRanges)
        rules << QString("[--%1 N]").arg(optionOf(range));
    return rules << "[--then-inflation]";
}

Options settingsFrom(const Arguments &options)
{
    const bool inflation =
        options.has("rules") && options.oneOf("rules", {"original", "inflation"}) == "inflation";
    Options settings = inflation ? Options::inflation() : Options::original();
    for (const SettingRange &range : settingRanges) {
        if (options.has(optionOf(range)))
            settings.*range.member = options.integer(optionOf(range), range.lowest, range.highest);
    }
    if (!options.has("rounds"))
        settings.rounds = usualRoundLimit(settings.doubleEvery);
    return settings;
}

QLocale exportLocale(const Arguments &options)
{
    return options.has("system-separators") ? QLocale::system() : QLocale::c();
}

} // namespace sobremesa::cli
