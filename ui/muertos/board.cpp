#include "ui/muertos/board.h"

#include "ui/common/motion.h"
#include "ui/common/readout.h"
#include "ui/common/theme.h"
#include "ui/muertos/art.h"
#include "ui/muertos/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace sobremesa::muertos {

// Both are labels so that screen readers take them for text.
class BoardHeader : public QLabel
{
public:
    void setSeat(const Avatar &avatar, std::optional<int> lives, bool hasJustLostOne)
    {
        m_avatar = avatar;
        m_lives = lives;
        m_hasJustLostOne = hasJustLostOne;
        setAccessibleName(lives ? Board::tr("%1: %2").arg(avatar.name(), Wording::lives(*lives))
                                : avatar.name());
        setPlainToolTip(*this, accessibleName());
        animate(0);
    }

    void animate(int milliseconds)
    {
        m_fall.start(m_hasJustLostOne ? milliseconds : 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const qreal side = std::min(height() * 0.8, width() / 8.0);
        const qreal step = m_lives ? std::min(side * 0.9, width() / 15.0) : 0;
        const qreal middle = height() / 2.0;
        const qreal heartsLeft = width() - 4 - startingLives * step;
        m_avatar.paint(painter, {4, middle - side / 2, side, side});
        const QRectF words(side * 1.2 + 4, middle - side / 2, heartsLeft - side * 1.3 - 4, side);
        const qreal split = m_lives ? side * 0.44 : 0;
        constexpr auto left = Qt::AlignLeft | Qt::AlignVCenter;
        drawLine(painter, words.adjusted(0, 0, 0, -split), m_avatar.name(),
                 {side * 0.44, palette().text().color(), true, left});
        if (!m_lives)
            return;
        drawLine(painter, words.adjusted(0, side - split, 0, 0), Wording::lives(*m_lives),
                 {side * 0.36, palette().placeholderText().color(), false, left});
        for (int life = 0; life < startingLives; ++life)
            drawLife(painter, {heartsLeft + life * step, middle - step / 2, step * 0.92, step},
                     life - *m_lives);
    }

private:
    void drawLife(QPainter &painter, const QRectF &place, int pastTheLast) const
    {
        constexpr QColor red(0xD9, 0x35, 0x3F);
        if (pastTheLast < 0) {
            art::heart(painter, place, red);
            return;
        }
        art::brokenHeart(painter, place,
                         blend(palette().mid().color(), palette().text().color(), 0.25));
        const qreal gone = m_fall.progress();
        if (pastTheLast == 0 && gone < 1) {
            const qreal swell = place.width() * 0.35 * gone;
            painter.setOpacity(1 - gone * gone);
            art::heart(painter, place.adjusted(-swell, -swell, swell, swell), red);
            painter.setOpacity(1);
        }
    }

    Avatar m_avatar;
    std::optional<int> m_lives;
    bool m_hasJustLostOne = false;
    Motion m_fall{this};
};

class HistoryRow : public QLabel
{
public:
    struct Content {
        int number = 0;
        QString digits;
        std::optional<Counts> counts;
        QString words;
        bool isRepeat = false;
        bool isNext = false;
        QString correction; ///< Of a wrong answer.

        [[nodiscard]] bool isWrong() const { return !correction.isEmpty(); }
    };

    void setContent(const Content &content)
    {
        m_content = content;
        setAccessibleName(
            content.digits.isEmpty()
                ? Board::tr("Guess %1: not made yet").arg(content.number)
                : Board::tr("Guess %1: %2. %3")
                      .arg(QString::number(content.number), content.digits, content.words));
        if (content.isWrong())
            setAccessibleName(accessibleName() + u'\n' + content.correction);
        animate(0);
    }

