// Finds the best strategy there is, and prints it as resources/muertos/strategy.txt holds it.
#include "core/muertos/search/search.h"

#include <algorithm>
#include <ctime>
#include <iostream>

namespace sobremesa::muertos::search {
namespace {

/// The positions that each answer to this guess leads to, but for a hit.
std::vector<Attempts> following(const Attempts &attempts, Code guess)
{
    std::vector<Attempts> positions;
    for (int muertos = 0; muertos < codeLength; ++muertos) {
        for (int heridos = 0; Counts{muertos, heridos}.arePossible(); ++heridos) {
            positions.push_back(attempts);
            positions.back().push_back({guess, Counts{muertos, heridos}});
        }
    }
    return positions;
}

std::string answersOf(const Attempts &attempts)
{
    std::string answers;
    for (const Attempt &attempt : attempts)
        answers += attempt.counts.value_or(Counts{}).text().toStdString() + ' ';
    return answers;
}

void printStrategy(Search &search, const Attempts &attempts)
{
    // With one or two secrets left, nothing beats guessing them in turn.
    if (possibleSecrets(attempts).size() <= 2)
        return;
    const Code guess = search.bestGuess(attempts);
    std::cout << answersOf(attempts) << guess.text().toStdString() << '\n';
    for (const Attempts &next : following(attempts, guess))
        printStrategy(search, next);
}

void run()
{
    Search search(23);
    // All first guesses are alike, so the search falls into one part for each first answer.
    auto parts = following({}, allSecrets().front());
    std::ranges::reverse(parts); // The quick ones first.
    for (const Attempts &part : parts) {
        const int cost = search.cost(part);
        std::cerr << "after " << answersOf(part) << possibleSecrets(part).size() << " secrets cost "
                  << cost << " (" << std::clock() / CLOCKS_PER_SEC << " s)\n";
    }
    printStrategy(search, {});
    std::cerr << "in all " << search.cost({}) << " (" << std::clock() / CLOCKS_PER_SEC << " s)\n";
}

} // namespace
} // namespace sobremesa::muertos::search

int main()
{
    sobremesa::muertos::search::run();
    return std::cout.flush() ? 0 : 1;
}
