#pragma once

#include <QLabel>

#include <functional>

namespace sobremesa {

/// A strip of news across the window, which never stops play.
class Notice : public QWidget
{
    Q_OBJECT

public:
    explicit Notice(QWidget *parent = nullptr);

    /// With no text it hides. Any buttons are removed.
    void setText(const QString &text);
    [[nodiscard]] QString text() const { return m_text->text(); }
    void addButton(const QString &text, const std::function<void()> &act);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_text = new QLabel(this);
};

} // namespace sobremesa
