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

/// Someone's text made fit for a one-line message: short, with no line breaks, and with nothing
/// that could command a terminal or reorder the words around it.
inline QString excerpt(const QString &text)
{
    constexpr qsizetype longest = 40;
    QString start = text.left(longest).simplified();
    start.removeIf([](QChar character) {
        const char16_t code = character.unicode();
        return character.category() == QChar::Other_Control || (code >= 0x202A && code <= 0x202E) ||
               (code >= 0x2066 && code <= 0x2069);
    });
    return text.size() > longest ? start + u'…' : start;
}

} // namespace sobremesa
