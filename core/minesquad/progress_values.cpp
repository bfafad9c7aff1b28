#include "core/minesquad/progress_values.h"

#include <QStringList>

namespace sobremesa::minesquad {

QString joinProgress(const QString &key, const QString &earlier, const QString &later)
{
    if (key == "reached")
        return earlier.toInt() > later.toInt() ? earlier : later;
    if (key == "medals" || key == "lessons" || key == "fields") {
        const QString between = key == "medals" ? "" : " ";
        // Fields are listed newest first, and forgotten from the end.
        const QString both =
            key == "fields" ? later + between + earlier : earlier + between + later;
        QStringList all = both.split(between, Qt::SkipEmptyParts);
        all.removeDuplicates();
        return all.join(between);
    }
    // A campaign is a score, then perhaps its log and the word "whole". It is emptied once it has
    // been played.
    const auto worth = [](const QString &campaign) {
        return std::pair(campaign.endsWith("whole"), campaign.section(u' ', 0, 0).toInt());
    };
    if (key.startsWith("campaign_") && !later.isEmpty() && worth(earlier) > worth(later))
        return earlier;
    return later;
}

} // namespace sobremesa::minesquad
