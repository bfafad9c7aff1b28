#include "core/muertos/strategy.h"

#include "core/muertos/relabelling.h"

#include <QFile>
#include <QHash>

namespace sobremesa::muertos {
namespace {

/// The guess that follows each run of answers, written as "01 12 ".
using Guesses = QHash<QString, Code>;

struct Position {
    Code guess;
    std::array<std::uint16_t, Counts::indexCount> next{}; ///< 0 where no secret leads on.
};

/// Each line is the answers so far, and then the guess to make.
Guesses readGuesses()
{
    QFile file(":/muertos/strategy.txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The strategy of Muertos y Heridos was not linked in.");
    Guesses guesses;
    for (const QString &line : QString(file.readAll()).split(u'\n', Qt::SkipEmptyParts))
        guesses[line.chopped(codeLength)] = std::get<Code>(parseCode(line.right(codeLength)));
    return guesses;
}

void addPosition(std::vector<Position> &tree, const Guesses &guesses, const QString &answers,
                 const std::vector<Code> &possible)
{
    // The file leaves out positions of one or two secrets, which are guessed in turn.
    const Code guess = guesses.value(answers, possible.front());
    const std::size_t here = tree.size();
    tree.push_back({guess});
    std::array<std::vector<Code>, Counts::indexCount> parts;
    for (const Code secret : possible)
        parts[score(secret, guess).value_or(Counts{}).index()].push_back(secret);
    for (const std::vector<Code> &part : parts) {
        if (part.empty() || part.front() == guess)
            continue;
        const Counts counts = score(part.front(), guess).value_or(Counts{});
        tree[here].next[counts.index()] = static_cast<std::uint16_t>(tree.size());
        addPosition(tree, guesses, answers + counts.text() + u' ', part);
    }
}

const std::vector<Position> &strategyTree()
{
    static const std::vector<Position> tree = [] {
        std::vector<Position> positions;
        addPosition(positions, readGuesses(), {}, allSecrets());
        return positions;
    }();
    return tree;
}

} // namespace

std::optional<Code> optimalGuess(const Attempts &attempts)
{
    const std::vector<Position> &tree = strategyTree();
    std::vector<Code> planned;
    std::vector<Code> made;
    std::size_t position = 0;
    for (const Attempt &attempt : attempts) {
        if (!attempt.counts)
            continue;
        planned.push_back(tree[position].guess);
        made.push_back(attempt.guess);
        position = tree[position].next[attempt.counts->index()];
        if (position == 0)
            return std::nullopt;
    }
    const auto relabellings = Relabelling::between(planned, made);
    if (relabellings.empty())
        return std::nullopt;
    return relabellings.front()(tree[position].guess);
}

} // namespace sobremesa::muertos
