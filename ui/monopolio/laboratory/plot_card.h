#pragma once

#include <QFrame>

class QToolButton;

namespace sobremesa::monopolio {

/// Holds one plot, and has buttons in its corner to save it and to enlarge it for a projector.
class PlotCard : public QFrame
{
    Q_OBJECT

public:
    explicit PlotCard(QWidget *parent = nullptr);

    /// The plot is already in its layout.
    void setPlot(QWidget *plot);
    /// An empty plot has no buttons.
    void setEmpty(bool isEmpty);
    /// The type then grows with the card.
    void setEnlarged(bool isEnlarged);
    void retranslate();

signals:
    void enlargeToggled();
    void saveChosen();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void arrange();
    QToolButton *addButton(const std::function<const char *()> &sign);

    QWidget *m_plot = nullptr;
    QToolButton *m_save;
    QToolButton *m_enlarge;
    bool m_isEnlarged = false;
};

} // namespace sobremesa::monopolio
