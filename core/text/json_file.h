#pragma once

#include "core/text/json_reader.h"
#include "core/text/json_survey.h"

namespace sobremesa {

/// A file's top-level object, in any usual encoding. One list in it may be too long to hold as
/// JSON values: it is empty in root(), and its items come one at a time.
class JsonFile
{
public:
    /// Throws Error.
    explicit JsonFile(const QByteArray &bytes, QStringView longList = {});

    [[nodiscard]] JsonReader root() const { return JsonReader(m_root); }

    /// An item that is not text is given as empty.
    void forEachInLongList(const std::function<void(QStringView)> &use) const;

private:
    QString m_text;
    JsonSurvey::Span m_longList;
    QJsonObject m_root;
};

} // namespace sobremesa
