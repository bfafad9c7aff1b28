#include "core/monopolio/negocios/game.h"

#include "core/monopolio/negocios/match.h"

namespace sobremesa::monopolio::negocios {

QJsonObject setupJson()
{
    return {{"rules", modeId}};
}

bool isNegocios(const Record &record)
{
    return record.setup["rules"] == modeId;
}

Rules::State Rules::start(const Setup & /*setup*/, Seed seed)
{
    return {negocios::start(seed)};
}

Rules::Seen Rules::seenAtFirst(const State &state)
{
    return {History(state.view.balances)};
}

bool Rules::isDue(const State &state, Seat seat)
{
    return state.view.phase == Phase::Playing && state.view.turn == seat;
}

std::optional<Refusal> Rules::play(State &state, Seat /*seat*/, Move move,
                                   std::vector<Event> &events)
{
    return negocios::play(state, move, [&](const auto &event) { events.emplace_back(event); });
}

std::optional<Placing> Rules::result(const State &state, const Seen & /*seen*/)
{
    std::optional<Placing> placing = placingOf(state.view);
    // Under a key of its own, so that no best is measured against a game of chance.
    for (int seat = 0; placing && seat < playerCount; ++seat)
        placing->results[seat].figures.insert("cash", state.view.balances[seat]);
    return placing;
}

std::vector<Move> Rules::legalCommands(const View &view, std::optional<Seat> seat)
{
    return seat == view.turn ? legalMoves(view) : std::vector<Move>();
}

View Rules::viewFor(const State &state, Viewer /*viewer*/)
{
    return state.view;
}

void Rules::shuffleHidden(State &state, Viewer /*viewer*/, Random &random)
{
    state.dice = Random(random.next());
}

QString Rules::notation(Move move)
{
    return QString(move.spends ? "leave %1 buy" : "leave %1").arg(move.spareDie);
}

std::optional<Move> Rules::parse(const QString &text)
{
    const Move move{text.mid(qstrlen("leave "), 1).toInt(), text.endsWith("buy")};
    return notation(move) == text ? std::optional(move) : std::nullopt;
}

Bot<Rules> Rules::bot(const BotOrder &order)
{
    constexpr int pause = 1100;
    const auto *named = std::ranges::find(levelIds, order.level);
    const Level level =
        named == levelIds.end() ? Level::Normal : static_cast<Level>(named - levelIds.begin());
    return {[level](const View &view, const Seen &, Random random) {
                return chooseMove(level, view, random);
            },
            Effort::Slight, pause};
}

Bot<Rules, std::optional<Hint>> Rules::adviser()
{
    return {[](const View &view, const Seen &, Random) { return std::optional(hintFor(view)); }};
}

} // namespace sobremesa::monopolio::negocios

template class sobremesa::Host<sobremesa::monopolio::negocios::Rules>;
