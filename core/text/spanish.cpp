#include "core/text/spanish.h"

#include "core/text/files.h"
#include "core/text/language.h"
#include "core/text/phrase_table.h"

namespace sobremesa {
namespace {

PhraseTable overlay(const QString &name)
{
    return PhraseTable(QString::fromUtf8(readFile(":/overlays/" + name + ".txt", 1)));
}

} // namespace

Spanish Spanish::chosen(const QVariant &region, const QVariant &hands)
{
    const QString id = region.toString();
    return {id == "spain" || (id != "america" && areOfSpain(Language::systemLocaleNames())),
            hands.toBool()};
}

bool Spanish::areOfSpain(const QStringList &localeNames)
{
    static const QRegularExpression spanishOf("^es(?:[-_]Latn)?[-_]([A-Z]{2}|\\d{3})\\b");
    for (const QString &name : localeNames) {
        if (const auto match = spanishOf.match(name); match.hasMatch())
            return match.captured(1) == "ES";
    }
    return false;
}

QString Spanish::of(QString text, const QString &context) const
{
    if (hasPokerHands) {
        static const PhraseTable hands = overlay("poker_hands");
        text = hands.applied(text, context);
    }
    if (isOfSpain) {
        static const PhraseTable spain = overlay("spain");
        text = spain.applied(text, context);
    }
    return text;
}

QString Spanish::ofQt(const QString &text, const QString &context) const
{
    if (isOfSpain || text.isEmpty())
        return text;
    static const PhraseTable america = overlay("qt_america");
    return america.applied(text, context);
}

} // namespace sobremesa
