#include "core/minesquad/progress.h"

#include "core/minesquad/game.h"

namespace sobremesa::minesquad {
namespace {

QString campaignKey(const Options &options)
{
    return QString("campaign_%1_%2_%3")
        .arg(modeOf(options), sapperIds[static_cast<int>(options.sapper)])
        .arg(options.level);
}

constexpr qsizetype fieldsRemembered = 200;

QString visitOf(const FreeField &field, const QString &match)
{
    return field.code() + u':' + match.left(8);
}

} // namespace

CampaignLog logOf(const View &view)
{
    const CampaignLog &earlier = view.options.earlier;
    return {earlier.levels + 1, earlier.ticks + view.tick, earlier.disarmed + view.minesDisarmed(),
            earlier.craters + view.craters,
            earlier.medals | (view.isFlawless() ? 1 << (view.options.level - 1) : 0)};
}

Progress::Progress(const Books &books, const Participant &person) : m_books(books), m_person(person)
{}

QString Progress::value(const QString &key) const
{
    return m_person.player != noPlayer ? m_books.players.value(m_person.player, "minesquad/" + key)
                                       : m_books.local.note("minesquad/guest_" + key);
}

void Progress::setValue(const QString &key, const QString &value)
{
    // Anyone else comes from an opened file, and is nobody on this computer.
    if (m_person.player != noPlayer)
        m_books.players.setValue(m_person.player, "minesquad/" + key, value);
    else if (m_person.kind == Participant::Kind::Guest)
        m_books.local.setNote("minesquad/guest_" + key, value);
}

int Progress::highestLevel() const
{
    return std::clamp(value("reached").toInt(), 1, levelCount);
}

int Progress::currentLevel() const
{
    return std::clamp(value("level").toInt(), 1, highestLevel());
}

bool Progress::hasMedal(int level) const
{
    return value("medals").contains(QString::number(level));
}

Options Progress::withOwnCampaign(Options chosen) const
{
    const QStringList words = value(campaignKey(chosen)).split(u' ');
    chosen.startScore = std::clamp(words.value(0).toInt(), 0, highestStartScore);
    chosen.wholeCampaign = chosen.level == 1 || words.last() == "whole";
    chosen.earlier =
        chosen.rulesVersion > 1 ? CampaignLog::fromText(words.value(1)) : CampaignLog();
    return chosen;
}

Options Progress::withCampaign(Options chosen) const
{
    const Options own = withOwnCampaign(chosen);
    chosen.rulesVersion = 1;
    const Options older = withOwnCampaign(chosen);
    return own.startScore == 0 && older.startScore > 0 ? older : own;
}

std::optional<Options> Progress::latestCampaign() const
{
    std::optional<Options> latest;
    const auto worth = [key = value("latest")](const Options &options) {
        return std::tuple(campaignKey(options) == key, options.level, options.startScore);
    };
    for (Options options : everyWayToPlay(latestRules)) {
        for (options.level = 2; options.level <= highestLevel(); ++options.level) {
            const Options waiting = withCampaign(options);
            if (waiting.startScore > 0 && (!latest || worth(waiting) > worth(*latest)))
                latest = waiting;
        }
    }
    return latest;
}

void Progress::keepCampaign(const Options &next)
{
    const auto worth = [](const Options &options) {
        return std::pair(options.wholeCampaign, options.startScore);
    };
    if (worth(next) > worth(withOwnCampaign(next))) {
        setValue(campaignKey(next),
                 QString::number(next.startScore) +
                     (next.earlier.levels > 0 ? u' ' + next.earlier.text() : "") +
                     (next.wholeCampaign ? " whole" : ""));
    }
    setValue("latest", campaignKey(next));
}

void Progress::record(const View &view, const std::optional<Options> &next)
{
    setValue("level", QString::number(next ? next->level : 1));
    if (view.status != Status::Cleared)
        return;
    if (next) {
        keepCampaign(*next);
        setValue("reached", QString::number(std::max(next->level, highestLevel())));
    }
    const Options waiting = withOwnCampaign(view.options);
    if (waiting.startScore == view.options.startScore &&
        waiting.wholeCampaign == view.options.wholeCampaign)
        setValue(campaignKey(view.options), {});
    if (view.isFlawless() && !hasMedal(view.options.level))
        setValue("medals", value("medals") + QString::number(view.options.level));
}

int Progress::bestScore(const Options &options) const
{
    qint64 best = value("best_" + modeOf(options)).toInt();
    if (m_person.player != noPlayer) {
        for (const SeatResult &result :
             m_books.players.results(m_person.player, Rules::id, modeOf(options)))
            best = std::max(best, result.figures.value(scoreFigure(options)));
    }
    return static_cast<int>(best);
}

/// A player's results have theirs.
void Progress::noteScore(const View &view)
{
    const Options &options = view.options;
    if (m_person.player == noPlayer && (options.wholeCampaign || options.freeField) &&
        view.score > bestScore(options))
        setValue("best_" + modeOf(options), QString::number(view.score));
}

bool Progress::hasSeen(const FreeField &field, const QString &match) const
{
    const QString seen = value("fields");
    return seen.contains(field.code()) && !seen.split(u' ').contains(visitOf(field, match));
}

void Progress::noteSeen(const FreeField &field, const QString &match)
{
    QStringList visits = value("fields").split(u' ', Qt::SkipEmptyParts);
    if (!visits.filter(field.code()).isEmpty())
        return;
    visits.prepend(visitOf(field, match));
    setValue("fields", visits.mid(0, fieldsRemembered).join(u' '));
}

bool Progress::hasLearnt(const char *lesson) const
{
    return value("lessons").split(u' ').contains(lesson);
}

void Progress::learn(const char *lesson)
{
    if (!hasLearnt(lesson))
        setValue("lessons", (value("lessons") + u' ' + lesson).trimmed());
}

} // namespace sobremesa::minesquad
