#pragma once

#include "core/viuda/view.h"
#include "ui/viuda/prompt.h"

#include <QFrame>

class QPushButton;

namespace Ui {
class MovePanel;
}

namespace sobremesa::viuda {

/// The prompt and its buttons. It turns them and their keys into commands, and says why when it
/// cannot.
class MovePanel : public QFrame
{
    Q_OBJECT

public:
    struct Situation {
        Table table;
        std::optional<Swap> choice;
        bool canAct = false; ///< Not in a replay, nor while the match is being skipped through.
        bool hasPeople = false;
        bool hasOwnSeats = false; ///< Not all the people are on phones.
        bool awaitsPerson = false;
        Viewpoint viewpoint;
        bool isSomeoneAway = false;
        bool canReview = false;
        std::optional<QString> guidedNext; ///< In a lesson, the text of the button that goes on.
    };

    explicit MovePanel(QWidget *parent = nullptr);
    ~MovePanel() override;

    void retranslate();
    void showSituation(const Situation &situation);
    void showPrompt(const Prompt &prompt);
    /// Readies the button of that move.
    void suggest(const Command &command);
    void forgetKnock();

    [[nodiscard]] bool offersMoves() const;
    void swapChosenCards();
    /// False if it is the key of no button.
    bool takeKey(const QString &key);

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void commanded(const sobremesa::viuda::Command &command);
    void hintChosen();
    void obstructed(const QString &why);
    void nextChosen();
    void skipChosen();
    void hideChosen();
    void takeBackChosen();
    void reviewChosen();
    void resultChosen();

private:
    /// A button that makes a move or asks for a hint, and the key that presses it.
    struct Control {
        QPushButton *button = nullptr;
        QString key;
        QString purpose;
        std::optional<Command> command;
    };

    [[nodiscard]] QList<Control> controls() const;
    /// Why the control cannot be used now, or nothing.
    [[nodiscard]] QString obstacle(const Control &control) const;
    void use(QPushButton *button);

    std::unique_ptr<Ui::MovePanel> m_ui;
    Situation m_now;
};

} // namespace sobremesa::viuda
