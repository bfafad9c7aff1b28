#include "ui/viuda/handset.h"

#include "core/viuda/evaluator.h"
#include "core/viuda/reading.h"
#include "core/viuda/risk.h"
#include "ui/viuda/badges.h"
#include "ui/viuda/narrator.h"
#include "ui/viuda/prompt.h"
#include "ui/viuda/settings.h"
#include "ui/viuda/wording.h"

namespace sobremesa::viuda {
namespace {

QString artName(Face face, const DeckStyle &style)
{
    if (!face)
        return "back";
    return face->text() + (face->rank() == style.wild ? "-wild" : "") +
           (style.isJumbo ? "-jumbo" : "") + (style.fourColours ? "-4" : "");
}

} // namespace

QImage ViudaHandset::draw(const QString &name)
{
    const Face face = parseCard(name.section(u'-', 0, 0));
    const DeckStyle style{face && !face->isJoker() && name.contains("-wild") ? Wild(face->rank())
                                                                             : Wild(),
                          name.endsWith("-4"), name.contains("-jumbo")};
    if (name != artName(face, style))
        return {};
    QImage image((cardUnits * 2).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintCard(painter, image.rect(), face, style);
    return image;
}

Scene ViudaHandset::scene() const
{
    const Beat beat = view().table.isPlaying() ? Beat::Playing : Beat::HandsOrdered;
    return {view(),
            client().seen(),
            {.homeSeat = seat(), .nearSeat = seat(), .showsNearHand = true, .beat = beat},
            {},
            true};
}

Sheet::Card ViudaHandset::cardOf(Face face, const QString &name) const
{
    const DeckStyle style{view().table.wild(), fourColourDeck.isOn(preferences()),
                          jumboIndices.isOn(preferences())};
    return {"viuda/" + artName(face, style), name};
}

QList<Sheet::Card> ViudaHandset::cardsOf(const Hand &hand, bool areChoosable) const
{
    QList<Sheet::Card> cards;
    for (int place = 0; place < handSize; ++place) {
        const Card card = hand[place];
        Sheet::Card &shown = cards.emplace_back(cardOf(
            card, view().middle == hand ? Wording::capitalised(Wording::card(card))
                                        : Wording::cardIn(hand, place, view().table.wild())));
        if (areChoosable) {
            shown.action = "choose " + card.text();
            shown.isChosen = m_choice.has(card);
        }
    }
    return cards;
}

void ViudaHandset::describe(Sheet &sheet) const
{
    const Scene now = scene();
    const Prompt prompt = isDue() ? Prompt::forMover(now, m_choice.swap(), names())
                                  : Prompt::forOnlookers(now, names());
    sheet.heading = prompt.heading;
    sheet.detail = prompt.detail;
    const Table &table = view().table;
    sheet.title += " · " + tr("%n chip(s)", nullptr, table.chips[seat().index]);
    if (now.showdown) {
        describeShowdown(sheet, *now.showdown);
    } else if (view().hand) {
        if (!isDue())
            sheet.detail =
                Narrator(names(), table.setup).tell(client().seen().events.back()).join(u'\n');
        describePlay(sheet, arranged(*view().hand, table.wild()));
    } else {
        sheet.addText(tr("You have no chips left. Watch the rest on the big screen."));
    }
}

void ViudaHandset::describePlay(Sheet &sheet, const Hand &hand) const
{
    const Table &table = view().table;
    const bool canChoose = table.phase == Phase::FaceUp && table.knocker != seat();
    const QString middle = tr("The widow") + " · " + Badges::wildText(table);
    if (view().middle)
        sheet.addCards(middle, cardsOf(*view().middle, canChoose));
    else
        sheet.addCards(middle, QList<Sheet::Card>(handSize, cardOf({}, tr("Face-down card"))),
                       true);

    const auto nameOfHand = [&](const Hand &cards) {
        return Wording::hand(strengthOf(cards, table.wild()));
    };
    sheet.addCards(tr("Your hand: %1").arg(nameOfHand(hand)), cardsOf(hand, canChoose));
    if (const auto swap = m_choice.swap()) {
        const Hand after = arranged(swapped(hand, swap->give, swap->take), table.wild());
        const QString result = tr("After the swap: %1").arg(nameOfHand(after));
        sheet.addCards(result, cardsOf(after, false), true);
        // A small screen may have no room for the cards.
        if (isDue())
            sheet.detail = result;
    }
    if (Badges::hasPot(table.setup))
        sheet.addText(Badges::potText(table));
    offerStandIn(sheet);
    if (m_doubtedKnock && isDue()) {
        const Prompt question = Prompt::forRashKnock();
        sheet.heading = question.heading;
        sheet.detail = question.detail;
        // The way out takes the place of the button just tapped, in case the tap was a double one.
        sheet.addButtons({{tr("Knock anyway"), "sure"}, {tr("No, go back"), "back", true}});
    } else if (!isAway()) {
        sheet.addButtons(buttons());
    }
}

QList<Sheet::Button> ViudaHandset::buttons() const
{
    const Table &table = view().table;
    QList<Sheet::Button> all;
    const auto add = [&](const QString &text, const Command &command, bool isReady = true) {
        const bool isAllowed = isDue() && isReady && !check(table, command);
        all.append({text, isAllowed ? notation(command) : QString(), all.isEmpty()});
    };
    const auto chosen = m_choice.swap();
    if (table.phase == Phase::FaceDown) {
        add(tr("Take the widow"), TakeWidow{});
        add(tr("Pass"), Pass{});
        if (table.setup.knockFaceDown)
            add(tr("Knock"), Knock{});
        return all;
    }
    Swap swap = chosen.value_or(Swap{});
    add(tr("Swap"), swap, chosen.has_value());
    swap.thenKnock = true;
    if (table.setup.knockAfterSwap)
        add(tr("Swap and knock"), swap, chosen.has_value());
    if (table.setup.wholeHandSwap)
        add(tr("Swap all five"), SwapAll{});
    if (table.setup.wholeHandSwap && table.setup.knockAfterSwap)
        add(tr("Swap all and knock"), SwapAll{true});
    add(tr("Pass"), Pass{});
    add(tr("Knock"), Knock{});
    return all;
}

void ViudaHandset::describeShowdown(Sheet &sheet, const Showdown &showdown) const
{
    if (const auto &own = showdown.seats[seat().index]) {
        sheet.addCards(tr("Your hand: %1").arg(Wording::hand(own->strength)),
                       cardsOf(arranged(own->hand, view().table.wild()), false));
    }
    QList<Sheet::Row> rows;
    for (const Seat shown : bestFirst(showdown)) {
        rows.append(
            {.text = nameOf(shown) + ": " + Wording::hand(showdown.seats[shown.index]->strength),
             .figure = showdown.seats[shown.index]->lostChip
                           ? "−1"
                           : (showdown.seats[shown.index]->savedByLife ? "♥" : ""),
             .standsOut = shown == seat()});
    }
    sheet.addRows(rows);
    if (view().table.phase == Phase::Showdown && view().hand && isAway())
        offerStandIn(sheet);
    else if (view().table.phase == Phase::Showdown)
        sheet.addButtons({{tr("Next round"), notation(Deal{}), true}});
}

Phrase ViudaHandset::act(const PhoneAction &action)
{
    const auto doubted = std::exchange(m_doubtedKnock, std::nullopt);
    if (doubted && action.name == "sure")
        return send(*doubted, action, Wording::refusal);
    if (action.name == "back" || takeStandInAction(action))
        return {};
    if (const auto command = parseCommand(action.name)) {
        const bool isOffered =
            std::ranges::count(buttons(), action.name, &Sheet::Button::action) > 0;
        if (!isOffered || action.moveNumber != client().moveNumber() ||
            !knockWarning.isOn(preferences()) ||
            !isRashKnock(view(), client().seen().memory, *command))
            return send(*command, action, Wording::refusal);
        m_doubtedKnock = command;
        return {};
    }
    const Face card = action.name.startsWith("choose ") ? parseCard(action.name.sliced(7)) : Face();
    const auto holdsCard = [&](const std::optional<Hand> &hand) {
        return card && hand && holds(*hand, *card);
    };
    if (!holdsCard(view().hand) && !holdsCard(view().middle))
        return objectionTo(Verdict::Stale);
    Face &half = holdsCard(view().hand) ? m_choice.give : m_choice.take;
    half = half == card ? Face() : card;
    return {};
}

bool ViudaHandset::follow()
{
    const Scene now = scene();
    m_choice.carryOver(now, now);
    m_doubtedKnock.reset();
    return true;
}

} // namespace sobremesa::viuda
