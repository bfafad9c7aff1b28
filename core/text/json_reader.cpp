#include "core/text/json_reader.h"

#include "core/text/error.h"
#include "core/text/json_file.h"

namespace sobremesa {

JsonReader::JsonReader(QJsonValue value, QString place)
    : m_value(std::move(value)), m_place(std::move(place))
{}

JsonReader JsonReader::parse(const QByteArray &bytes)
{
    return JsonFile(bytes).root();
}

JsonReader JsonReader::operator[](const char *key) const
{
    return JsonReader(object().value(QLatin1String(key)),
                      m_place.isEmpty() ? QString(key) : m_place + u'.' + key);
}

void JsonReader::requirePresent() const
{
    if (!isPresent())
        throw Error(tr("“%1” is missing.").arg(m_place));
}

QJsonObject JsonReader::object() const
{
    requirePresent();
    if (!m_value.isObject())
        throw Error(tr("“%1” must be an object.").arg(m_place));
    return m_value.toObject();
}

QJsonArray JsonReader::array(qsizetype fewest, qsizetype most) const
{
    requirePresent();
    QJsonArray list = m_value.toArray();
    if (m_value.isArray() && list.size() >= fewest && list.size() <= most)
        return list;
    if (fewest == most)
        throw Error(tr("“%1” must be a list of length %2.").arg(m_place).arg(most));
    throw Error(tr("“%1” must be a list of %2 to %3 items.").arg(m_place).arg(fewest).arg(most));
}

std::vector<JsonReader> JsonReader::items(qsizetype fewest, qsizetype most) const
{
    std::vector<JsonReader> readers;
    for (const auto &item : array(fewest, most))
        readers.emplace_back(item, QString("%1[%2]").arg(m_place).arg(readers.size()));
    return readers;
}

QString JsonReader::text(qsizetype longest) const
{
    requirePresent();
    if (!m_value.isString() || m_value.toString().size() > longest)
        throw Error(tr("“%1” must be text, of length %2 at most.").arg(m_place).arg(longest));
    return m_value.toString();
}

double JsonReader::number() const
{
    requirePresent();
    if (!m_value.isDouble())
        throw Error(tr("“%1” must be a number.").arg(m_place));
    return m_value.toDouble();
}

qint64 JsonReader::integer64(qint64 lowest, qint64 highest) const
{
    requirePresent();
    const qint64 value = m_value.toInteger(0);
    const bool whole = value == m_value.toInteger(1);
    if (!whole || value < lowest || value > highest) {
        throw Error(
            tr("“%1” must be a whole number from %2 to %3.").arg(m_place).arg(lowest).arg(highest));
    }
    return value;
}

int JsonReader::integer(int lowest, int highest) const
{
    return static_cast<int>(integer64(lowest, highest));
}

bool JsonReader::flag() const
{
    if (isPresent() && !m_value.isBool())
        throw Error(tr("“%1” must be true or false.").arg(m_place));
    return m_value.toBool();
}

qsizetype JsonReader::indexIn(const QStringList &ids) const
{
    const qsizetype index = ids.indexOf(text());
    if (index < 0)
        throw Error(tr("“%1” must be one of: %2.").arg(m_place, ids.join(", ")));
    return index;
}

} // namespace sobremesa
