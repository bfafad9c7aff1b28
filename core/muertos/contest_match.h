#pragma once

#include "core/match/host.h"
#include "core/muertos/contest.h"

namespace sobremesa::muertos::contest {

struct Rules::State {
    View table; ///< An onlooker's.
    int seats = 0;
    Random deck;
    std::vector<Code> secrets;
    std::vector<Attack> attacks;

    bool operator==(const State &) const = default;
};

} // namespace sobremesa::muertos::contest

extern template class sobremesa::Host<sobremesa::muertos::contest::Rules>;

namespace sobremesa::muertos::contest {

class ContestMatch : public Host<Rules>
{
public:
    explicit ContestMatch(const Record &record) : Host(record) {}

    /// Those who came late are there from the start.
    [[nodiscard]] std::optional<QJsonObject> nextSetup() const override;
};

} // namespace sobremesa::muertos::contest
