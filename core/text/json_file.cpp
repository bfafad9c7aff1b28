#include "core/text/json_file.h"

#include "core/text/error.h"
#include "core/text/files.h"

#include <QJsonDocument>

namespace sobremesa {
namespace {

QString textOfJson(const QByteArray &bytes)
{
    auto text = decodeText(bytes);
    if (!text)
        throw Error(QCoreApplication::translate("JsonReader", "The file is not text."));
    return std::move(*text);
}

} // namespace

JsonFile::JsonFile(const QByteArray &bytes, QStringView longList)
    : m_text(textOfJson(bytes)), m_longList(JsonSurvey(m_text).check(longList))
{
    const auto [first, length] = m_longList;
    QByteArray rest = QStringView(m_text).first(first).toUtf8();
    rest += QStringView(m_text).sliced(first + length).toUtf8();
    QJsonParseError failure{};
    m_root = QJsonDocument::fromJson(rest, &failure).object();
    if (failure.error != QJsonParseError::NoError) {
        // Only a malformed number gets this far, and the offset is just past its beginning.
        const qsizetype position = QString::fromUtf8(rest.constData(), failure.offset).size() - 1;
        JsonSurvey(m_text).failAt(position < first ? std::max<qsizetype>(position, 0)
                                                   : position + length);
    }
}

void JsonFile::forEachInLongList(const std::function<void(QStringView)> &use) const
{
    if (m_longList.length > 0)
        JsonSurvey(m_text).forEachText(m_longList, use);
}

} // namespace sobremesa
