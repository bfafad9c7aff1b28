#pragma once

#include "core/match/random.h"

#include <QString>

#include <array>
#include <variant>
#include <vector>

namespace sobremesa::muertos {

constexpr int codeLength = 4;
constexpr int digitCount = 10;
constexpr int secretCount = 10 * 9 * 8 * 7;

/// Four digits. A guess may repeat one; a secret never does.
struct Code {
    std::array<std::uint8_t, codeLength> digits{};

    /// A bit for each digit that it has.
    [[nodiscard]] unsigned digitSet() const;
    [[nodiscard]] bool hasRepeat() const;
    [[nodiscard]] QString text() const;
    bool operator==(const Code &) const = default;
};

/// Why some input is no code.
enum class Typo : std::uint8_t { TooShort, TooLong, NotDigits };

/// Spaces around or between the digits are ignored.
std::variant<Code, Typo> parseCode(QStringView text);

/// In ascending order.
const std::vector<Code> &allSecrets();

/// The same, with those that repeat a digit.
std::vector<Code> allCodes();

/// Uniform over the 5,040 secrets.
Code drawSecret(Random &random);

struct Counts {
    int muertos = 0;
    int heridos = 0;

    static constexpr int indexCount = 14;

    /// Possible counts, numbered from 0 by the dead and then the wounded. A hit is the last.
    [[nodiscard]] constexpr int index() const
    {
        constexpr std::array firstWithDead{0, 5, 9, 12, 13};
        return firstWithDead[muertos] + heridos;
    }
    /// Two digits, as parseCounts() reads them.
    [[nodiscard]] QString text() const;
    /// Whether any guess can earn them. With three dead, the fourth has no other place to be in.
    [[nodiscard]] bool arePossible() const;
    bool operator==(const Counts &) const = default;
};

/// Two digits: the dead, then the wounded. They need not be possible.
std::optional<Counts> parseCounts(QStringView text);

/// Nothing for a guess with a repeat, which earns no counts.
std::optional<Counts> score(Code secret, Code guess);

struct Attempt {
    Code guess;
    std::optional<Counts> counts; ///< Nothing for a repeated digit.

    [[nodiscard]] bool isHit() const { return counts && counts->muertos == codeLength; }
    /// Whether that secret would have given these counts.
    [[nodiscard]] bool allows(Code secret) const { return score(secret, guess) == counts; }
    bool operator==(const Attempt &) const = default;
};
using Attempts = std::vector<Attempt>;

/// The secrets that all the attempts allow, in ascending order.
std::vector<Code> possibleSecrets(const Attempts &attempts);

/// The first attempt which shows that this is not the secret.
std::optional<int> firstAgainst(const Attempts &attempts, Code secret);

} // namespace sobremesa::muertos
