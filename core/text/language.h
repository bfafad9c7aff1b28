#pragma once

#include "core/text/spanish.h"

#include <QLocale>
#include <QObject>
#include <QTranslator>

#include <atomic>
#include <map>

namespace sobremesa {

/// Swaps the program's translator, Qt's own and the default locale together.
class Language : public QObject
{
    Q_OBJECT

public:
    /// While it lives, this thread's texts are in that language, and the program's stays as it is.
    class Scope
    {
    public:
        explicit Scope(QString code);
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        QString m_code;
        const QString *m_outer;
    };
    /// Empty outside any Scope.
    static QString scopedCode();
    /// The default one, or inside a Scope, that of its language.
    static QLocale locale();

    /// The codes that have a translation, such as "en" and "es".
    static QStringList available();

    /// The code for a system locale such as "es_MX": its language if available, or else "en".
    static QString forLocale(const QString &localeName);
    /// The first of these, in order of preference, that is available, or else "en".
    static QString forLocales(const QStringList &localeNames);
    static QString forSystem();
    /// In order of preference.
    static QStringList systemLocaleNames();

    /// "Español", "English": what someone who reads only that language looks for.
    static QString nativeName(const QString &code);

    [[nodiscard]] QString code() const { return m_code; }
    void setCode(const QString &code);

    /// Wherever Spanish is spoken: on phones too, whatever the program's language.
    [[nodiscard]] Spanish spanish() const { return m_spanish; }
    void setSpanish(Spanish spanish);

signals:
    void changed();

private:
    /// Ours for the program's language, and any other for a Scope.
    class Catalogues : public QTranslator
    {
    public:
        explicit Catalogues(const Language &language) : m_language(language) {}

        [[nodiscard]] QString translate(const char *context, const char *text, const char *comment,
                                        int count) const override;
        [[nodiscard]] bool isEmpty() const override { return false; }

    private:
        const Language &m_language;
        /// Only the thread that serves the phones comes here.
        mutable std::map<QString, QTranslator> m_others;
    };

    class QtCatalogue : public QTranslator
    {
    public:
        explicit QtCatalogue(const Language &language) : m_language(language) {}

        [[nodiscard]] QString translate(const char *context, const char *text, const char *comment,
                                        int count) const override;

    private:
        const Language &m_language;
    };

    void install();

    QString m_code;
    // Any thread may be translating.
    std::atomic<bool> m_isSpanish = false;
    std::atomic<Spanish> m_spanish{Spanish()};
    Catalogues m_ours{*this};
    QtCatalogue m_qts{*this};
};

} // namespace sobremesa
