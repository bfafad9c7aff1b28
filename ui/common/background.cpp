#include "ui/common/background.h"

#include "ui/common/dialogs.h"
#include "ui/common/progress_dialog.h"

#include <QPointer>
#include <QTimer>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace sobremesa {
namespace {

using namespace std::chrono_literals;

constexpr auto waitBeforeDialog = 300ms;
constexpr auto waitBetweenLooks = 50ms;
/// Long enough for cancelled work to notice, so that it does not outlive the program's statics.
constexpr auto waitAtExit = 250ms;

/// What all the threads share. One that is stuck keeps it alive past the program's end.
struct Workshop {
    std::mutex mutex;
    std::condition_variable threadEnded;
    int threads = 0;
    QList<const Headway *> awaited; ///< Of the work that is neither delivered nor cancelled.
};

const std::shared_ptr<Workshop> &workshop()
{
    static const auto one = [] {
        qAddPostRoutine([] {
            Workshop &shop = *workshop();
            std::unique_lock lock(shop.mutex);
            shop.threadEnded.wait_for(lock, waitAtExit, [&] { return shop.threads == 0; });
        });
        return std::make_shared<Workshop>();
    }();
    return one;
}

/// The GUI thread's half of one piece of work. Deleting it cancels the work.
class Errand : public QObject
{
public:
    Errand(QWidget *parent, QString doing, QString headline, std::function<void()> then)
        : QObject(parent),
          m_parent(parent),
          m_doing(std::move(doing)),
          m_headline(std::move(headline)),
          m_then(std::move(then))
    {
        connect(&m_timer, &QTimer::timeout, this, &Errand::showProgress);
        m_timer.start(waitBeforeDialog);
    }

    ~Errand() override { withdraw(); }
    Q_DISABLE_COPY_MOVE(Errand)

    void start(std::function<void(Headway &)> work)
    {
        const std::lock_guard lock(workshop()->mutex);
        // Not a pool's thread, which stuck work would hold for ever and its destructor wait for.
        std::thread([this, shop = workshop(), headway = m_headway,
                     work = std::move(work)]() mutable {
            std::exception_ptr failure;
            try {
                work(*headway);
            } catch (...) {
                failure = std::current_exception();
            }
            work = nullptr;
            const std::lock_guard ending(shop->mutex);
            // An errand withdraws under this lock before it goes, so it is still there.
            if (shop->awaited.contains(headway.get())) {
                QMetaObject::invokeMethod(
                    this, [this, failure] { deliver(failure); }, Qt::QueuedConnection);
            }
            --shop->threads;
            shop->threadEnded.notify_all();
        }).detach();
        ++workshop()->threads;
        workshop()->awaited.append(m_headway.get());
    }

private:
    void showProgress()
    {
        if (!m_dialog) {
            m_dialog = new ProgressDialog(m_parent, m_doing);
            connect(m_dialog, &QDialog::rejected, this, [this] {
                withdraw();
                deleteLater();
            });
            m_dialog->open();
            m_timer.start(waitBetweenLooks);
        }
        m_dialog->setFraction(m_headway->fraction());
    }

    void withdraw()
    {
        m_timer.stop();
        if (m_dialog) {
            m_dialog->disconnect(this);
            m_dialog->deleteLater();
        }
        const std::lock_guard lock(workshop()->mutex);
        m_headway->cancel();
        workshop()->awaited.removeOne(m_headway.get());
    }

    void deliver(const std::exception_ptr &failure)
    {
        const bool isWanted = !m_headway->isCancelled();
        if (m_dialog)
            m_dialog->hide();
        withdraw();
        deleteLater();
        if (!isWanted)
            return;
        // It may delete the parent, and this with it.
        const auto then = std::move(m_then);
        Dialogs::attempt(m_parent, QString(m_headline), [&] {
            if (failure)
                std::rethrow_exception(failure);
            then();
        });
    }

    QWidget *m_parent;
    QString m_doing;
    QString m_headline;
    std::function<void()> m_then;
    std::shared_ptr<Headway> m_headway = std::make_shared<Headway>();
    QPointer<ProgressDialog> m_dialog;
    QTimer m_timer;
};

} // namespace

void Background::start(QWidget *parent, const QString &doing, const QString &failureHeadline,
                       std::function<void(Headway &)> work, std::function<void()> then)
{
    (new Errand(parent, doing, failureHeadline, std::move(then)))->start(std::move(work));
}

bool Background::isBusy()
{
    const std::lock_guard lock(workshop()->mutex);
    return !workshop()->awaited.isEmpty();
}

} // namespace sobremesa
