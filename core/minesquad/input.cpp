#include "core/minesquad/input.h"

#include "core/text/json_reader.h"

#include <QHash>

namespace sobremesa::minesquad {
namespace {

constexpr std::array directionIds{"u", "r", "d", "l"};
constexpr std::array actionIds{"press", "turn", "plant", "beacon", "fire"};

QString spelled(const Input &input)
{
    QString text = input.held ? idOf(*input.held, directionIds) : QStringLiteral("-");
    if (input.action)
        text += u' ' + idOf(input.action->kind, actionIds);
    if (input.action && input.action->kind <= Action::Kind::Plant)
        text += u' ' + idOf(input.action->direction, directionIds);
    return text;
}

/// There are only 75, and a replay reads and writes one for every tick.
struct Spellings {
    QHash<QString, Input> inputs;
    /// By what is held, if anything; the kind of action, if any; and its direction.
    std::array<std::array<std::array<QString, directions.size()>, actionIds.size() + 1>,
               directions.size() + 1>
        texts;

    static auto &textOf(auto &spellings, const Input &input)
    {
        const Action action = input.action.value_or(Action{});
        return spellings.texts[input.held ? 1 + static_cast<int>(*input.held) : 0]
                              [input.action ? 1 + static_cast<int>(action.kind) : 0]
                              [static_cast<int>(action.direction)];
    }
};

Spellings everySpelling()
{
    std::vector<std::optional<Action>> actions{std::nullopt};
    std::vector<std::optional<Direction>> holds{std::nullopt};
    for (const Direction direction : directions) {
        holds.emplace_back(direction);
        for (std::size_t kind = 0; kind < actionIds.size(); ++kind)
            actions.emplace_back(Action{static_cast<Action::Kind>(kind), direction});
    }
    Spellings all;
    for (const auto held : holds) {
        for (const auto action : actions) {
            const Input input{held, action};
            const QString &text = Spellings::textOf(all, input) = spelled(input);
            if (!all.inputs.contains(text))
                all.inputs.insert(text, input);
        }
    }
    return all;
}

const Spellings &spellings()
{
    static const Spellings all = everySpelling();
    return all;
}

} // namespace

QString notation(const Input &input)
{
    return Spellings::textOf(spellings(), input);
}

std::optional<Input> parseInput(const QString &text)
{
    const QHash<QString, Input> &inputs = spellings().inputs;
    const auto found = inputs.constFind(text);
    return found == inputs.cend() ? std::nullopt : std::optional(*found);
}

} // namespace sobremesa::minesquad
