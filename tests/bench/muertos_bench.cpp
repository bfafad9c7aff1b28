// The solver of Muertos y Heridos: how fast it answers, and how well each computer level plays.
#include "core/muertos/computer.h"
#include "core/muertos/rules.h"
#include "core/muertos/solver.h"
#include "tests/bench/timing.h"
#include "tests/core/muertos/codes.h"

#include <cstdio>
#include <functional>

namespace sobremesa::muertos {
namespace {

using Guesser = std::function<Code(const Attempts &)>;

void printTimings(const char *name, const bench::Timings &timings)
{
    std::printf("%-34s median %6.2f ms, slowest %6.2f ms\n", name, timings.median(),
                timings.percentile(100));
}

void timeAnswers()
{
    Random random(1);
    const Guesser blind = [&](const Attempts &) { return random.pick(allSecrets()); };
    bench::Timings loading;
    loading.measure([] { suggestGuess({}); });
    printTimings("loading the strategy", loading);
    for (int guesses = 1; guesses <= 4; ++guesses) {
        bench::Timings timings;
        for (int position = 0; position < 500; ++position) {
            const Attempts attempts = test::playOut(random.pick(allSecrets()), blind, guesses);
            timings.measure([&] { oneStepGuess(attempts); });
        }
        printTimings(qPrintable(QString("one step, after %1 random guesses").arg(guesses)),
                     timings);
    }
    bench::Timings reviews;
    for (int game = 0; game < 200; ++game) {
        const Code secret = random.pick(allSecrets());
        const Attempts attempts = test::playOut(secret, blind, startingLives);
        reviews.measure([&] { review(attempts, secret); });
    }
    printTimings("review of seven random guesses", reviews);
}

void measureStrength(const char *name, const Guesser &guesser)
{
    int found = 0;
    qsizetype guesses = 0;
    for (const Code secret : allSecrets()) {
        const Attempts attempts = test::playOut(secret, guesser, startingLives);
        found += attempts.back().isHit() ? 1 : 0;
        guesses += attempts.back().isHit() ? std::ssize(attempts) : 0;
    }
    std::printf("%-10s finds %4d of %d secrets, in %.3f guesses each\n", name, found, secretCount,
                static_cast<double>(guesses) / found);
}

void runMuertosBench()
{
    timeAnswers();
    Random random(2);
    for (const Level level : {Level::Forgetful, Level::Consistent, Level::Perfect}) {
        measureStrength(levelIds.at(static_cast<int>(level)), [&](const Attempts &attempts) {
            return computerGuess(level, attempts, {}, Random(random.next()));
        });
    }
    measureStrength("one step", [](const Attempts &attempts) {
        return attempts.empty() ? allSecrets().front() : oneStepGuess(attempts);
    });
}

} // namespace
} // namespace sobremesa::muertos

int main()
{
    sobremesa::muertos::runMuertosBench();
}
