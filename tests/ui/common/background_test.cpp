#include "tests/support/suite.h"
#include "ui/common/background.h"
#include "ui/common/progress_dialog.h"

#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QThread>

namespace sobremesa {

class BackgroundTest : public QObject
{
    Q_OBJECT

    /// Holds work up, as a dead network folder would, until the test lets it go.
    struct Gate {
        QSemaphore open;
        std::atomic<bool> sawCancel = false;
    };

    static std::shared_ptr<Gate> startStuck(QWidget *parent, bool &delivered)
    {
        auto gate = std::make_shared<Gate>();
        Background::run(
            parent, "Reading <b>", "Failed",
            [gate](Headway &headway) {
                gate->open.acquire();
                headway.report(1, 4);
                gate->open.acquire();
                gate->sawCancel = headway.isCancelled();
            },
            [&delivered] { delivered = true; });
        return gate;
    }

private slots:
    void aValueComesBackToTheGuiThread()
    {
        QWidget parent;
        QList<bool> onGuiThread;
        const auto isGuiThread = [this] { return QThread::currentThread() == thread(); };
        Background::run(
            &parent, "Working", "Failed",
            [=](Headway &) { return std::make_unique<bool>(isGuiThread()); },
            [&](std::unique_ptr<bool> worked) {
                onGuiThread = {*worked, isGuiThread()};
            });
        QVERIFY(Background::isBusy());
        QTRY_VERIFY(!Background::isBusy());
        QCOMPARE(onGuiThread, QList<bool>({false, true}));
    }

    void anErrorFromEitherHalfIsShown()
    {
        for (const bool inWork : {true, false}) {
            QWidget parent;
            Background::run(
                &parent, "Working", "Failed",
                [=](Headway &) {
                    if (inWork)
                        throw Error("early");
                },
                [] { throw Error("late"); });
            QTRY_VERIFY(!Background::isBusy());
            const auto *box = parent.findChild<QMessageBox *>();
            QVERIFY(box != nullptr);
            QCOMPARE(box->text(), inWork ? "Failed\n\nearly" : "Failed\n\nlate");
        }
    }

    void stuckWorkShowsProgressAndIsCancelledAtOnce()
    {
        QWidget parent;
        bool delivered = false;
        const auto gate = startStuck(&parent, delivered);
        QTRY_VERIFY(parent.findChild<ProgressDialog *>() != nullptr);
        auto *dialog = parent.findChild<ProgressDialog *>();
        QCOMPARE(dialog->windowModality(), Qt::WindowModal);
        const auto *bar = dialog->findChild<QProgressBar *>();
        QCOMPARE(bar->maximum(), 0);
        gate->open.release();
        QTRY_COMPARE(bar->value(), 25);

        QTest::mouseClick(dialog->findChild<QPushButton *>(), Qt::LeftButton);
        QVERIFY(!dialog->isVisible());
        QVERIFY(!Background::isBusy());

        bool nextDelivered = false;
        startStuck(&parent, nextDelivered)->open.release(2);
        QTRY_VERIFY(nextDelivered);
        gate->open.release();
        QTRY_COMPARE(gate.use_count(), 1);
        QCoreApplication::processEvents();
        QVERIFY(gate->sawCancel);
        QVERIFY(!delivered);
    }

    void aParentThatGoesWaitsForNothing()
    {
        auto parent = std::make_unique<QWidget>();
        bool delivered = false;
        const auto gate = startStuck(parent.get(), delivered);
        parent.reset();
        QVERIFY(!Background::isBusy());
        gate->open.release(2);
        QTRY_COMPARE(gate.use_count(), 1);
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }
};

SOBREMESA_SUITE(BackgroundTest)

} // namespace sobremesa

#include "background_test.moc"
