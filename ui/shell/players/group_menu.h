#pragma once

#include "ui/shell/window/services.h"

#include <QMenu>

namespace sobremesa {

/// Choosing, making, renaming, archiving and deleting groups. It is filled anew as it opens.
class GroupMenu : public QMenu
{
    Q_OBJECT

public:
    GroupMenu(const Services &services, QWidget *page);

    [[nodiscard]] QAction &archiveSwitch() { return m_showsArchive; }
    /// For a menu, where an ampersand would mark a key.
    static QString label(QString name) { return name.replace(u'&', "&&"); }

private:
    void fill();
    void addGuarded(QMenu &menu, const QString &text, const std::function<void()> &act);
    void askForName(const QString &title, const QString &present,
                    const std::function<void(const QString &)> &use);
    void create();
    void rename(const QString &group);
    void archive(const QString &group);
    void remove(const QString &group);

    Services m_services;
    QAction m_showsArchive;
};

} // namespace sobremesa
