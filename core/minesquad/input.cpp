#include "core/minesquad/input.h"

#include "core/text/json_reader.h"

#include <QHash>

namespace sobremesa::minesquad {
namespace {

constexpr std::array directionIds{"u", "r", "d", "l"};
constexpr std::array actionIds{"press", "turn", "plant", "beacon", "fire"};

/// There are only 75, and a replay reads one for every tick.
QHash<QString, Input> everyInput()
{
    std::vector<std::optional<Action>> actions{std::nullopt, Action{Action::Kind::Beacon},
                                               Action{Action::Kind::Fire}};
    std::vector<std::optional<Direction>> holds{std::nullopt};
    for (const Direction direction : directions) {
        holds.emplace_back(direction);
        for (const auto kind : {Action::Kind::Press, Action::Kind::Turn, Action::Kind::Plant})
            actions.emplace_back(Action{kind, direction});
    }
    QHash<QString, Input> inputs;
    for (const auto held : holds) {
        for (const auto action : actions)
            inputs.insert(notation({held, action}), {held, action});
    }
    return inputs;
}

} // namespace

QString notation(const Input &input)
{
    QString text = input.held ? idOf(*input.held, directionIds) : QStringLiteral("-");
    if (input.action)
        text += u' ' + idOf(input.action->kind, actionIds);
    if (input.action && input.action->kind <= Action::Kind::Plant)
        text += u' ' + idOf(input.action->direction, directionIds);
    return text;
}

std::optional<Input> parseInput(const QString &text)
{
    static const QHash<QString, Input> inputs = everyInput();
    const auto found = inputs.constFind(text);
    return found == inputs.cend() ? std::nullopt : std::optional(*found);
}

} // namespace sobremesa::minesquad
