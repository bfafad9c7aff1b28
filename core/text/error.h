#pragma once

#include <QString>

#include <stdexcept>

namespace sobremesa {

/// Input or storage that cannot be used. The message is translated and names the cause.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Someone's text made fit for a one-line message: short, and with no line breaks.
inline QString excerpt(const QString &text)
{
    constexpr qsizetype longest = 40;
    const QString start = text.left(longest).simplified();
    return text.size() > longest ? start + u'…' : start;
}

} // namespace sobremesa
