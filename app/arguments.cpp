#include "app/arguments.h"

#include <QSettings>

namespace sobremesa {

Arguments::Arguments(const QStringList &words, const QStringList &valueOptions,
                     const QStringList &flags, Language &language)
{
    for (const QString &option : QStringList{"lang", "data-dir"} + valueOptions)
        m_parser.addOption({option, {}, "VALUE"});
    for (const QString &flag : flags)
        m_parser.addOption(QCommandLineOption(flag));
    m_parser.addOption(QCommandLineOption(QStringList{"help", "h"}));
    m_parser.addOption(QCommandLineOption("version"));

    m_parser.parse(words);
    const QSettings settings(DataFolder(m_parser.value("data-dir")).settingsPath(),
                             QSettings::IniFormat);
    const QString remembered = settings.value("language").toString();
    language.setSpanish(
        Spanish::chosen(settings.value(Spanish::regionKey), settings.value(Spanish::handsKey)));
    QStringList wanted{m_parser.value("lang"), remembered, Language::forSystem()};
    wanted.removeIf([](const QString &code) { return !Language::available().contains(code); });
    language.setCode(wanted.value(0));

    if (!m_parser.parse(words)) {
        const QStringList unknown = m_parser.unknownOptionNames();
        const auto typed = std::ranges::find_if(words, [&](const QString &word) {
            return !unknown.isEmpty() && (word.startsWith("--" + unknown.first()) ||
                                          word.startsWith(u'-' + unknown.first()));
        });
        if (typed != words.end())
            throw UsageError(tr("There is no option “%1”. Try --help.").arg(excerpt(*typed)));
        throw UsageError(m_parser.errorText());
    }
    if (has("lang"))
        static_cast<void>(oneOf("lang", Language::available()));
}

QStringList Arguments::ownOptions() const
{
    QStringList options = m_parser.optionNames();
    options.removeIf([](const QString &name) { return name == "lang" || name == "data-dir"; });
    return options;
}

QString Arguments::text(const QString &option) const
{
    if (!has(option))
        throw UsageError(tr("The option --%1 is required.").arg(option));
    if (m_parser.value(option).isEmpty())
        throw UsageError(tr("The option --%1 cannot be empty.").arg(option));
    return m_parser.value(option);
}

QString Arguments::oneOf(const QString &option, const QStringList &choices) const
{
    QString value = text(option);
    if (!choices.contains(value)) {
        throw UsageError(tr("--%1 must be one of %2, not “%3”.")
                             .arg(option, choices.join(", "), excerpt(value)));
    }
    return value;
}

qint64 Arguments::integer(const QString &option, qint64 lowest, qint64 highest) const
{
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < lowest || value > highest) {
        throw UsageError(tr("--%1 must be a whole number from %2 to %3, not “%4”.")
                             .arg(option, QString::number(lowest), QString::number(highest),
                                  excerpt(text(option))));
    }
    return value;
}

std::optional<Seed> Arguments::seed() const
{
    if (!has("seed"))
        return std::nullopt;
    if (const auto parsed = parseSeed(text("seed")))
        return parsed;
    throw UsageError(tr("--%1 must be a whole number from %2 to %3, not “%4”.")
                         .arg("seed", "0", QString::number(~Seed{0}), excerpt(text("seed"))));
}

DataFolder Arguments::dataFolder() const
{
    return DataFolder(has("data-dir") ? text("data-dir") : QString());
}

QString Arguments::commonHelp()
{
    return tr("  --lang es|en     the language\n"
              "  --data-dir DIR   keep players, matches and settings in this folder\n"
              "  --version        show the version\n"
              "  --help           show this help\n");
}

QString Arguments::version()
{
    return SOBREMESA_VERSION;
}

} // namespace sobremesa
