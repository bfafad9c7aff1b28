#pragma once

#include "ui/common/frame/play_page.h"
#include "ui/viuda/director.h"
#include "ui/viuda/guide.h"
#include "ui/viuda/review_dialog.h"

#include <span>

namespace Ui {
class ViudaPage;
}

namespace sobremesa::viuda {

/// Joins the table, the log and the buttons to the match, as its director has it seen.
class ViudaPage : public PlayPageOf<Rules>
{
    Q_OBJECT

public:
    explicit ViudaPage(const PageServices &services);
    ~ViudaPage() override;

    /// It must outlive the page's matches.
    void setGuide(Guide *guide);

    void takeFocus() override;
    [[nodiscard]] EndingTexts endingTexts() const override;

protected:
    void matchChanged() override;
    void moved() override;
    [[nodiscard]] QString situation() const override;
    void hinted() override;
    void runningChanged() override;
    void endingChanged() override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectParts();
    void applyPreferences();
    bool handleKey(const QKeyEvent &event);
    bool handleEnter();
    void attempt(const Command &command);
    void askAboutKnock(const Command &command);
    void send(const Command &command);
    void explain(const QString &why);
    void showChart(bool shown);

    void onChanged(int milliseconds);
    [[nodiscard]] bool isFocusSettled() const;
    void showScene(int milliseconds);
    void showPanel();
    void onSeatsChanged();
    [[nodiscard]] QList<ReviewDialog::Loser> peopleWhoLost() const;
    [[nodiscard]] Prompt prompt() const;
    /// Logs the events that the table has shown and the log has not, and returns them.
    std::span<const Event> catchUpLog();
    void tell(std::span<const Event> events);

    std::unique_ptr<Ui::ViudaPage> m_ui;
    Director m_director;
    Guide *m_guide = nullptr;
    std::optional<Advice> m_hint;
    QString m_explanation;  ///< Why the last thing tried could not be done.
    std::size_t m_news = 0; ///< How many of the last events have only just happened.
};

} // namespace sobremesa::viuda
