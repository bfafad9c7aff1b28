#pragma once

#include "app/console.h"
#include "core/match/random.h"
#include "core/storage/data_folder.h"
#include "core/text/language.h"

#include <QCommandLineParser>

namespace sobremesa {

/// A wrong call or argument value, as against a bad file.
class UsageError : public Error
{
public:
    using Error::Error;
};

constexpr int badInputStatus = 1;
constexpr int usageStatus = 2;

/// A program's command line, with the options that both programs take.
/// Whatever is wrong with it is thrown as a UsageError.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// Options that take a value, and those that take none. It sets the language first, so that
    /// even its own errors are translated: --lang, or else the remembered one, or the system's.
    Arguments(const QStringList &words, const QStringList &valueOptions, const QStringList &flags,
              Language &language);

    [[nodiscard]] QStringList positional() const { return m_parser.positionalArguments(); }
    /// The options given, other than those of both programs.
    [[nodiscard]] QStringList ownOptions() const;

    [[nodiscard]] bool has(const QString &option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString text(const QString &option) const;
    [[nodiscard]] QString oneOf(const QString &option, const QStringList &choices) const;
    [[nodiscard]] qint64 integer(const QString &option, qint64 lowest, qint64 highest) const;
    [[nodiscard]] std::optional<Seed> seed() const;
    [[nodiscard]] DataFolder dataFolder() const;

    /// The lines of --help about the options of both programs.
    static QString commonHelp();
    static QString version();

private:
    QCommandLineParser m_parser;
};

} // namespace sobremesa
