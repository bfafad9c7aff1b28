#pragma once

#include <QTextEdit>
#include <QTextObjectInterface>

namespace sobremesa {

/// Shows a page of Markdown, in which `![description](figure:NAME)` is a painted picture.
/// Not a QTextBrowser, which screen readers take for a label, and do not read.
class HelpView : public QTextEdit, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using PaintFigure = void (*)(const QString &name, QPainter &, const QRectF &);

    explicit HelpView(QWidget *parent = nullptr);

    void showPage(const QString &markdown, PaintFigure paintFigure);
    void goToHeading(const QString &heading);

    QSizeF intrinsicSize(QTextDocument *document, int position, const QTextFormat &format) override;
    void drawObject(QPainter *painter, const QRectF &rect, QTextDocument *document, int position,
                    const QTextFormat &format) override;

private:
    PaintFigure m_paintFigure = nullptr;
};

} // namespace sobremesa
