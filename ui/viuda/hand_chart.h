#pragma once

#include "core/viuda/strength.h"

#include <QLabel>

namespace sobremesa::viuda {

/// The ten kinds of hand, the best first, each with an example.
class HandChart : public QWidget
{
    Q_OBJECT

public:
    explicit HandChart(QWidget *parent = nullptr);

    /// Marks the kind of hand that the viewer holds.
    void setHeld(std::optional<Category> held);
    /// What is wild just now.
    void setWilds(const QString &text);
    void setFourColours(bool fourColours);
    void retranslate();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    static QStringList descriptions();
    [[nodiscard]] qreal unit() const;
    [[nodiscard]] QRectF cell(int kind) const;
    [[nodiscard]] bool isHeld(int kind) const;
    void paintKind(QPainter &painter, int kind) const;

    QList<QLabel *> m_labels; ///< Blank: they give screen readers the words that are painted.
    QString m_wilds;
    std::optional<Category> m_held;
    bool m_fourColours = false;
};

} // namespace sobremesa::viuda
