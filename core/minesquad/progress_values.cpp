#include "core/minesquad/progress_values.h"

#include <QStringList>

namespace sobremesa::minesquad {

QString joinProgress(const QString &key, const QString &earlier, const QString &later)
{
    if (key == "reached")
        return earlier.toInt() > later.toInt() ? earlier : later;
    if (key == "medals" || key == "lessons") {
        const QString between = key == "medals" ? "" : " ";
        QStringList all = (earlier + between + later).split(between, Qt::SkipEmptyParts);
        all.removeDuplicates();
        return all.join(between);
    }
    // A campaign is a score, and perhaps the word "whole". It is emptied once it has been played.
    const auto worth = [](const QString &campaign) {
        return std::pair(campaign.endsWith("whole"), campaign.section(u' ', 0, 0).toInt());
    };
    if (key.startsWith("campaign_") && !later.isEmpty() && worth(earlier) > worth(later))
        return earlier;
    return later;
}

} // namespace sobremesa::minesquad
