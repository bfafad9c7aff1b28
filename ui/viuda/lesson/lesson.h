#pragma once

#include "core/viuda/lesson.h"
#include "ui/common/frame/annex.h"
#include "ui/viuda/viuda_page.h"

namespace sobremesa::viuda {

/// The guided first round, on the game's own page. Nothing of it is kept.
class Lesson : public Annex, private Guide
{
    Q_OBJECT

public:
    explicit Lesson(const PageServices &services);
    ~Lesson() override;
    Q_DISABLE_COPY_MOVE(Lesson)

    static QString title() { return tr("Learn to play"); }

    void takeFocus() override { m_page->takeFocus(); }

protected:
    void retranslate() override {}
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    [[nodiscard]] Prompt prompt() const override;
    [[nodiscard]] QString objection(const Command &command) const override;
    [[nodiscard]] QString nextText() const override;
    void goOn() override;

    void begin(bool isRetold);
    void leave();
    void cueRival();
    [[nodiscard]] bool isLearnersTurn() const;
    [[nodiscard]] bool isAtLastStep() const;

    PageServices m_services;
    ViudaPage *m_page;
    std::unique_ptr<LessonMatch> m_match;
    std::unique_ptr<Screen> m_screen;
    QTimer m_rivalsPause;
};

} // namespace sobremesa::viuda
