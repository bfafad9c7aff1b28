#include "core/viuda/card.h"

#include "core/text/error.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace sobremesa::viuda {
namespace {

struct Cards {
    Q_DECLARE_TR_FUNCTIONS(Cards)
};

constexpr QStringView rankLetters = u"23456789TJQKA";
constexpr QStringView suitLetters = u"cdhs";

} // namespace

QString Card::text() const
{
    if (isJoker())
        return u'X' + QString::number(index() - deckSize + 1);
    return QString(rankLetters[static_cast<int>(rank())]) + suitLetters[static_cast<int>(suit())];
}

std::optional<Rank> parseRank(QStringView text)
{
    if (text == u"10")
        return Rank::Ten;
    const qsizetype index = text.size() == 1 ? rankLetters.indexOf(text.front().toUpper()) : -1;
    return index < 0 ? std::nullopt : std::optional(static_cast<Rank>(index));
}

std::optional<Card> parseCard(QStringView text)
{
    if (text.isEmpty())
        return std::nullopt;
    if (text.size() == 2 && text[0].toUpper() == u'X' && (text[1] == u'1' || text[1] == u'2'))
        return Card(deckSize + text[1].digitValue() - 1);
    const auto rank = parseRank(text.chopped(1));
    const qsizetype suit = suitLetters.indexOf(text.back().toLower());
    if (!rank || suit < 0)
        return std::nullopt;
    return Card(*rank, static_cast<Suit>(suit));
}

Hand parseHand(const QString &text)
{
    static const QRegularExpression separators(R"([\s\p{Z},;]+)");
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    QList<Card> cards;
    for (const QString &word : words) {
        const auto card = parseCard(word);
        if (!card) {
            throw Error(Cards::tr("“%1” is not a card. Write a rank and a suit, as in Ah or 7c.")
                            .arg(excerpt(word)));
        }
        if (cards.contains(*card))
            throw Error(Cards::tr("The card %1 appears twice.").arg(card->text()));
        cards.append(*card);
    }
    if (cards.size() != handSize)
        throw Error(Cards::tr("A hand has five cards, not %1.").arg(cards.size()));
    Hand hand;
    std::copy(cards.cbegin(), cards.cend(), hand.begin());
    return hand;
}

} // namespace sobremesa::viuda