    void animate(int milliseconds)
    {
        m_entrance.start(milliseconds);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        // Rows differ by a pixel, which must not give them different layouts.
        const qreal high = parentWidget()->findChild<QWidget *>("row1")->height();
        // A board that has the page to itself keeps the marks and the words on one line.
        const qreal unit = width() > high * 7.5 ? std::min(high, width() / 9.8)
                                                : std::min(high * 0.92, width() / 7.6);
        if (m_content.isNext || m_content.isWrong()) {
            drawPanel(painter, rect(), unit / 5, palette().alternateBase(),
                      QPen(m_content.isWrong() ? palette().highlight() : palette().link(), 2));
        } else {
            painter.fillRect(QRectF(unit / 5, 0, width() - unit * 0.4, 1), palette().window());
        }
        const QRectF line(0, (height() - unit) / 2, width(), unit);
        drawLine(painter, {unit * 0.08, line.top(), unit * 0.5, unit},
                 QString::number(m_content.number),
                 {unit * 0.32, palette().placeholderText().color(), m_content.isNext});
        const QRectF digits(unit * 0.6, line.top() + unit * 0.09, unit * 3.2, unit * 0.82);
        if (m_content.digits.isEmpty()) {
            for (int place = 0; place < codeLength; ++place)
                art::hollow(painter, art::tilePlace(digits, place), palette());
            return;
        }
        const bool isHit = m_content.counts == Counts{codeLength, 0} && !m_content.isWrong();
        art::tiles(painter, digits, m_content.digits, isHit ? paint::gold : paint::paper);
        painter.setOpacity(std::min(1.0, m_entrance.progress() * 2));
        drawCounts(painter, line.adjusted(unit * 4, 0, -unit * 0.1, 0));
    }

private:
    /// The marks go beside the words if there is room, and otherwise above them.
    void drawCounts(QPainter &painter, const QRectF &area) const
    {
        const qreal unit = area.height();
        const bool isOneLine = area.width() > unit * 5.4 && !m_content.isWrong();
        const QRectF top(area.left(), area.top() + unit * 0.06, area.width(), unit * 0.5);
        const QRectF bottom = area.adjusted(0, unit * 0.56, 0, -unit * 0.04);
        const QRectF marks =
            isOneLine ? area.adjusted(0, unit * 0.2, -area.width() * 0.6, -unit * 0.2) : top;
        const auto from = [](const QRectF &line, qreal left) {
            return line.adjusted(left, 0, 0, 0);
        };
        const Type plain{unit * (isOneLine ? 0.3 : 0.32), palette().text().color(), false,
                         Qt::AlignLeft | Qt::AlignVCenter};
        const Type alarm{plain.pixels, palette().highlight().color(), m_content.isWrong(),
                         plain.alignment};
        if (m_content.counts)
            art::marks(painter, marks, *m_content.counts, palette().placeholderText().color());
        if (m_content.isWrong()) {
            drawLine(painter, from(top, unit * 2.3), m_content.words, plain);
            drawLine(painter, bottom, m_content.correction, alarm);
        } else if (m_content.isRepeat) {
            art::brokenHeart(painter, {marks.topLeft(), QSizeF(marks.height(), marks.height())},
                             alarm.colour);
            drawLine(painter, isOneLine ? from(area, unit * 0.8) : bottom,
                     isOneLine ? m_content.words : Board::tr("Repeated digit"), alarm);
        } else if (m_content.counts) {
            drawLine(painter, isOneLine ? from(area, marks.width() + unit * 0.1) : bottom,
                     m_content.words, plain);
        } else {
            drawLine(painter, area, m_content.words, plain);
        }
    }

    Content m_content;
    Motion m_entrance{this};
};

namespace {

HistoryRow::Content rowContent(const View &view, Seat seat, int row)
{
    const auto &attempts = view.attacks[seat.index].attempts;
    HistoryRow::Content content{.number = row + 1};
    if (row < std::ssize(attempts)) {
        const Attempt &attempt = attempts[row];
        content.digits = attempt.guess.text();
        content.counts = attempt.counts;
        content.isRepeat = !attempt.counts;
        content.words = Wording::counts(attempt.counts);
        if (const auto right = view.correctionOf(row)) {
            content.correction = Board::tr("Should be %1").arg(Wording::counts(right));
        }
    } else if (row == std::ssize(attempts) && view.turn == seat) {
        content.isNext = view.phase == Phase::Guessing || view.phase == Phase::Answering;
        if (view.asked) {
            content.digits = view.asked->text();
            content.words = Board::tr("How many dead and wounded?");
        }
    }
    return content;
}

} // namespace

Board::Board(QWidget *parent) : QFrame(parent), m_header(new BoardHeader)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(0);
    m_header->setObjectName("lives");
    column->addWidget(m_header, 1);
    for (int row = 0; row < mostQuestions; ++row) {
        column->addWidget(m_rows.emplace_back(new HistoryRow), 1);
        m_rows.last()->setObjectName(QString("row%1").arg(row + 1));
    }
    new Readout(*this, findChildren<QWidget *>());
}

void Board::showSeat(const View &view, Seat seat, const Avatar &avatar)
{
    const Attack &attack = view.attacks[seat.index];
    m_header->setSeat(avatar, view.isThoughtOf ? std::nullopt : std::optional(attack.lives()),
                      !attack.solved());
    setAccessibleName(avatar.name());
    for (int row = 0; row < m_rows.size(); ++row) {
        const auto content = rowContent(view, seat, row);
        m_rows[row]->setContent(content);
        m_rows[row]->setVisible(row < startingLives || !content.digits.isEmpty());
    }
    m_latest = m_rows.value(std::ssize(attack.attempts) - 1);
}

void Board::animateLatest(int milliseconds)
{
    m_header->animate(milliseconds);
    if (m_latest != nullptr)
        m_latest->animate(milliseconds);
}

} // namespace sobremesa::muertos
