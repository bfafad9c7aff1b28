#include "core/phones/request.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace sobremesa {
namespace {

namespace http = boost::beast::http;

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace

QByteArray Request::cookie(const QByteArray &name) const
{
    for (const QByteArray &pair : cookies.split(';')) {
        if (const QByteArray trimmed = pair.trimmed(); trimmed.startsWith(name + '='))
            return trimmed.sliced(name.size() + 1);
    }
    return {};
}

QStringList Request::languages() const
{
    // Browsers list them by falling weight, so the weights themselves add nothing.
    QStringList names;
    for (const QString &item : QString::fromLatin1(acceptedLanguages).split(u',').mid(0, 20))
        names << item.section(u';', 0, 0).trimmed();
    return names;
}

struct RequestReader::Parser : http::request_parser<http::string_body> {
};

RequestReader::RequestReader() : m_parser(std::make_unique<Parser>())
{
    m_parser->header_limit(longestHead);
    m_parser->body_limit(std::uint64_t{longestBody});
}

RequestReader::~RequestReader() = default;

RequestReader::Progress RequestReader::take(const QByteArray &bytes)
{
    m_unread += bytes;
    m_taken += bytes.size();
    // Step by step: parsing eagerly, Boost 1.74 loses the error of a body that is too long.
    while (!m_parser->is_done() && !m_unread.isEmpty()) {
        boost::beast::error_code error;
        const std::size_t used =
            m_parser->put(boost::asio::const_buffer(m_unread.constData(), m_unread.size()), error);
        m_unread.remove(0, static_cast<qsizetype>(used));
        if (error == http::error::header_limit)
            return Refused{431};
        if (error == http::error::body_limit || m_parser->chunked())
            return Refused{m_parser->chunked() ? 411 : 413};
        if (error && error != http::error::need_more)
            return Refused{400};
        if (error)
            break;
    }
    if (!m_parser->is_done()) {
        if (!m_parser->is_header_done() && m_taken > longestHead)
            return Refused{431};
        return Unfinished{};
    }
    const auto &message = m_parser->get();
    if (m_taken - m_unread.size() - static_cast<qsizetype>(message.body().size()) > longestHead)
        return Refused{431};
    if (message.count(http::field::host) != 1 || message.count(http::field::origin) > 1)
        return Refused{400};
    const QByteArray target = bytesOf(message.target());
    return Request{
        bytesOf(message.method_string()),         target.split('?').first(),
        bytesOf(message[http::field::host]),      bytesOf(message[http::field::origin]),
        bytesOf(message[http::field::cookie]),    bytesOf(message[http::field::accept_language]),
        QByteArray::fromStdString(message.body())};
}

} // namespace sobremesa
