#pragma once

#include "core/viuda/view.h"
#include "ui/common/avatar.h"

#include <QTreeWidget>

#include <span>

namespace sobremesa::viuda {

class LogLine;

/// The log of a match, which keeps pace with the table rather than with the rules. Each round
/// folds away when the next begins.
class Chronicle : public QTreeWidget
{
public:
    explicit Chronicle(QWidget *parent = nullptr);

    void setFourColours(bool fourColours);
    void beginAnew();
    /// Adds those of the events that it has not logged yet, and returns them.
    std::span<const Event> catchUp(std::span<const Event> events, const QList<Avatar> &avatars,
                                   const Options &setup);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    [[nodiscard]] QTreeWidgetItem *latestRound() const
    {
        return topLevelItem(topLevelItemCount() - 1);
    }
    void add(const Event &event, const QStringList &spoken, const QStringList &drawn,
             const QList<QIcon> &faces);

    LogLine *m_lines;
    std::size_t m_logged = 0;
};

} // namespace sobremesa::viuda
