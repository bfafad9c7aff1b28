#pragma once

#include <QWidget>

namespace sobremesa {

/// Lets the keyboard reach things that are only there to be read, such as past guesses. Together
/// they are one stop of the Tab key, and the arrows move among them. This is the focus's outline.
class Readout : public QWidget
{
    Q_OBJECT

public:
    /// The parts are inside `owner`, in the order of reading. Hidden ones are passed over.
    Readout(QWidget &owner, QList<QWidget *> parts);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QList<QWidget *> shownParts() const;
    void placeStop();
    void outline(const QWidget &part);
    bool moveFrom(QWidget *part, int key);

    QList<QWidget *> m_parts;
};

} // namespace sobremesa
