#pragma once

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <variant>

namespace sobremesa {

/// The parts of an HTTP request that the room looks at.
struct Request {
    QByteArray method;
    QByteArray path; ///< With no query.
    QByteArray host;
    QByteArray origin;
    QByteArray cookies;
    QByteArray acceptedLanguages;
    QByteArray body;

    [[nodiscard]] QByteArray cookie(const QByteArray &name) const;
    /// In order of preference, as in "es-MX".
    [[nodiscard]] QStringList languages() const;
};

/// Reads one request as its bytes come, through Boost.Beast.
class RequestReader
{
public:
    static constexpr int longestHead = 8 * 1024;
    static constexpr int longestBody = 4 * 1024;

    struct Unfinished {
    };
    struct Refused {
        int status = 0;
    };
    using Progress = std::variant<Unfinished, Refused, Request>;

    RequestReader();
    ~RequestReader();
    Q_DISABLE_COPY_MOVE(RequestReader)

    /// Not to be called again once it has refused the request or given it.
    Progress take(const QByteArray &bytes);

private:
    struct Parser;

    std::unique_ptr<Parser> m_parser;
    QByteArray m_unread;
    qsizetype m_taken = 0;
};

} // namespace sobremesa
