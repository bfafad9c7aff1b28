#pragma once

#include <QAbstractButton>

namespace sobremesa::muertos {

/// Rows of buttons that are one stop for Tab, with the arrow keys to move among them.
/// A click leaves the focus where it was, so that typing can go on.
class ButtonGrid : public QWidget
{
public:
    ButtonGrid(int columns, int spacing, QWidget *parent);

protected:
    void add(QAbstractButton *button);
    [[nodiscard]] const QList<QAbstractButton *> &buttons() const { return m_buttons; }

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void moveFocus(QAbstractButton *from, QPoint step);

    int m_columns;
    QList<QAbstractButton *> m_buttons;
};

} // namespace sobremesa::muertos
