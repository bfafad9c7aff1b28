#include "core/muertos/computer.h"

#include "core/muertos/solver.h"

#include <algorithm>

namespace sobremesa::muertos {
namespace {

Code forgetfulGuess(const Attempts &attempts, Random &random)
{
    const auto remembered = std::min<std::ptrdiff_t>(std::ssize(attempts), forgetfulMemory);
    std::vector<Code> possible = possibleSecrets({attempts.end() - remembered, attempts.end()});
    // Forgetting an answer looks human; making the very same guess again looks broken.
    for (const Attempt &attempt : attempts) {
        if (!attempt.isHit())
            std::erase(possible, attempt.guess);
    }
    return random.pick(possible);
}

Code perfectGuess(Attempts attempts, const Relabelling &disguise)
{
    const Relabelling back = disguise.inverse();
    for (Attempt &attempt : attempts)
        attempt.guess = back(attempt.guess);
    return disguise(suggestGuess(attempts));
}

} // namespace

Code computerGuess(Level level, const Attempts &attempts, const Relabelling &disguise,
                   Random random)
{
    if (level == Level::Forgetful)
        return forgetfulGuess(attempts, random);
    if (level == Level::Consistent)
        return random.pick(possibleSecrets(attempts));
    return perfectGuess(attempts, disguise);
}

} // namespace sobremesa::muertos
