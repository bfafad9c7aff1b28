#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace sobremesa {

/// What a phone sends when a part of its sheet is used.
struct PhoneAction {
    QString name;
    QString value; ///< What was typed.
    int moveNumber = -1;
};

/// All that a phone shows, already worded. The page knows these kinds of part, and no game.
class Sheet
{
public:
    enum class Mood : std::uint8_t { Waiting, Turn, Won };

    /// `art` is a picture's name, and a part with an `action` can be tapped.
    struct Card {
        QString art;
        QString name;
        QString action;
        bool isChosen = false;
    };
    struct Row {
        QString tiles;
        QStringList art;
        QString text;
        QString figure;
        bool standsOut = false;
        QString action;
    };
    /// With no action it is disabled.
    struct Button {
        QString text;
        QString action;
        bool isPrimary = false;
    };
    struct Keypad {
        Button send;
        QString erase;
        QString label;
        bool isMasked = false;
        // What is said while a digit is repeated, or one of these numbers is typed.
        QString ofRepeat;
        QString ofTried;
        QStringList tried;
    };
    struct Cell {
        QString text;
        QString name;
        QString action;
        QString look; ///< "struck", "pinned", "tab", "tab open" or nothing.
    };

    QString title;
    QString heading;
    QString detail;
    Mood mood = Mood::Waiting;
    int moveNumber = 0;

    void addText(const QString &text);
    void addCards(const QString &label, const QList<Card> &cards, bool areSmall = false);
    void addRows(const QList<Row> &rows);
    /// The last set of a sheet stays within reach of the thumb.
    void addButtons(const QList<Button> &buttons);
    /// For four digits. What is typed stays on the phone until it is sent.
    void addKeypad(const Keypad &keypad);
    void addField(const QString &label, const Button &send, bool isCode = false);
    /// Folded away under its label until it is asked for.
    void addGrid(const QString &label, const QList<QList<Cell>> &rows);

    [[nodiscard]] QJsonObject toJson() const;

private:
    QJsonArray m_parts;
};

} // namespace sobremesa
