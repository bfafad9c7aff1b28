#pragma once

#include <QCoreApplication>
#include <QString>

#include <functional>

namespace sobremesa {

/// Goes through JSON text and builds nothing. Qt's parser takes up to a hundred bytes for each
/// value and says little of a fault, so it is given only text that has passed through here.
/// Every function throws an Error that names the cause, and the line and column of a fault.
class JsonSurvey
{
    Q_DECLARE_TR_FUNCTIONS(JsonReader)

public:
    static constexpr int deepest = 100;
    static constexpr int mostValues = 200'000;
    static constexpr int mostCharacters = 2'000'000; ///< In keys, texts and numbers together.

    /// A stretch of the text.
    struct Span {
        qsizetype first = 0;
        qsizetype length = 0;
    };

    /// The text must outlive the survey.
    explicit JsonSurvey(QStringView text) : m_text(text) {}

    /// Checks that the text is one object within the limits. A list under the top-level key
    /// `longList` counts towards none but the depth; what lies between its brackets is returned.
    Span check(QStringView longList = {});

    /// Each item of a span that check() returned. One that is not text is given as empty.
    void forEachText(Span items, const std::function<void(QStringView)> &use);

    /// For a fault that someone else has found.
    [[noreturn]] void failAt(qsizetype position);

private:
    struct Cost {
        qsizetype values = 0;
        qsizetype characters = 0;
    };

    /// The next character that is not a space, which must exist. It is not taken.
    QChar peek();
    /// After an item: takes the comma, or the closing bracket and returns false.
    bool hasMore(QChar closer);
    void takeValue(int depth);
    void takeList(int depth);
    void takeObject(int depth);
    /// With its escapes as they are written.
    QStringView takeText();
    void takeWord();
    [[noreturn]] void fail(const QString &cause) const;

    QStringView m_text;
    qsizetype m_position = 0;
    Cost m_cost;
    QStringView m_longKey;
    Span m_longList;
    Cost m_longCost;
};

} // namespace sobremesa
