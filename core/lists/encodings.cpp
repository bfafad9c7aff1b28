#include "core/lists/encodings.h"

#include <QStringDecoder>

namespace sobremesa {
namespace {

/// From 0x80. Qt decodes these only when it is built with ICU, which Windows kits are not.
QStringView upperHalfOf(Encoding encoding)
{
    if (encoding == Encoding::Mac)
        return u"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü"
               u"†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
               u"¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ"
               u"‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
    if (encoding == Encoding::Dos)
        return u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
               u"áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
               u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀"
               u"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
    return u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ"
           u"\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿"
           u"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
           u"àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";
}

bool isUtf8(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    return !decoder.hasError() && !text.isNull();
}

/// Two or three old letters can pass for UTF-8 by chance, but then seldom for a Latin letter.
bool isPastedUtf8(QByteArrayView run)
{
    const auto lead = static_cast<quint8>(run.front());
    const bool isLikely = run.size() > 3 || (lead >= 0xC2 && lead <= 0xC5) || lead == 0xCC ||
                          lead == 0xE2 || lead == 0xEF;
    return run.size() > 1 && isLikely && isUtf8(run);
}

QString fromOld(QByteArrayView bytes, Encoding encoding, bool keepsUtf8)
{
    const QStringView upper = upperHalfOf(encoding);
    const auto isHigh = [](char byte) { return static_cast<quint8>(byte) >= 0x80; };
    QString text;
    text.reserve(bytes.size());
    for (const char *next = bytes.begin(); next != bytes.end();) {
        const char *high = std::find_if(next, bytes.end(), isHigh);
        text += QLatin1String(next, high);
        next = std::find_if_not(high, bytes.end(), isHigh);
        if (keepsUtf8 && high != next && isPastedUtf8({high, next})) {
            text += QString::fromUtf8(high, next - high);
            continue;
        }
        for (; high != next; ++high)
            text += upper[static_cast<quint8>(*high) - 0x80];
    }
    return text;
}

/// How well a character that is not ASCII suits its place in a list of names.
int suitability(QChar before, QChar character, QChar after)
{
    if (character == u'’')
        return before.isLetter() && after.isUpper() ? 4 : 1;
    if (character == QChar::Nbsp)
        return after.isLower() ? -1 : 3;
    if (QStringView(u"º°ª").contains(character))
        return after.isLower() && before.isLetter() ? -1 : 3;
    if (!character.isLetter())
        return before.isLetter() && after.isLetter() ? -4 : -1;
    const bool breaksCase = character.isUpper() ? before.isLower() : after.isUpper();
    if (breaksCase)
        return -3;
    const int startsSmall = character.isLower() && !before.isLetter() ? 2 : 0;
    if (QStringView(u"áéíóúñü").contains(character.toLower()))
        return 4 - startsSmall;
    return character == u'ƒ' || character == u'ˆ' ? -4 : 2 - startsSmall;
}

int likelihoodOf(const QString &text)
{
    int sum = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].unicode() >= 0x80)
            sum += suitability(at > 0 ? text[at - 1] : QChar(), text[at],
                               at + 1 < text.size() ? text[at + 1] : QChar());
    }
    return sum;
}

} // namespace

DecodedList decodeList(const QByteArray &bytes, std::optional<Encoding> encoding)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const bool isWide = bytes.contains('\0') || (marked && marked != QStringConverter::Utf8);
    if (bytes.isEmpty() || isWide || encoding == Encoding::Unicode || (!encoding && isUtf8(bytes)))
        return {bytes};
    if (encoding)
        return {fromOld(bytes, *encoding, false).toUtf8(), *encoding};

    const QByteArray start = bytes.left(1 << 18);
    const bool hasMacLineEnds = start.contains('\r') && !start.contains('\n');
    std::array<std::pair<int, Encoding>, 3> ranked;
    for (const Encoding old : {Encoding::Windows, Encoding::Mac, Encoding::Dos}) {
        const int bonus = old == Encoding::Mac && hasMacLineEnds ? 2 : 0;
        ranked[static_cast<int>(old) - 1] = {-likelihoodOf(fromOld(start, old, true)) - bonus, old};
    }
    std::ranges::sort(ranked);
    const auto [best, likeliest] = ranked[0];
    // Windows is by far the commonest, so another must win clearly.
    const bool isDoubtful = likeliest != Encoding::Windows && ranked[1].first - best < 4;
    return {fromOld(bytes, likeliest, true).toUtf8(), likeliest, isDoubtful};
}

} // namespace sobremesa
