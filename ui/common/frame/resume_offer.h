#pragma once

#include "core/match/result.h"
#include "ui/common/drawing.h"

#include <QBoxLayout>
#include <QLabel>

namespace Ui {
class ResumeOffer;
}

namespace sobremesa {

/// An unfinished match, in the words of the moment.
struct UnfinishedMatch {
    QString id;
    QString title;
    QString people;
    QString whole; ///< All that is known of it, for a tooltip and a screen reader.
    void (*paintIcon)(QPainter &, const QRectF &) = nullptr;
    QList<PlayerId> begunBy; ///< Empty until someone has moved.

    bool operator==(const UnfinishedMatch &) const = default;
};

/// A card for each unfinished match. It hides while there is none.
class ResumeOffer : public QWidget
{
    Q_OBJECT

public:
    explicit ResumeOffer(QWidget *parent = nullptr);
    ~ResumeOffer() override;
    Q_DISABLE_COPY_MOVE(ResumeOffer)

    /// A row, in which Enter continues the first, or else a column beside other things to do.
    void setDirection(QBoxLayout::Direction direction);
    void setMatches(const QList<UnfinishedMatch> &matches);
    /// Of the first that this player has begun, or null.
    [[nodiscard]] QWidget *resumeButtonOf(PlayerId player) const;

signals:
    void resumeChosen(const QString &id);
    void abandonChosen(const QString &id);

protected:
    void changeEvent(QEvent *event) override;

private:
    [[nodiscard]] bool isRow() const;
    void layCards();
    QWidget *newCard(const UnfinishedMatch &match);

    std::unique_ptr<Ui::ResumeOffer> m_ui;
    QList<UnfinishedMatch> m_matches;
    int m_shown;
};

} // namespace sobremesa
