#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <array>
#include <vector>

namespace sobremesa {

/// A JSON value from outside. Each getter gives what was asked for, or throws an Error that
/// names the place, such as "setup.enemies[2].kind".
class JsonReader
{
    Q_DECLARE_TR_FUNCTIONS(JsonReader)

public:
    explicit JsonReader(QJsonValue value, QString place = {});

    /// A file's top-level object, in any usual encoding.
    static JsonReader parse(const QByteArray &bytes);

    [[nodiscard]] JsonReader operator[](const char *key) const;
    [[nodiscard]] bool isPresent() const { return !m_value.isUndefined() && !m_value.isNull(); }

    [[nodiscard]] QJsonObject object() const;
    [[nodiscard]] QJsonArray array(qsizetype fewest, qsizetype most) const;
    [[nodiscard]] std::vector<JsonReader> items(qsizetype fewest, qsizetype most) const;
    [[nodiscard]] QString text(qsizetype longest = 200) const;
    [[nodiscard]] double number() const;
    [[nodiscard]] qint64 integer64(qint64 lowest, qint64 highest) const;
    [[nodiscard]] int integer(int lowest, int highest) const;
    /// False when absent.
    [[nodiscard]] bool flag() const;

    /// The enumerator whose id, in a list in the enumeration's order, is this text.
    template <typename Enum, std::size_t count>
    [[nodiscard]] Enum oneOf(const std::array<const char *, count> &ids) const
    {
        return static_cast<Enum>(indexIn({ids.begin(), ids.end()}));
    }

private:
    [[nodiscard]] qsizetype indexIn(const QStringList &ids) const;
    void requirePresent() const;

    QJsonValue m_value;
    QString m_place;
};

/// The id of an enumerator, from a list in the enumeration's order.
template <typename Enum, std::size_t count>
QString idOf(Enum value, const std::array<const char *, count> &ids)
{
    return ids.at(static_cast<std::size_t>(value));
}

} // namespace sobremesa
