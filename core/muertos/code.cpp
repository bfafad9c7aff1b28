#include "core/muertos/code.h"

#include <bit>

namespace sobremesa::muertos {
namespace {

unsigned digitSet(Code code)
{
    unsigned set = 0;
    for (const std::uint8_t digit : code.digits)
        set |= 1U << digit;
    return set;
}

} // namespace

bool Code::hasRepeat() const
{
    return std::popcount(digitSet(*this)) < codeLength;
}

QString Code::text() const
{
    QString written;
    for (const std::uint8_t digit : digits)
        written += QChar(u'0' + digit);
    return written;
}

std::variant<Code, Typo> parseCode(QStringView text)
{
    Code code;
    qsizetype count = 0;
    for (const QChar character : text) {
        if (character.isSpace())
            continue;
        if (!character.isDigit())
            return Typo::NotDigits;
        if (count < codeLength)
            code.digits[count] = static_cast<std::uint8_t>(character.digitValue());
        ++count;
    }
    if (count != codeLength)
        return count < codeLength ? Typo::TooShort : Typo::TooLong;
    return code;
}

Code drawSecret(Random &random)
{
    std::array<std::uint8_t, 10> digits{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    return {{digits[0], digits[1], digits[2], digits[3]}};
}

std::optional<Counts> score(Code secret, Code guess)
{
    if (guess.hasRepeat())
        return std::nullopt;
    int muertos = 0;
    for (int place = 0; place < codeLength; ++place)
        muertos += secret.digits[place] == guess.digits[place] ? 1 : 0;
    return Counts{muertos, std::popcount(digitSet(secret) & digitSet(guess)) - muertos};
}

} // namespace sobremesa::muertos
