#include "ui/shell/window/match_files.h"

#include "core/match/record_json.h"
#include "core/storage/restoring.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"

#include <QDateTime>
#include <QPointer>

namespace sobremesa {

void MatchFiles::chooseToOpen(QWidget *parent, const std::function<void(const QString &)> &use)
{
    Dialogs::chooseFileToOpen(
        parent, tr("Open a match"),
        tr("Sobremesa matches and data (*.sobremesa *.json *.%1)").arg(restoring::rescueSuffix),
        use);
}

void MatchFiles::chooseToSave(QWidget *parent, const QString &game,
                              const std::function<void(const QString &)> &write)
{
    const QString name =
        game + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm") + ".sobremesa";
    Dialogs::chooseFileToSave(parent, tr("Export the match"),
                              tr("Sobremesa matches (*.sobremesa *.json)"), name, write);
}

void MatchFiles::exportRecord(QWidget *parent, const Record &record)
{
    chooseToSave(parent, record.game, [=](const QString &path) {
        Exporting::write(parent, tr("The match was not exported."), path, writeRecord(record));
    });
}

void MatchFiles::exportInPlay(QWidget *parent, Match &match)
{
    if (match.isFinished()) {
        exportRecord(parent, match.record());
        return;
    }
    const auto write = [parent, match = QPointer(&match)](const QString &path) {
        if (!match)
            return;
        // The match is marked only once the file exists: a failed export gives nothing away.
        Record record = match->record();
        record.assisted = true;
        Exporting::write(parent, tr("The match was not exported."), path, writeRecord(record),
                         [match] {
                             if (match)
                                 match->markAssisted();
                         });
    };
    Dialogs::ask(parent, tr("Export this unfinished match?"),
                 tr("The file gives away its secrets, so the match will be marked as assisted and "
                    "will stay off the leaderboards."),
                 {{tr("Export"),
                   [=, game = match.record().game] { chooseToSave(parent, game, write); }, true}});
}

} // namespace sobremesa
