#include "core/lists/name_columns.h"

#include "core/lists/list_reading.h"
#include "core/lists/vocabulary.h"
#include "core/text/error.h"

namespace sobremesa {
namespace {

using Kind = Heading::Kind;

/// The first rows under the header, which are enough to judge a column by.
class Sample
{
public:
    Sample(const Worksheet &sheet, const Header &header)
    {
        constexpr std::size_t enough = 60;
        for (std::size_t row = header.rowsEnd; row < sheet.rows.size() && m_rows.size() < enough;
             ++row) {
            if (!std::ranges::any_of(sheet.rows[row].cells.mid(0, 4), isSummaryLabel)) {
                m_rows.push_back(&sheet.rows[row]);
                width = std::max(width, static_cast<int>(sheet.rows[row].cells.size()));
            }
        }
    }

    [[nodiscard]] QStringList values(int column) const
    {
        QStringList found;
        for (const CsvRow *row : m_rows) {
            if (!row->cell(column).isEmpty())
                found << row->cell(column);
        }
        return found;
    }

    /// Not numbers or addresses, nor one word again and again, as in a column of roles.
    [[nodiscard]] bool holdsNames(int column) const
    {
        const QStringList all = values(column);
        const bool isOneWord = all.size() > 1 && all.count(all.first()) == all.size() &&
                               Heading::of(all.first()).isOfNames();
        return 2 * std::ranges::count_if(all, looksLikeName) > all.size() && !isOneWord;
    }

    /// Whether, in nearly every row, the one column has the other's text and more.
    [[nodiscard]] bool includes(int whole, int part) const
    {
        const auto agrees = [=](const CsvRow *row) {
            const QString text = row->cell(part).left(100);
            return !text.isEmpty() && row->cell(whole).contains(text, Qt::CaseInsensitive);
        };
        const auto agreeing = std::ranges::count_if(m_rows, agrees);
        return agreeing > 0 && 5 * agreeing >= 4 * values(part).size() &&
               2 * agreeing >= values(whole).size();
    }

    int width = 0;

private:
    std::vector<const CsvRow *> m_rows;
};

/// The columns of each kind of heading. A loose one counts only where there is no plain one.
class HeadedColumns
{
public:
    explicit HeadedColumns(const QStringList &texts)
    {
        for (const QString &text : texts)
            m_headings << Heading::of(text);
    }

    [[nodiscard]] QList<int> of(std::initializer_list<Kind> kinds) const
    {
        QList<int> found;
        for (const bool isLoose : {false, true}) {
            const bool isNeeded = found.isEmpty();
            for (int column = 0; column < m_headings.size() && isNeeded; ++column) {
                if (std::ranges::count(kinds, m_headings[column].kind) > 0 &&
                    m_headings[column].isLoose == isLoose)
                    found << column;
            }
        }
        std::ranges::stable_sort(found, {}, [this](int column) {
            return m_headings[column].kind == Kind::Surname ? m_headings[column].order : 0;
        });
        return found;
    }

    [[nodiscard]] Kind kindOf(int column) const { return m_headings[column].kind; }

private:
    QList<Heading> m_headings;
};

/// Only if one column alone has words in it.
NameColumns withoutHeadings(const Sample &sample)
{
    QList<int> filled;
    QList<int> worded;
    for (int column = 0; column < sample.width; ++column) {
        const QStringList values = sample.values(column);
        if (!values.isEmpty())
            filled << column;
        if (std::ranges::any_of(values, looksLikeName))
            worded << column;
    }
    if (filled.size() == 1)
        return {filled};
    return {worded.mid(0, 1), worded.size() != 1 || !sample.holdsNames(worded.first())};
}

} // namespace

NameColumns NameColumns::find(const Worksheet &sheet, const Header &header)
{
    constexpr int mostSurnames = 20;
    const Sample sample(sheet, header);
    if (!header.exists())
        return withoutHeadings(sample);
    const HeadedColumns headed(header.headings);
    const QList<int> surnames = headed.of({Kind::Surname});
    if (surnames.size() > mostSurnames)
        throw Error(ListReading::tr("The file has more columns of surnames than the limit of %1.")
                        .arg(mostSurnames));
    const QList<int> candidates = headed.of({Kind::Whole, Kind::Name, Kind::Given});
    const bool isBeyondDoubt = sample.width <= 1 || header.headings.contains("played");
    QList<int> named = candidates;
    if (!isBeyondDoubt && sample.width > 0)
        named.removeIf([&](int column) { return !sample.holdsNames(column); });
    if (named.isEmpty())
        return {candidates.mid(0, 1) + surnames, sample.width > 0 || candidates.isEmpty()};

    // Beside surnames the shortest of the names is wanted, and with none, the fullest.
    const auto isBetter = [&](int one, int other) {
        const auto [part, whole] =
            surnames.isEmpty() ? std::pair(other, one) : std::pair(one, other);
        return sample.includes(whole, part) && !sample.includes(part, whole);
    };
    int best = named.first();
    for (const int column : named.mid(1, 10))
        best = isBetter(column, best) ? column : best;
    const bool isDoubtful = std::ranges::any_of(named,
                                                [&](int other) {
                                                    return !sample.includes(best, other) &&
                                                           !sample.includes(other, best);
                                                }) &&
                            named.size() > 1;
    const bool hasSurnamesAlready =
        !surnames.isEmpty() && headed.kindOf(best) != Kind::Given &&
        std::ranges::all_of(surnames, [&](int part) { return sample.includes(best, part); });
    if (hasSurnamesAlready)
        return {{best}, isDoubtful};
    return {QList{best} +
                (headed.kindOf(best) == Kind::Whole ? QList<int>() : headed.of({Kind::Middle})) +
                surnames,
            isDoubtful};
}

} // namespace sobremesa
