#pragma once

#include <QPlainTextEdit>

namespace sobremesa {

/// What has happened, in words, with the latest in sight. Text is never read as markup.
class LogView : public QPlainTextEdit
{
public:
    explicit LogView(QWidget *parent = nullptr);

    void addHeading(const QString &text) { add(text, true); }
    void addLine(const QString &text) { add(text, false); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void add(const QString &text, bool isHeading);
    void showLatest();
};

} // namespace sobremesa
