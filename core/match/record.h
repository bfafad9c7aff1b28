#pragma once

#include "core/match/random.h"
#include "core/match/result.h"

#include <QJsonObject>

#include <optional>

namespace sobremesa {

/// A match's commands in the game's own notation. Repeats are counted, not stored.
class CommandList
{
public:
    struct Run {
        QString command;
        int times = 1;

        bool operator==(const Run &) const = default;
    };

    void append(const QString &command, int times = 1);

    [[nodiscard]] const QList<Run> &runs() const { return m_runs; }
    /// With repeats counted.
    [[nodiscard]] int size() const { return m_size; }

    bool operator==(const CommandList &) const = default;

private:
    QList<Run> m_runs;
    int m_size = 0;
};

/// All that a match is. docs/data.md describes its file.
struct Record {
    QString game;
    int rulesVersion = 1;
    QString id;
    Seed seed = 0;
    bool chosenSeed = false;
    bool assisted = false;
    QList<Participant> seats;
    QJsonObject setup;
    CommandList commands;
    QJsonObject notes;
    std::optional<Result> result;
    /// The people who have had help, while there are others who have not.
    QList<Seat> assistedSeats;

    bool operator==(const Record &) const = default;
};

} // namespace sobremesa
