#pragma once

#include "core/minesquad/progress.h"
#include "ui/common/frame/game_setup.h"

#include <QButtonGroup>

namespace Ui {
class MineSquadSetup;
}

namespace sobremesa::minesquad {

/// The picker: a campaign's level or a field of its own, the sapper, and how hard it is to be.
class SetupView : public GameSetup
{
    Q_OBJECT

public:
    explicit SetupView(const PageServices &services);
    ~SetupView() override;

    [[nodiscard]] Seating seating() const override { return {}; }
    /// Offers the level that they have come to.
    void welcome(const QList<Participant> &seats) override;
    void refresh(const QList<Participant> &seats) override;
    [[nodiscard]] MatchRequest request(const QList<Participant> &seats) override;
    [[nodiscard]] bool leadsWithWhatIsSaved() const override { return true; }
    [[nodiscard]] QWidget *savedOffer() const override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum class Kind : std::uint8_t { Campaign, Free, Daily };

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(m_kinds.checkedId()); }
    [[nodiscard]] Options options(const Progress &progress) const;
    [[nodiscard]] bool hasWrongCode() const;
    void setUpFreeField(Preferences &preferences);
    void followCode();
    void showSaved(const Progress &progress);
    void showLevels(const Progress &progress, const Options &chosen);
    void showChoices(const Options &chosen);
    [[nodiscard]] QString storyOf(const Options &chosen, const Progress &progress) const;

    Books m_books;
    SoundBoard &m_sounds;
    std::unique_ptr<Ui::MineSquadSetup> m_ui;
    QButtonGroup m_kinds;
    QButtonGroup m_levels;
    QButtonGroup m_sappers;
    QButtonGroup m_modes;
    QButtonGroup m_grades;
    QButtonGroup m_difficulties;
    int m_level = 1;
    int m_map = 1; ///< Of a free field.
    MatchRequest m_saved;
};

} // namespace sobremesa::minesquad
