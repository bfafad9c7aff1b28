// libFuzzer's way into a room's requests. scripts/fuzz runs it.
#include "core/phones/site.h"
#include "tests/support/hall.h"

namespace sobremesa::test {
namespace {

/// A request, or else the status that refused it, or 0.
std::variant<int, Request> readInPieces(const QByteArray &bytes, qsizetype piece)
{
    RequestReader reader;
    for (qsizetype at = 0; at < bytes.size(); at += piece) {
        const RequestReader::Progress progress = reader.take(bytes.mid(at, piece));
        if (const auto *request = std::get_if<Request>(&progress))
            return *request;
        if (const auto *refused = std::get_if<RequestReader::Refused>(&progress))
            return refused->status;
    }
    return 0;
}

struct FuzzedRoom : Hall {
    Site site{room};
    QByteArray token;
    quint32 visitor = 0;

    /// CODE and TOKEN stand for the real ones, which the fuzzer could never guess.
    void answer(Request request)
    {
        request.body.replace("CODE", room.door().code.toLatin1());
        request.cookies.replace("TOKEN", token);
        const Response response = site.answer(request, QHostAddress(++visitor));
        if (response.headers.count('\n') > 1)
            qFatal("A request added a header to its answer.");
        if (!response.headers.isEmpty())
            token = response.headers.split('=')[1].split(';')[0];
        if (room.members().all().size() > 3)
            room.remove(room.members().all().first().id);
    }
};

} // namespace
} // namespace sobremesa::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace sobremesa;
    static int argc = 0;
    [[maybe_unused]] static const auto *const application = new QCoreApplication(argc, nullptr);
    static auto *const room = new test::FuzzedRoom;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const auto whole = test::readInPieces(bytes, bytes.size());
    const auto pieces = test::readInPieces(bytes, 7);
    const auto *request = std::get_if<Request>(&whole);
    const auto *again = std::get_if<Request>(&pieces);
    if (request != nullptr && again != nullptr &&
        (request->path != again->path || request->body != again->body))
        qFatal("A request reads differently in pieces.");
    if (request != nullptr)
        room->answer(*request);
    return 0;
}
