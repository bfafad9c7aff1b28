#include "core/phones/site.h"

#include "core/phones/room.h"
#include "core/text/error.h"
#include "core/text/files.h"
#include "core/text/language.h"

#include <QJsonDocument>

namespace sobremesa {
namespace {

constexpr auto cookieName = "sobremesa_seat";

QByteArray compact(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Response jsonResponse(const QJsonObject &json)
{
    return {.type = "application/json", .body = compact(json)};
}

PhoneAction actionIn(const QJsonObject &body)
{
    return {body["action"].toString(), body["value"].toString(), body["number"].toInt(-1)};
}

} // namespace

QJsonObject Site::jsonOf(const Sheet &sheet, const QString &language, const QString &name)
{
    QJsonObject json = sheet.toJson();
    json["language"] = language;
    json["name"] = name;
    json["textSize"] = tr("Text size");
    json["offline"] = tr("Looking for the table… Stay on the same Wi-Fi.");
    return json;
}

QByteArray Site::written(const Sheet &sheet, const QString &language, const QString &name)
{
    return compact(jsonOf(sheet, language, name));
}

QByteArray Site::farewell(const QString &language)
{
    const Language::Scope scope(language);
    Sheet sheet;
    sheet.heading = tr("The room is closed");
    sheet.detail = tr("Thank you for playing. To play again, scan the new code.");
    return written(sheet, language, {});
}

Response Site::file(const QByteArray &path) const
{
    struct Served {
        const char *path;
        const char *file;
        const char *type;
    };
    constexpr std::array<Served, 5> files{{
        {"/", "index.html", "text/html; charset=utf-8"},
        {"/page.css", "page.css", "text/css; charset=utf-8"},
        {"/page.js", "page.js", "text/javascript; charset=utf-8"},
        {"/parts.js", "parts.js", "text/javascript; charset=utf-8"},
        {"/cup.svg", "cup.svg", "image/svg+xml"},
    }};
    for (const Served &served : files) {
        if (path == served.path)
            return {.type = served.type, .body = readFile(QString(":/phone/") + served.file, 1)};
    }
    const QByteArray folder = "/art/";
    const QByteArray png =
        path.startsWith(folder) && m_room.table() != nullptr
            ? m_room.table()->art(QString::fromLatin1(path.sliced(folder.size())))
            : QByteArray();
    return png.isEmpty() ? Response{404}
                         : Response{.type = "image/png", .body = png, .mayBeCached = true};
}

Response Site::answer(const Request &request, const QHostAddress &from)
{
    if (request.method != "GET" && request.method != "POST")
        return {405};
    if (request.method == "GET" && request.path != "/stream")
        return file(request.path);

    const QString language = Language::forLocales(request.languages());
    const Member *member = m_room.members().withToken(request.cookie(cookieName));
    const QJsonObject body = QJsonDocument::fromJson(request.body).object();
    const QByteArray route = request.method + ' ' + request.path;
    if (route == "POST /join")
        return member != nullptr ? jsonResponse({{"joined", true}}) : join(body, from, language);
    if (member == nullptr)
        return {401};
    const int id = member->id;
    if (route == "GET /stream") {
        return {.type = "text/event-stream", .stream = [=, this](EventStream *stream) {
                    m_room.connectLine(id, stream, language);
                }};
    }
    m_room.m_lines[id].missedBeats = 0;
    if (route == "POST /here")
        return jsonResponse({});
    if (route != "POST /act")
        return {404};
    const Phrase refusal = m_room.table() != nullptr
                               ? m_room.table()->act(id, actionIn(body))
                               : [] { return tr("That match is no longer being played."); };
    m_room.sendSheets(); // Before the window is redrawn, which takes longer.
    // Only now: whatever the move sets off in the window is worded in the window's language.
    const Language::Scope scope(language);
    return jsonResponse({{"refusal", refusal ? refusal() : QString()}});
}

Response Site::join(const QJsonObject &body, const QHostAddress &from, const QString &language)
{
    std::optional<Language::Scope> scope(std::in_place, language);
    const PhoneAction action = actionIn(body);
    const QString code = action.name == "code" ? action.value : body["code"].toString();
    Door::Answer answer = m_room.m_door.knock(from, code, action);
    try {
        if (answer.newcomer)
            m_room.members().requireRoomFor(*answer.newcomer);
    } catch (const Error &error) {
        answer.refusal = error.message();
    }
    if (!answer.newcomer || !answer.refusal.isEmpty())
        return jsonResponse(
            {{"sheet", jsonOf(answer.sheet, language, {})}, {"refusal", answer.refusal}});

    scope.reset();
    Response response = jsonResponse({{"joined", true}});
    response.headers = "Set-Cookie: " + QByteArray(cookieName) + '=' +
                       m_room.admit(*answer.newcomer) +
                       "; Path=/; Max-Age=86400; HttpOnly; SameSite=Strict\r\n";
    return response;
}

} // namespace sobremesa
