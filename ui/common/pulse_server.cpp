#include "ui/common/pulse_server.h"

#include <QDeadlineTimer>
#include <QLibrary>

namespace sobremesa {
namespace {

constexpr std::chrono::seconds longestAnswer{1};

/// What is used of libpulse.so.0, whose binary interface is stable.
struct PulseLibrary {
    struct Loop;
    struct Api;
    struct Context;
    struct Operation;
    /// The first member of pa_sink_info.
    struct Sink {
        const char *name;
    };
    using SinkCallback = void(Context *, const Sink *, int isLast, void *data);

    static constexpr int noAutospawn = 1;
    /// Lower states are on the way to this one, and higher ones are final.
    static constexpr int contextReady = 4;
    static constexpr int operationRunning = 0;

    template <typename Function>
    Function *find(const char *name)
    {
        const QFunctionPointer function = QLibrary::resolve("pulse", 0, name);
        isWhole = isWhole && function != nullptr;
        return reinterpret_cast<Function *>(function);
    }

    bool isWhole = true;
    Loop *(*newLoop)() = find<Loop *()>("pa_mainloop_new");
    void (*freeLoop)(Loop *) = find<void(Loop *)>("pa_mainloop_free");
    Api *(*apiOf)(Loop *) = find<Api *(Loop *)>("pa_mainloop_get_api");
    int (*prepare)(Loop *, int microseconds) = find<int(Loop *, int)>("pa_mainloop_prepare");
    int (*poll)(Loop *) = find<int(Loop *)>("pa_mainloop_poll");
    int (*dispatch)(Loop *) = find<int(Loop *)>("pa_mainloop_dispatch");
    Context *(*newContext)(Api *, const char *name) =
        find<Context *(Api *, const char *)>("pa_context_new");
    int (*connect)(Context *, const char *server, int flags, const void *spawn) =
        find<int(Context *, const char *, int, const void *)>("pa_context_connect");
    int (*contextState)(Context *) = find<int(Context *)>("pa_context_get_state");
    void (*disconnect)(Context *) = find<void(Context *)>("pa_context_disconnect");
    void (*releaseContext)(Context *) = find<void(Context *)>("pa_context_unref");
    Operation *(*askForSink)(Context *, const char *name, SinkCallback *, void *data) =
        find<Operation *(Context *, const char *, SinkCallback *, void *)>(
            "pa_context_get_sink_info_by_name");
    int (*operationState)(Operation *) = find<int(Operation *)>("pa_operation_get_state");
    void (*cancel)(Operation *) = find<void(Operation *)>("pa_operation_cancel");
    void (*releaseOperation)(Operation *) = find<void(Operation *)>("pa_operation_unref");
};

const PulseLibrary &pulse()
{
    static const PulseLibrary library;
    return library;
}

} // namespace

class PulseServer::Connection
{
public:
    Connection() { pulse().connect(m_context, nullptr, PulseLibrary::noAutospawn, nullptr); }

    ~Connection()
    {
        pulse().disconnect(m_context);
        pulse().releaseContext(m_context);
        pulse().freeLoop(m_loop);
    }

    Q_DISABLE_COPY_MOVE(Connection)

    /// Nothing once the connection has failed, which is for good.
    std::optional<QByteArray> defaultSink()
    {
        const QDeadlineTimer deadline(longestAnswer);
        runWhile([&] { return state() < PulseLibrary::contextReady; }, deadline);
        QByteArray name;
        const auto keepName = [](PulseLibrary::Context *, const PulseLibrary::Sink *sink, int,
                                 void *data) {
            if (sink != nullptr)
                *static_cast<QByteArray *>(data) = sink->name;
        };
        if (auto *question = pulse().askForSink(m_context, "@DEFAULT_SINK@", keepName, &name)) {
            runWhile(
                [&] { return pulse().operationState(question) == PulseLibrary::operationRunning; },
                deadline);
            pulse().cancel(question);
            pulse().releaseOperation(question);
        }
        if (state() > PulseLibrary::contextReady)
            return std::nullopt;
        return name;
    }

private:
    [[nodiscard]] int state() const { return pulse().contextState(m_context); }

    template <typename Condition>
    void runWhile(Condition isWaiting, const QDeadlineTimer &deadline)
    {
        while (isWaiting() && !deadline.hasExpired()) {
            const auto microseconds = static_cast<int>(deadline.remainingTimeNSecs() / 1000);
            if (pulse().prepare(m_loop, microseconds) < 0 || pulse().poll(m_loop) < 0 ||
                pulse().dispatch(m_loop) < 0)
                return;
        }
    }

    PulseLibrary::Loop *m_loop = pulse().newLoop();
    PulseLibrary::Context *m_context = pulse().newContext(pulse().apiOf(m_loop), "Sobremesa");
};

PulseServer::PulseServer() = default;
PulseServer::~PulseServer() = default;

std::optional<QByteArray> PulseServer::defaultSink()
{
    if (!pulse().isWhole)
        return std::nullopt;
    if (m_connection) {
        if (auto name = m_connection->defaultSink())
            return name;
    }
    // The server may have been started, or restarted, since the last question.
    m_connection = std::make_unique<Connection>();
    return m_connection->defaultSink();
}

} // namespace sobremesa
