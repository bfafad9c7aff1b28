#pragma once

#include <QtGlobal>

#include <array>

namespace sobremesa::monopolio::checker {

enum class Fairness : std::uint8_t {
    TooFew,
    Fair,
    FlatSums, ///< As from one draw between 2 and 12.
    UnevenSums,
    UnevenFaces,
    LinkedDice, ///< Doubles are too common, or too rare.
    UnevenRentDie,
    CopiedRentDie,
};
inline constexpr auto fairnessIds =
    std::array{"too_few",      "fair",        "flat_sums",       "uneven_sums",
               "uneven_faces", "linked_dice", "uneven_rent_die", "copied_rent_die"};

constexpr bool isDoubtful(Fairness fairness)
{
    return fairness > Fairness::Fair;
}

/// Counts a ledger's dice. Fair ones are doubted in about 2 ledgers of 1,000, whatever their
/// length.
class DiceCount
{
public:
    /// What no die can show is left out, so 0 stands for what the ledger does not tell.
    void add(qint64 die1, qint64 die2, qint64 sum, qint64 rentDie);

    [[nodiscard]] Fairness verdict() const;

private:
    std::array<qint64, 11> m_sums{};
    std::array<qint64, 6> m_faces{};
    std::array<qint64, 6> m_rentFaces{};
    qint64 m_doubles = 0;
    qint64 m_rentsWithDice = 0;
    std::array<qint64, 2> m_copies{}; ///< Rent dice that equal the first die, and the second.
};

} // namespace sobremesa::monopolio::checker
