#pragma once

#include "core/text/headway.h"

#include <QXmlStreamReader>

namespace sobremesa {

/// One XML part of a workbook, read by local names. Throws Error.
class XmlPart
{
public:
    XmlPart(const QByteArray &bytes, Headway &headway);

    /// To the next start tag, end tag or text. False at the end.
    bool next();
    [[nodiscard]] bool starts(QStringView name) const
    {
        return m_reader.isStartElement() && isNamed(name);
    }
    [[nodiscard]] bool ends(QStringView name) const
    {
        return m_reader.isEndElement() && isNamed(name);
    }
    /// Empty at a tag.
    [[nodiscard]] QStringView text() const
    {
        return m_reader.isCharacters() ? m_reader.text() : QStringView();
    }
    [[nodiscard]] QString attribute(QStringView name) const;
    /// To the end of the element that has just started.
    void skip();

private:
    [[nodiscard]] bool isNamed(QStringView name) const;

    QXmlStreamReader m_reader;
    Headway &m_headway;
    qsizetype m_size;
    int m_depth = 0;
};

} // namespace sobremesa
