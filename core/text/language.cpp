#include "core/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace sobremesa {
namespace {

thread_local const QString *codeInScope = nullptr;

QString translationOf(const QString &code)
{
    return ":/translations/sobremesa_" + code + ".qm";
}

/// Qt 6.4 writes 1234.567 for a language that, like Spain's Spanish, leaves four digits ungrouped.
/// A neighbour with the same marks does not.
QLocale withWholeGrouping(const QLocale &locale)
{
    const auto groups = [](const QLocale &one) {
        return one.toString(1'234'567).count(one.groupSeparator()) != 1;
    };
    if (groups(locale))
        return locale;
    for (const QLocale &other :
         QLocale::matchingLocales(locale.language(), QLocale::AnyScript, QLocale::AnyTerritory)) {
        if (groups(other) && other.groupSeparator() == locale.groupSeparator())
            return other;
    }
    return locale;
}

/// A Mexican system keeps its own way of writing numbers and dates in Spanish.
QLocale localeFor(const QString &code)
{
    const QLocale system = QLocale::system();
    return withWholeGrouping(system.language() == QLocale(code).language() ? system
                                                                           : QLocale(code));
}

} // namespace

/// Of the variables, Qt reads only the first that is set.
QStringList Language::systemLocaleNames()
{
    QStringList names;
#ifndef Q_OS_WIN
    for (const char *variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        names += qEnvironmentVariable(variable).split(u':');
#endif
    return names + QLocale::system().uiLanguages();
}

Language::Scope::Scope(QString code)
    : m_code(std::move(code)), m_outer(std::exchange(codeInScope, &m_code))
{}

Language::Scope::~Scope()
{
    codeInScope = m_outer;
}

QString Language::scopedCode()
{
    return codeInScope != nullptr ? *codeInScope : QString();
}

QLocale Language::locale()
{
    return codeInScope != nullptr ? localeFor(*codeInScope) : QLocale();
}

QString Language::Catalogues::translate(const char *context, const char *text, const char *comment,
                                        int count) const
{
    const auto spoken = [&](const QString &translated, bool isSpanish) {
        return isSpanish ? m_language.spanish().of(translated, context) : translated;
    };
    if (codeInScope == nullptr)
        return spoken(QTranslator::translate(context, text, comment, count),
                      m_language.m_isSpanish);
    const auto [other, isNew] = m_others.try_emplace(*codeInScope);
    if (isNew && !other->second.load(translationOf(*codeInScope)))
        return {};
    return spoken(other->second.translate(context, text, comment, count), *codeInScope == "es");
}

QString Language::QtCatalogue::translate(const char *context, const char *text, const char *comment,
                                         int count) const
{
    const QString translated = QTranslator::translate(context, text, comment, count);
    return m_language.m_isSpanish ? m_language.spanish().ofQt(translated, context) : translated;
}

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

QString Language::forLocale(const QString &localeName)
{
    return forLocales({localeName});
}

QString Language::forLocales(const QStringList &localeNames)
{
    static const QRegularExpression afterLanguage("[-_.@].*");
    const QStringList codes = available();
    for (const QString &name : localeNames) {
        QString code = name.trimmed().remove(afterLanguage).toLower();
        if (codes.contains(code))
            return code;
        // These ask for no translation, whatever comes after them.
        if (code == "c" || code == "posix")
            break;
    }
    return "en";
}

QString Language::forSystem()
{
    return forLocales(systemLocaleNames());
}

QString Language::nativeName(const QString &code)
{
    QTranslator translator;
    if (!translator.load(translationOf(code)))
        return code;
    //: The name of the language of this translation, in that language.
    constexpr auto name = QT_TRANSLATE_NOOP("Language", "English");
    const QString translated = translator.translate("Language", name);
    return translated.isEmpty() ? name : translated;
}

void Language::setCode(const QString &code)
{
    if (code == m_code)
        return;
    m_code = code;
    QLocale::setDefault(localeFor(code));
    install();
}

void Language::setSpanish(Spanish spanish)
{
    if (m_spanish.exchange(spanish) != spanish && m_isSpanish)
        install();
}

void Language::install()
{
    QCoreApplication::removeTranslator(&m_ours);
    QCoreApplication::removeTranslator(&m_qts);
    m_isSpanish = m_code == "es";
    // windeployqt merges Qt's catalogues into one, under the second name.
    const QString folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (m_qts.load("qtbase_" + m_code, folder) || m_qts.load("qt_" + m_code, folder))
        QCoreApplication::installTranslator(&m_qts);
    if (m_ours.load(translationOf(m_code)))
        QCoreApplication::installTranslator(&m_ours);
    emit changed();
}

} // namespace sobremesa
