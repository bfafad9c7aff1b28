#pragma once

#include "core/phones/server.h"
#include "core/phones/sheet.h"

#include <QCoreApplication>

namespace sobremesa {

class Room;

/// What a room answers to each request. docs/phones.md lists them.
class Site
{
    Q_DECLARE_TR_FUNCTIONS(Site)

public:
    explicit Site(Room &room) : m_room(room) {}

    Response answer(const Request &request, const QHostAddress &from);

    /// A sheet as it is sent, with the few words that the page needs when it has no connection.
    static QByteArray written(const Sheet &sheet, const QString &language, const QString &name);
    static QByteArray farewell(const QString &language);

private:
    static QJsonObject jsonOf(const Sheet &sheet, const QString &language, const QString &name);
    [[nodiscard]] Response file(const QByteArray &path) const;
    Response join(const QJsonObject &body, const QHostAddress &from, const QString &language);

    Room &m_room;
};

} // namespace sobremesa
