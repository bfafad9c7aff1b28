#include "core/match/share.h"

#include <cmath>

namespace sobremesa {

Share Share::of(qint64 count, qint64 total)
{
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(total);
    const double share = static_cast<double>(count) / n;
    const double centre = (share * n + z * z / 2) / (n + z * z);
    const double half = z * std::sqrt(share * (1 - share) * n + z * z / 4) / (n + z * z);
    return {share, count == 0 ? 0 : centre - half, count == total ? 1 : centre + half};
}

} // namespace sobremesa
