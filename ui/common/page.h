#pragma once

#include <QWidget>

namespace sobremesa {

/// What a tab shows. It follows the language, and Enter presses its primary button.
class Page : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Puts the focus where play goes on: by default, on the primary button.
    virtual void takeFocus();

protected:
    /// Rewrites every text, history included.
    virtual void retranslate() = 0;

    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

/// While that widget is in sight, the game's help opens at this heading.
void setHelpHeading(QWidget &widget, const QString &heading);
QString helpHeadingIn(const QWidget &window);

} // namespace sobremesa
