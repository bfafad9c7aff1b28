#pragma once

#include <QPointer>
#include <QWidget>

namespace sobremesa {

/// Tells a screen reader what has just happened on a page.
class Announcer
{
public:
    explicit Announcer(QWidget &page) : m_page(page) {}

    void say(const QString &text);
    /// Its words cannot follow a change of language or of a name.
    void forget();

private:
    QWidget &m_page;
    QPointer<QWidget> m_speaker;
};

} // namespace sobremesa
