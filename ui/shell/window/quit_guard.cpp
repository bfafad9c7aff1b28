#include "ui/shell/window/quit_guard.h"

#include "core/storage/restoring.h"
#include "ui/common/background.h"
#include "ui/common/dialogs.h"
#include "ui/common/exporting.h"

namespace sobremesa {

QuitGuard::QuitGuard(const Services &services, QWidget &window)
    : QObject(&window), m_services(services), m_window(window)
{}

/// Settings that are only on their way to the disk are not at stake.
Unsaved QuitGuard::atStake() const
{
    return m_services.preferences.writer().problem().isEmpty() ? m_services.store.unsaved()
                                                               : m_services.unsaved();
}

bool QuitGuard::mayClose()
{
    if (m_isSettled || atStake().isEmpty())
        return true;
    if (!std::exchange(m_isTrying, true)) {
        m_services.store.ask(
            this, &Clerk::writeWaiting, [this] { decide({}); },
            [this](const Error &error) { decide(error.message()); }, Store::Deadline::Soon);
    }
    return false;
}

void QuitGuard::decide(const QString &silence)
{
    m_isTrying = false;
    const Unsaved unsaved = atStake();
    QStringList causes{m_services.store.health().notSavingBecause, silence,
                       m_services.preferences.writer().problem()};
    causes.removeAll(QString());
    // Play may have gone on meanwhile, and with nothing wrong that is stored as the program ends.
    if (unsaved.isEmpty() || causes.isEmpty()) {
        m_isSettled = true;
        m_window.close();
        return;
    }
    const QStringList detail{
        causes.first(), tr("If you quit now, you lose:") + "\n• " + unsaved.kinds().join("\n• "),
        tr("You can save it all in a file somewhere else, such as a USB stick. Opening that file "
           "with Sobremesa later puts everything in its place.")};
    Dialogs::ask(&m_window, tr("Not everything has been saved."), detail.join("\n\n"),
                 {{tr("Save it somewhere else…"), [this] { saveElsewhere(); }},
                  {tr("Quit and lose it"), [this] { letGo(); }, true}});
}

void QuitGuard::saveElsewhere()
{
    const auto write = [this](const QString &path) {
        const auto work = [path, unsaved = m_services.unsaved(),
                           database = m_services.store.folder().databasePath()](Headway &) {
            if (QFileInfo(path) == QFileInfo(database))
                throw Error(tr("That file is the database itself. Choose another name."));
            unsaved.saveAs(path);
        };
        Background::run(&m_window, Exporting::doing(path),
                        tr("It could not be saved there either."), work, [this] { letGo(); });
    };
    Dialogs::chooseFileToSave(&m_window, tr("Save somewhere else"),
                              tr("Sobremesa data (*.%1)").arg(restoring::rescueSuffix),
                              "sobremesa" +
                                  QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmm.") +
                                  restoring::rescueSuffix,
                              write);
}

void QuitGuard::letGo()
{
    m_services.store.dropUnsaved();
    m_services.preferences.writer().dropUnsaved();
    m_isSettled = true;
    m_window.close();
}

} // namespace sobremesa
