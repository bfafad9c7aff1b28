#pragma once

#include "core/match/match.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace sobremesa {

/// The dialogs through which a match becomes a file, and a file is chosen.
class MatchFiles
{
    Q_DECLARE_TR_FUNCTIONS(MatchFiles)

public:
    static void chooseToOpen(QWidget *parent, const std::function<void(const QString &)> &use);

    static void exportRecord(QWidget *parent, const Record &record);

    /// An unfinished one gives away its secrets, so this asks first, and marks it as assisted.
    static void exportInPlay(QWidget *parent, Match &match);

private:
    static void chooseToSave(QWidget *parent, const QString &game,
                             const std::function<void(const QString &)> &write);
};

} // namespace sobremesa
