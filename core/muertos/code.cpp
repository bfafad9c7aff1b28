#include "core/muertos/code.h"

#include <algorithm>
#include <bit>

namespace sobremesa::muertos {

unsigned Code::digitSet() const
{
    unsigned set = 0;
    for (const std::uint8_t digit : digits)
        set |= 1U << digit;
    return set;
}

bool Code::hasRepeat() const
{
    return std::popcount(digitSet()) < codeLength;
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

const std::vector<Code> &allSecrets()
{
    static const std::vector<Code> secrets = [] {
        std::vector<Code> found;
        for (int number = 0; number < 10'000; ++number) {
            const auto digit = [number](int unit) {
                return static_cast<std::uint8_t>(number / unit % 10);
            };
            const Code code{{digit(1000), digit(100), digit(10), digit(1)}};
            if (!code.hasRepeat())
                found.push_back(code);
        }
        return found;
    }();
    return secrets;
}

std::vector<Code> allCodes()
{
    std::vector<Code> codes(10'000);
    for (int number = 0; number < std::ssize(codes); ++number) {
        for (int place = codeLength - 1, rest = number; place >= 0; --place, rest /= digitCount)
            codes[number].digits[place] = static_cast<std::uint8_t>(rest % digitCount);
    }
    return codes;
}

Code drawSecret(Random &random)
{
    std::array<std::uint8_t, 10> digits{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    return {{digits[0], digits[1], digits[2], digits[3]}};
}

QString Counts::text() const
{
    return QString::number(muertos) + QString::number(heridos);
}

bool Counts::arePossible() const
{
    return muertos >= 0 && heridos >= 0 && muertos + heridos <= codeLength &&
           *this != Counts{codeLength - 1, 1};
}

std::optional<Counts> parseCounts(QStringView text)
{
    if (text.size() != 2 || !text[0].isDigit() || !text[1].isDigit())
        return std::nullopt;
    return Counts{text[0].digitValue(), text[1].digitValue()};
}

std::optional<Counts> score(Code secret, Code guess)
{
    if (guess.hasRepeat())
        return std::nullopt;
    int muertos = 0;
    for (int place = 0; place < codeLength; ++place)
        muertos += secret.digits[place] == guess.digits[place] ? 1 : 0;
    return Counts{muertos, std::popcount(secret.digitSet() & guess.digitSet()) - muertos};
}

std::vector<Code> possibleSecrets(const Attempts &attempts)
{
    std::vector<Code> secrets = allSecrets();
    for (const Attempt &attempt : attempts)
        std::erase_if(secrets, [&](Code secret) { return !attempt.allows(secret); });
    return secrets;
}

std::optional<int> firstAgainst(const Attempts &attempts, Code secret)
{
    for (int index = 0; index < std::ssize(attempts); ++index) {
        if (!attempts[index].allows(secret))
            return index;
    }
    return std::nullopt;
}

} // namespace sobremesa::muertos
