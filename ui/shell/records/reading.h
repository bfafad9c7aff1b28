#pragma once

#include "core/storage/store.h"

namespace sobremesa {

/// What one list of the records reads from the database. Only the latest request is answered.
class Reading
{
    Q_DECLARE_TR_FUNCTIONS(Reading)

public:
    explicit Reading(Store &store) : m_store(store) {}

    /// If it cannot be read, `then` gets an empty value, and adviceOr() says why.
    template <typename Function, typename Then>
    void ask(Function function, const Then &then)
    {
        using Value = std::invoke_result_t<Function, Database &>;
        m_request = std::make_unique<QObject>();
        m_store.fetch(
            m_request.get(), std::move(function),
            [this, then](Value &&value) {
                m_failure.clear();
                then(std::move(value));
            },
            [this, then](const Error &error) {
                m_failure = error.message();
                then(Value());
            },
            Store::Deadline::Soon);
    }

    void cancel()
    {
        m_request.reset();
        m_failure.clear();
    }

    /// What an empty list should say.
    [[nodiscard]] QString adviceOr(const QString &usual) const
    {
        return m_failure.isEmpty() ? usual
                                   : tr("The records cannot be read just now.") + u' ' + m_failure;
    }

private:
    Store &m_store;
    std::unique_ptr<QObject> m_request;
    QString m_failure;
};

} // namespace sobremesa
