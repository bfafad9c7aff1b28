#pragma once

#include "core/muertos/match.h"

#include <QWidget>

namespace Ui {
class MuertosResult;
}

namespace sobremesa::muertos {

/// How a match ended, and what can be done next.
class ResultPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ResultPanel(QWidget *parent = nullptr);
    ~ResultPanel() override;

    /// Whether the people at the table have nothing to mourn.
    static bool isFestive(const MuertosMatch &match, const Revealed &ending);

    /// `tally` is the player's results to show under it, if any.
    void showResult(const MuertosMatch &match, const Revealed &ending, const QStringList &names,
                    const QList<SeatResult> &tally, bool isWatching);
    void animate(int milliseconds);
    [[nodiscard]] QString spoken() const;

signals:
    void againRequested();
    void reviewRequested();

private:
    static QString verdictOf(const MuertosMatch &match, const Revealed &ending,
                             const QStringList &names);
    static QString storyOf(const MuertosMatch &match, const Revealed &ending);

    std::unique_ptr<Ui::MuertosResult> m_ui;
    QString m_toShare;
};

} // namespace sobremesa::muertos
