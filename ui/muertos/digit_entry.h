#pragma once

#include "ui/common/motion.h"

#include <QLineEdit>

namespace sobremesa::muertos {

/// A line edit drawn as large tiles. It holds whatever is typed, too long or not digits, because
/// quietly dropping a character could turn a slip into a guess that costs a life.
class DigitEntry : public QLineEdit
{
public:
    enum class Kind : std::uint8_t { Number, Masked, Counts };

    explicit DigitEntry(QWidget *parent = nullptr);

    void setKind(Kind kind);
    /// Every tile is then marked, as a repeated digit always is.
    void setTried(bool wasTried);
    [[nodiscard]] bool isMarked(int index) const;
    void shake(int milliseconds) { m_shake.start(milliseconds); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent * /*event*/) override {}

private:
    void drawTile(QPainter &painter, const QRectF &place, int index, bool isLast) const;

    Kind m_kind = Kind::Number;
    bool m_wasTried = false;
    Motion m_shake{this};
};

} // namespace sobremesa::muertos
