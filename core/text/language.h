#pragma once

#include <QLocale>
#include <QObject>
#include <QTranslator>

namespace sobremesa {

/// Swaps the program's translator, Qt's own and the default locale together.
class Language : public QObject
{
    Q_OBJECT

public:
    /// The codes that have a translation, such as "en" and "es".
    static QStringList available();

    /// The code for a system locale such as "es_MX": its language if available, or else "en".
    static QString forLocale(const QString &localeName);
    /// The first of these, in order of preference, that is available, or else "en".
    static QString forLocales(const QStringList &localeNames);
    static QString forSystem();

    /// "Español", "English": what someone who reads only that language looks for.
    static QString nativeName(const QString &code);

    [[nodiscard]] QString code() const { return m_code; }
    void setCode(const QString &code);

signals:
    void changed();

private:
    QString m_code;
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace sobremesa
