#pragma once

#include <QWidget>

namespace sobremesa {

/// Tells a screen reader what has just happened on a page.
class Announcer
{
public:
    explicit Announcer(QWidget &page) : m_page(page) {}

    /// After whatever has taken the focus meanwhile, and only if the page is then in sight.
    void say(const QString &text) const;
    /// Its words cannot follow a change of language or of a name.
    void forget() const;

private:
    QWidget &m_page;
};

/// One announcement, which is its accessible name. It is never shown, and lasts for a while because
/// a reader comes for the words some time after it has been told of them.
class Announcement : public QWidget
{
    Q_OBJECT

public:
    Announcement(const QString &text, QWidget &page);

private:
    void deliver();
};

} // namespace sobremesa
