#include "core/text/invisibles.h"

#include <QList>

#include <algorithm>
#include <span>

namespace sobremesa {
namespace {

using Codes = std::span<const uint>;

constexpr uint nonJoiner = 0x200C;
constexpr uint joiner = 0x200D;
constexpr uint textStyle = 0xFE0E;
constexpr uint emojiStyle = 0xFE0F;
constexpr uint keycap = 0x20E3;
constexpr uint blackFlag = 0x1F3F4;
constexpr uint endOfTags = 0xE007F;

constexpr bool within(uint code, uint first, uint last)
{
    return code >= first && code <= last;
}

/// Hangul's fillers, Braille's blank, and other letters and symbols that have no ink.
bool isBlank(uint code)
{
    return within(code, 0x115F, 0x1160) || code == 0x2800 || code == 0x3164 || code == 0xFFA0 ||
           code == 0xFFFC || within(code, 0x13441, 0x13442) || code == 0x16FE4 || code == 0x1D159;
}

bool isSelector(uint code)
{
    return within(code, 0xFE00, 0xFE0F) || within(code, 0xE0100, 0xE01EF);
}

bool isMongolianSelector(uint code)
{
    return within(code, 0x180B, 0x180F);
}

/// The format characters, and the rest of Unicode's Default_Ignorable_Code_Point.
bool drawsNothing(uint code)
{
    return QChar::category(char32_t{code}) == QChar::Other_Format || isSelector(code) ||
           isMongolianSelector(code) || code == 0x034F || within(code, 0x17B4, 0x17B5) ||
           code == 0x2065 || within(code, 0xFFF0, 0xFFF8) || within(code, 0xE0000, 0xE0FFF);
}

/// Generous, since each year brings emoji that Qt does not know yet.
bool mayBeEmoji(uint code)
{
    return within(code, 0x1F000, 0x1FAFF) || within(code, 0x2194, 0x27BF) ||
           within(code, 0x2934, 0x2935) || within(code, 0x2B05, 0x2B55) ||
           QStringView(u"©®‼⁉™ℹ〰〽㊗㊙").contains(QChar(code > 0xFFFF ? 0 : code));
}

bool isVirama(uint code)
{
    constexpr int viramaClass = 9;
    return QChar::combiningClass(char32_t{code}) == viramaClass;
}

/// Whether the first letter, past any vowel signs, joins on the side in question.
template <typename Iterator>
bool joins(const Iterator &first, const Iterator &last, QChar::JoiningType oneSided)
{
    const auto letter =
        std::find_if(first, last, [](uint code) { return !QChar::isMark(char32_t{code}); });
    const auto type = letter == last ? QChar::Joining_None : QChar::joiningType(char32_t{*letter});
    return type == QChar::Joining_Dual || type == oneSided;
}

/// Whether a character that draws nothing changes how those around it are drawn.
bool shapes(Codes before, uint code, Codes after)
{
    if (before.empty())
        return false;
    const uint previous = before.back();
    const uint next = after.empty() ? 0 : after.front();
    if (code == joiner && (mayBeEmoji(previous) || previous == emojiStyle))
        return mayBeEmoji(next);
    if (drawsNothing(previous))
        return false;
    if (code == joiner || code == nonJoiner) {
        if (isVirama(previous) || (isVirama(next) && QChar::isLetter(char32_t{previous})))
            return true;
        // In Persian, one parts two letters that would join; the other joins one to nothing.
        return joins(before.rbegin(), before.rend(), QChar::Joining_Left) &&
               joins(after.begin(), after.end(), QChar::Joining_Right) == (code == nonJoiner);
    }
    if (code == textStyle || code == emojiStyle)
        return mayBeEmoji(previous) || next == keycap;
    const QChar::Script script = QChar::script(char32_t{previous});
    if (isSelector(code))
        return script == QChar::Script_Han || script == QChar::Script_Myanmar;
    return isMongolianSelector(code) && script == QChar::Script_Mongolian;
}

/// How many of these spell the region of a flag such as Scotland's.
std::size_t lengthOfTags(Codes codes)
{
    constexpr std::size_t mostTags = 7;
    std::size_t length = 0;
    while (length < std::min(codes.size(), mostTags) && within(codes[length], 0xE0030, 0xE007A))
        ++length;
    return length > 0 && length < codes.size() && codes[length] == endOfTags ? length + 1 : 0;
}

} // namespace

QString withoutInvisibles(const QString &text)
{
    const QList<uint> list = text.toUcs4();
    std::vector<uint> kept;
    kept.reserve(list.size());
    std::size_t tagsLeft = 0;
    for (Codes rest(list.constData(), list.size()); !rest.empty();) {
        const uint code = rest.front();
        rest = rest.subspan(1);
        if (tagsLeft > 0 || !drawsNothing(code) || shapes(kept, code, rest))
            kept.push_back(isBlank(code) ? u' ' : code);
        tagsLeft = code == blackFlag ? lengthOfTags(rest) : tagsLeft - (tagsLeft > 0 ? 1 : 0);
    }
    QString visible;
    for (const uint code : kept)
        visible += QChar::fromUcs4(code);
    return visible;
}

} // namespace sobremesa
