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

} // namespace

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

Options Progress::withCampaign(Options chosen) const
{
    const QStringList words = value(campaignKey(chosen)).split(u' ');
    chosen.startScore = std::clamp(words.value(0).toInt(), 0, highestStartScore);
    chosen.wholeCampaign = chosen.level == 1 || words.value(1) == "whole";
    return chosen;
}

void Progress::keepCampaign(const Options &next)
{
    const auto worth = [](const Options &options) {
        return std::pair(options.wholeCampaign, options.startScore);
    };
    if (worth(next) > worth(withCampaign(next))) {
        setValue(campaignKey(next),
                 QString::number(next.startScore) + (next.wholeCampaign ? " whole" : ""));
    }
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
    if (withCampaign(view.options) == view.options)
        setValue(campaignKey(view.options), {});
    if (view.isFlawless() && !hasMedal(view.options.level))
        setValue("medals", value("medals") + QString::number(view.options.level));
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
