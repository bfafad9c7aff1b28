#include "ui/muertos/digit_entry.h"

#include "ui/common/theme.h"
#include "ui/muertos/art.h"

#include <QValidator>

#include <cmath>

namespace sobremesa::muertos {
namespace {

constexpr int mostTiles = 7;

class WithoutSpaces : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &text, int &cursor) const override
    {
        const auto isSpace = [](QChar character) { return character.isSpace(); };
        cursor -= static_cast<int>(std::ranges::count_if(text.left(cursor), isSpace));
        text.removeIf(isSpace);
        return Acceptable;
    }
};

} // namespace

DigitEntry::DigitEntry(QWidget *parent) : QLineEdit(parent)
{
    setValidator(new WithoutSpaces(this));
    setInputMethodHints(Qt::ImhPreferNumbers);
    setCursor(Qt::ArrowCursor);
    connect(this, &QLineEdit::textChanged, this, [this] { update(); });
    connect(this, &QLineEdit::cursorPositionChanged, this, [this] { update(); });
    connect(this, &QLineEdit::selectionChanged, this, [this] { update(); });
}

void DigitEntry::setKind(Kind kind)
{
    if (std::exchange(m_kind, kind) == kind)
        return;
    // Unlike clear(), this forgets the undo history, which could bring back a masked secret.
    setText({});
    setEchoMode(kind == Kind::Masked ? Password : Normal);
    update();
}

void DigitEntry::setTried(bool wasTried)
{
    m_wasTried = wasTried;
    update();
}

bool DigitEntry::isMarked(int index) const
{
    return m_kind == Kind::Number && index < text().size() &&
           (m_wasTried || text().count(text()[index]) > 1);
}

void DigitEntry::focusInEvent(QFocusEvent * /*event*/)
{
    // The line edit's own handler would start a blinking cursor, whose timer never stops.
    update();
}

void DigitEntry::mousePressEvent(QMouseEvent * /*event*/)
{
    end(false);
}

void DigitEntry::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const qreal rest = 1 - m_shake.progress();
    painter.translate(std::sin(rest * 19) * rest * height() / 8, 0);
    const int wanted = m_kind == Kind::Counts ? 2 : codeLength;
    const int count = std::clamp(static_cast<int>(text().size()), wanted, mostTiles);
    const QRectF row = QRectF(rect()).adjusted(4, 2, -4, -2);
    if (m_kind == Kind::Counts && count == wanted) {
        for (int index = 0; index < count; ++index) {
            const QRectF mark = art::tilePlace(row, 2 * index);
            const qreal inset = mark.width() / 6;
            (index == 0 ? art::skull : art::plaster)(painter, mark.adjusted(2 * inset, 0, 0, 0));
            drawTile(painter, art::tilePlace(row, 2 * index + 1), index, index == count - 1);
        }
        return;
    }
    for (int index = 0; index < count; ++index)
        drawTile(painter, art::tilePlace(row, index, count), index, index == count - 1);
}

void DigitEntry::drawTile(QPainter &painter, const QRectF &place, int index, bool isLast) const
{
    if (index >= text().size()) {
        art::hollow(painter, place, palette());
    } else {
        const bool isSelected = index >= selectionStart() && index < selectionEnd();
        const bool hidesMore = isLast && text().size() > mostTiles;
        const QString face = hidesMore ? QString(u'…') : text().mid(index, 1);
        art::tile(painter, place, m_kind == Kind::Masked ? QString() : face,
                  isSelected ? paint::gold : paint::paper);
        if (isMarked(index))
            Sketch(painter, place)
                .line("M18 86 L28 80 L39 86 L50 80 L61 86 L72 80 L82 86", paint::red, 6);
        if (m_kind == Kind::Masked)
            Sketch(painter, place).fill("O50 47 14", paint::ink);
    }
    if (hasFocus() && (index == cursorPosition() || (isLast && cursorPosition() > index))) {
        drawPanel(painter, place, place.width() * 0.18, Qt::NoBrush,
                  QPen(palette().highlight(), std::max(2.5, place.width() / 22)));
    }
}

} // namespace sobremesa::muertos
