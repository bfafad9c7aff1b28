#pragma once

#include "ui/common/game_page.h"
#include "ui/viuda/director.h"

class QPushButton;

namespace Ui {
class ViudaPage;
}

namespace sobremesa::viuda {

class ViudaPage : public GamePage
{
    Q_OBJECT

public:
    explicit ViudaPage(const PageServices &services);
    ~ViudaPage() override;

    void takeFocus() override;

protected:
    void matchChanged() override;
    void runningChanged() override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A button that makes a move or asks for a hint, and the key that presses it.
    struct Control {
        QPushButton *button = nullptr;
        QString key;
        QString purpose;
        std::optional<Command> command;
    };

    [[nodiscard]] ViudaMatch *match() const { return matchAs<ViudaMatch>(); }
    [[nodiscard]] QStringList names(bool shortened) const;
    void connectControls();
    void applyPreferences();

    [[nodiscard]] QList<Control> controls() const;
    /// Why the control cannot be used now, or nothing.
    [[nodiscard]] QString obstacle(const Control &control) const;
    void use(QPushButton *button);
    bool handleKey(const QKeyEvent &event);
    bool handleEnter();
    void explain(const QString &why);
    void showHint(const Advice &advice);
    void showChart(bool shown);

    void onChanged(int milliseconds);
    [[nodiscard]] bool isFocusSettled() const;
    void showScene(int milliseconds);
    void showPanel();
    void showButtons();
    void showPrompt();
    /// Logs the events that the table has shown and the log has not. It sounds those of the latest
    /// move if asked, and returns their words.
    QStringList catchUpLog(bool withSound);
    void sound(const Event &event) const;

    std::unique_ptr<Ui::ViudaPage> m_ui;
    Director m_director;
    std::size_t m_logged = 0;
    std::optional<Advice> m_hint;
    QString m_explanation; ///< Why the last thing tried could not be done.
    bool m_isLive = false; ///< What the table shows next has just happened.
};

} // namespace sobremesa::viuda
