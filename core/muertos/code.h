#pragma once

#include "core/match/random.h"

#include <QString>

#include <array>
#include <variant>

namespace sobremesa::muertos {

constexpr int codeLength = 4;

/// Four digits. A guess may repeat one; a secret never does.
struct Code {
    std::array<std::uint8_t, codeLength> digits{};

    [[nodiscard]] bool hasRepeat() const;
    [[nodiscard]] QString text() const;
    bool operator==(const Code &) const = default;
};

/// Why some input is no code.
enum class Typo : std::uint8_t { TooShort, TooLong, NotDigits };

/// Spaces around or between the digits are ignored.
std::variant<Code, Typo> parseCode(QStringView text);

/// Uniform over the 5,040 secrets.
Code drawSecret(Random &random);

struct Counts {
    int muertos = 0;
    int heridos = 0;

    bool operator==(const Counts &) const = default;
};

/// Nothing for a guess with a repeat, which earns no counts.
std::optional<Counts> score(Code secret, Code guess);

} // namespace sobremesa::muertos
