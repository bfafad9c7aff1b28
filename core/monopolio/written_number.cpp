#include "core/monopolio/written_number.h"

#include <QVarLengthArray>

#include <algorithm>
#include <charconv>
#include <string_view>

namespace sobremesa::monopolio {
namespace {

using Signs = QVarLengthArray<char, 32>;

bool isPadding(QChar character)
{
    return character == u'$' || character.isSpace();
}

bool areDigits(std::string_view text)
{
    return !text.empty() &&
           std::ranges::all_of(text, [](char sign) { return sign >= '0' && sign <= '9'; });
}

bool isPoint(char sign)
{
    return sign == '.' || sign == ',';
}

std::optional<qint64> valueOf(std::string_view digits)
{
    qint64 value = 0;
    const char *end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, value);
    return failure == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// Of 15 digits at most, which is all that a spreadsheet keeps.
std::optional<qint64> fromScientific(std::string_view mantissa, std::string_view exponent)
{
    constexpr std::size_t mostDecimals = 14;
    if (exponent.starts_with('+'))
        exponent.remove_prefix(1);
    if (!areDigits(mantissa.substr(0, 1)) || !areDigits(exponent) || exponent.size() > 2)
        return std::nullopt;
    const auto places = static_cast<std::size_t>(valueOf(exponent).value_or(0));
    const std::string_view decimals = mantissa.substr(std::min<std::size_t>(mantissa.size(), 2));
    if (mantissa.size() > 1 && !(isPoint(mantissa[1]) && areDigits(decimals)))
        return std::nullopt;
    if (places > mostDecimals || decimals.size() > mostDecimals ||
        decimals.find_first_not_of('0', places) != std::string_view::npos)
        return std::nullopt;
    qint64 value = mantissa.front() - '0';
    for (std::size_t place = 0; place < places; ++place)
        value = 10 * value + (place < decimals.size() ? decimals[place] - '0' : 0);
    return value;
}

/// One to three digits, and then threes with a mark before each.
std::optional<qint64> fromGrouped(std::string_view text)
{
    constexpr std::size_t groupLength = 4;
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    if ((text.size() - first) % groupLength == 0 || text[first] == '0')
        return std::nullopt;
    Signs digits;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i < first || (text.size() - i) % groupLength != 0)
            digits.append(text[i]);
        else if (!isPoint(text[i]) && text[i] != '\'')
            return std::nullopt;
    }
    return valueOf({digits.begin(), digits.end()});
}

} // namespace

std::optional<qint64> writtenNumber(QStringView text)
{
    Signs signs;
    for (const QChar character : text) {
        if (!isPadding(character))
            signs.append(character == u'’' ? '\'' : character.toLatin1());
    }
    std::string_view rest(signs.begin(), signs.end());
    if (const auto plain = valueOf(rest))
        return plain;
    const auto isE = [](char sign) { return sign == 'e' || sign == 'E'; };
    if (const std::size_t e = std::ranges::find_if(rest, isE) - rest.begin(); e < rest.size())
        return fromScientific(rest.substr(0, e), rest.substr(e + 1));

    if (rest.starts_with('+'))
        rest.remove_prefix(1);
    for (const std::string_view noCents : {".0", ",0", ".00", ",00"}) {
        if (rest.ends_with(noCents)) {
            rest.remove_suffix(noCents.size());
            break;
        }
    }
    const auto ungrouped = valueOf(rest);
    return ungrouped ? ungrouped : fromGrouped(rest);
}

bool saysNothing(QStringView text)
{
    return std::all_of(text.begin(), text.end(), [](QChar each) {
        return isPadding(each) || each == u'-' || each == u'–' || each == u'—';
    });
}

} // namespace sobremesa::monopolio
