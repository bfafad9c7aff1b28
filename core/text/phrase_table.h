#pragma once

#include <QHash>
#include <QRegularExpression>

namespace sobremesa {

/// Changes the wording of a language, phrase by phrase. docs/architecture.md has the format.
class PhraseTable
{
public:
    explicit PhraseTable(const QString &rules);

    /// The context is that of a translation, or the name of a help page.
    [[nodiscard]] QString applied(const QString &text, const QString &context) const;

private:
    struct Rule {
        QString to;
        QStringList contexts; ///< None, for all.
    };

    QHash<QString, Rule> m_rules;
    QRegularExpression m_any;
};

} // namespace sobremesa
