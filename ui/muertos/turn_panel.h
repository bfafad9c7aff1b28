#pragma once

#include "core/muertos/game.h"
#include "core/muertos/notes.h"

#include <QWidget>

namespace Ui {
class MuertosTurn;
}

namespace sobremesa::muertos {

/// Where a move is typed: a guess, a secret or an answer, as the game now needs.
class TurnPanel : public QWidget
{
    Q_OBJECT

public:
    /// A text that can be worded again when the language changes.
    using Phrase = std::function<QString()>;

    struct Mover {
        QString name;
        bool isComputer = false;
    };

    explicit TurnPanel(QWidget *parent = nullptr);
    ~TurnPanel() override;

    void showTurn(const SeatView &view, const Mover &mover, bool isWatching);
    void setPad(const Pad &pad);
    [[nodiscard]] QString prompt() const;

    [[nodiscard]] QString typed() const;
    /// Of a guess that is being typed, which can be sent all the same.
    [[nodiscard]] QString warning() const;
    /// Also takes away any complaint.
    void setTyped(const QString &text);
    /// Digits, Backspace and paste go to the tiles wherever the focus is. False for other keys.
    bool takeKey(QKeyEvent *event);
    void takeFocus();

    void complain(const Phrase &why, int shakeMilliseconds);

signals:
    void commanded(const sobremesa::muertos::Command &command);
    void mistyped(const sobremesa::muertos::TurnPanel::Phrase &why);
    /// What is typed has been changed by the player.
    void edited();
    void padEdited(const sobremesa::muertos::Pad &pad);

private:
    [[nodiscard]] QString promptFor(const Mover &mover) const;
    [[nodiscard]] QString actionText() const;
    [[nodiscard]] int firstWrongAnswer() const;
    void showPrompt();
    void send();

    std::unique_ptr<Ui::MuertosTurn> m_ui;
    SeatView m_view;
    Seat m_typist;
    QString m_prompt;
    Phrase m_complaint;
};

} // namespace sobremesa::muertos
