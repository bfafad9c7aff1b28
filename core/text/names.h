#pragma once

#include <QStringList>

namespace sobremesa {

constexpr int longestName = 80; ///< In Unicode code points.

/// A new name as it is stored: NFC, trimmed, with single spaces and nothing invisible.
/// Throws Error if it is no name.
QString cleanName(const QString &typed);

/// A name from a record or a database, which may be older than some of cleanName()'s rules.
/// Any name that was ever stored comes back unchanged. Throws Error if it cannot have been one.
QString storedName(const QString &stored);

/// A name for showing among other text, whose order it then cannot change, even if it is elided.
/// An ordinary left-to-right name is unchanged. Never for storing, comparing, JSON or CSV.
QString isolated(const QString &name);

/// Equal for names that differ only in case or spacing. Accents count: Peña is not Pena.
QString nameKey(const QString &name);

/// For searching, where "pena" should find Peña.
QString searchKey(const QString &text);

/// Finds texts that have all of its words, in any order and whatever their case and accents.
class Search
{
public:
    explicit Search(const QString &typed = {});

    [[nodiscard]] bool finds(const QString &text) const;

private:
    QStringList m_words;
};

} // namespace sobremesa
