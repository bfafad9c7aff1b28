#pragma once

#include <QPlainTextEdit>

#include <functional>

namespace sobremesa {

/// What has happened, in words, with the latest in sight. Text is never read as markup.
class LogView : public QPlainTextEdit
{
public:
    explicit LogView(QWidget *parent = nullptr);

    void addHeading(const QString &text) { add(text, true); }
    void addLine(const QString &text) { add(text, false); }
    /// Lays out all that `adds` adds at once, which is far quicker for many lines.
    void addTogether(const std::function<void()> &adds);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void add(const QString &text, bool isHeading);
    void showLatest();
};

} // namespace sobremesa
