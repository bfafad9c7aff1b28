#pragma once

#include <QString>

#include <array>
#include <optional>

namespace sobremesa {

enum class Encoding : std::uint8_t { Unicode, Windows, Mac, Dos };
inline constexpr auto encodingIds = std::array{"unicode", "windows", "mac", "dos"};

struct DecodedList {
    /// Unchanged if it was Unicode, or is not text; and otherwise in UTF-8.
    QByteArray bytes;
    Encoding encoding = Encoding::Unicode;
    /// Another encoding makes other names of it, which look almost as likely.
    bool isDoubtful = false;
};

/// With no encoding given, the one in which its letters look most like names. Parts that are in
/// UTF-8, as when one list was pasted into another, are then kept as they are.
DecodedList decodeList(const QByteArray &bytes, std::optional<Encoding> encoding = {});

} // namespace sobremesa
