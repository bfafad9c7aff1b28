#include "core/workbook/xml_part.h"

#include "core/workbook/zip_file.h"

#include <utility>

namespace sobremesa {
namespace {

QStringView withoutPrefix(QStringView name)
{
    return name.sliced(name.indexOf(u':') + 1);
}

/// No spreadsheet writes what would make Qt's parser slow: entities of its own, or a tag with
/// hundreds of attributes. Nor UTF-16, which would hide them from this search.
void requirePlainXml(const QByteArray &bytes)
{
    constexpr int mostTags = 1'500'000;
    constexpr int mostAttributes = 100;
    int tags = 0;
    int attributes = 0;
    int attributesBefore = 0;
    char previous = 0;
    for (const char byte : bytes) {
        if (byte == '<') {
            ++tags;
            attributesBefore += std::exchange(attributes, 0);
        }
        attributes += previous == '=' && (byte == '"' || byte == '\'') ? 1 : 0;
        if (byte == 0 || attributes > mostAttributes)
            ZipFile::refuseAsDamaged();
        previous = static_cast<unsigned char>(byte) <= ' ' ? previous : byte;
    }
    if (bytes.contains("<!DOCTYPE"))
        ZipFile::refuseAsDamaged();
    if (std::max(tags, attributesBefore) > mostTags)
        throw Error(
            ZipFile::tr("A part of the workbook has more tags or attributes than the limit of %L1.")
                .arg(mostTags));
}

} // namespace

XmlPart::XmlPart(const QByteArray &bytes, Headway &headway)
    : m_reader(bytes), m_headway(headway), m_size(bytes.size())
{
    requirePlainXml(bytes);
    m_reader.setNamespaceProcessing(false);
}

bool XmlPart::next()
{
    m_headway.report(m_reader.characterOffset(), m_size);
    constexpr int deepest = 200;
    m_reader.readNext();
    m_depth +=
        static_cast<int>(m_reader.isStartElement()) - static_cast<int>(m_reader.isEndElement());
    if (m_reader.hasError() || m_depth > deepest)
        ZipFile::refuseAsDamaged();
    return !m_reader.atEnd();
}

void XmlPart::skip()
{
    const int depth = m_depth;
    while (m_depth >= depth && next()) {
    }
}

bool XmlPart::isNamed(QStringView name) const
{
    return withoutPrefix(m_reader.qualifiedName()) == name;
}

QString XmlPart::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute &attribute : m_reader.attributes()) {
        if (withoutPrefix(attribute.qualifiedName()) == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace sobremesa
