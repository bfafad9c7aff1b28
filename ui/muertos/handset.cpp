#include "ui/muertos/handset.h"

#include "ui/common/theme.h"
#include "ui/muertos/art.h"
#include "ui/muertos/remarks.h"
#include "ui/muertos/wording.h"

#include <QRegularExpression>

namespace sobremesa::muertos {
namespace {

constexpr auto codeAction = "code";

/// Calls `use` with the number that was typed, or says why it is none.
template <typename Use>
Phrase withCodeIn(const PhoneAction &action, const Use &use)
{
    const auto parsed = parseCode(action.value);
    if (const auto *typo = std::get_if<Typo>(&parsed))
        return std::bind_front(Wording::typo, *typo);
    return use(std::get<Code>(parsed));
}

} // namespace

QImage PhoneParts::draw(const QString &name)
{
    constexpr int side = 72;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (name == "dead")
        art::skull(painter, image.rect());
    else if (name == "wounded")
        art::plaster(painter, image.rect());
    else if (name == "life")
        art::heart(painter, image.rect(), paint::red);
    else
        return {};
    return image;
}

void PhoneParts::addGuesses(Sheet &sheet, const Attack &attack)
{
    static const QRegularExpression afterDigit("(?<=\\d) ");
    QList<Sheet::Row> rows{{.art = QStringList(attack.lives(), "muertos/life"),
                            .figure = Wording::lives(attack.lives())}};
    for (const Attempt &attempt : attack.attempts) {
        const Counts counts = attempt.counts.value_or(Counts{});
        rows.append({.tiles = attempt.guess.text(),
                     .art = QStringList(counts.muertos, "muertos/dead") +
                            QStringList(counts.heridos, "muertos/wounded"),
                     // On a narrow phone, each count stays on one line.
                     .text = Wording::counts(attempt.counts).replace(afterDigit, "\u00A0"),
                     .standsOut = attempt.isHit()});
    }
    sheet.addRows(rows);
}

void PhoneParts::addKeypad(Sheet &sheet, bool canSend, const Attack *attack)
{
    const bool isSecret = attack == nullptr;
    QStringList tried;
    for (const Attempt &attempt : isSecret ? Attempts() : attack->attempts)
        tried.append(attempt.guess.text());
    sheet.addKeypad(
        {.send = {isSecret ? tr("Hide it") : tr("Try it"), canSend ? codeAction : "", true},
         .erase = tr("Erase"),
         .label = isSecret ? tr("Secret for your rival") : tr("Your guess"),
         .isMasked = isSecret,
         .ofRepeat = Remarks::repeatedDigit(),
         .ofTried = Remarks::repeatedGuess(),
         .tried = tried});
}

void PhoneParts::addSecret(Sheet &sheet, Code secret)
{
    sheet.addRows({{.tiles = secret.text(), .figure = tr("Your secret"), .standsOut = true}});
}

void MuertosHandset::describe(Sheet &sheet) const
{
    const bool isChoosing = view().phase == Phase::ChoosingSecrets;
    sheet.heading = isDue() ? tr("Your turn") : tr("%1 is to play").arg(nameOf(view().turn));
    if (isChoosing) {
        sheet.detail = isDue() ? tr("Type the secret that your rival must find.")
                               : tr("Your secret is being chosen.");
        if (isDue())
            PhoneParts::addKeypad(sheet, true, nullptr);
        return;
    }
    PhoneParts::addGuesses(sheet, view().attacks[seat().index]);
    if (view().ending) {
        PhoneParts::addSecret(sheet, view().ending->secrets[seat().index]);
        return;
    }
    if (isDue() && std::ranges::any_of(view().attacks, &Attack::solved))
        sheet.detail = tr("Your rival has it. One last guess to draw!");
    m_pad.addTo(sheet, client());
    PhoneParts::addKeypad(sheet, isDue(), &view().attacks[seat().index]);
}

Phrase MuertosHandset::act(const PhoneAction &action)
{
    if (m_pad.act(action, client()))
        return {};
    return withCodeIn(action, [&](Code code) {
        const bool isSecret = view().phase == Phase::ChoosingSecrets;
        return send(isSecret ? Command(ChooseSecret{code}) : Guess{code}, action, Wording::refusal);
    });
}

void ContestHandset::describe(Sheet &sheet) const
{
    const contest::View &now = view();
    sheet.heading = tr("Round %L1 of %L2").arg(now.round).arg(now.options.rounds);
    if (seat().index >= std::ssize(now.players))
        return;
    const contest::Progress &own = now.players[seat().index];
    if (now.phase != contest::Phase::Playing) {
        const QString place =
            tr("Place %L1 of %L2").arg(now.placeOf(seat())).arg(now.players.size());
        sheet.detail =
            tr("This round cost you %L1. Your total: %L2.").arg(own.cost()).arg(own.total);
        sheet.heading = place;
    } else if (own.isDone()) {
        sheet.detail = own.hasFound ? tr("You found it! Wait for the others.")
                                    : tr("Your seven lives are gone. Wait for the others.");
    }
    PhoneParts::addGuesses(sheet, now.attack);
    if (now.secret && !own.hasFound)
        PhoneParts::addSecret(sheet, *now.secret);
    if (isDue()) {
        m_pad.addTo(sheet, client());
        PhoneParts::addKeypad(sheet, true, &now.attack);
    }
}

Phrase ContestHandset::act(const PhoneAction &action)
{
    if (m_pad.act(action, client()))
        return {};
    return withCodeIn(action, [&](Code code) { return send(Guess{code}, action); });
}

bool ContestHandset::follow()
{
    bool isNews = false;
    for (const contest::Event &event : client().events()) {
        isNews = isNews || event.kind != contest::Event::Kind::Guessed || event.seat == seat();
        // Its notes were about another secret.
        if (event.kind == contest::Event::Kind::RoundBegan &&
            readPad(client().notes(), seat()) != Pad{})
            client().setNotes(withPad({}, seat(), {}));
    }
    return isNews;
}

} // namespace sobremesa::muertos
