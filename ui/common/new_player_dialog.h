#pragma once

#include "core/match/player_book.h"

#include <QDialog>

namespace sobremesa {

/// Asks for a name and adds that player. A bad name is explained in the dialog itself.
/// It deletes itself when closed.
class NewPlayerDialog : public QDialog
{
    Q_OBJECT

public:
    NewPlayerDialog(PlayerBook &players, QWidget *parent);

signals:
    void added(sobremesa::PlayerId player);
};

} // namespace sobremesa
