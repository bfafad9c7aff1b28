#pragma once

#include "core/match/client.h"
#include "core/phones/phone_table.h"
#include "ui/common/preferences.h"

#include <QCoreApplication>

namespace sobremesa {

/// One seat's match as its phone has it. A game gets phones by describing its view in one of these.
class Handset
{
    Q_DECLARE_TR_FUNCTIONS(Handset)

public:
    struct Services {
        AnyClient &client;
        const Preferences &preferences;
        /// Shortened, and in the language of the moment.
        std::function<QString(Seat)> nameOf;
    };

    explicit Handset(Services services) : m_services(std::move(services)) {}
    virtual ~Handset() = default;
    Q_DISABLE_COPY_MOVE(Handset)

    /// The sheet's mood and move number are set already, and at the end its heading will be.
    virtual void describe(Sheet &sheet) const = 0;
    virtual Phrase act(const PhoneAction &action) = 0;
    /// After each move. False if the sheet cannot have changed.
    virtual bool follow() { return true; }

protected:
    [[nodiscard]] AnyClient &anyClient() const { return m_services.client; }
    [[nodiscard]] Seat seat() const { return anyClient().seat().value_or(Seat{}); }
    [[nodiscard]] bool isAway() const { return anyClient().standInAt(seat()) != StandIn::None; }
    [[nodiscard]] bool isDue() const { return anyClient().isDue(seat()) && !isAway(); }
    [[nodiscard]] const Preferences &preferences() const { return m_services.preferences; }
    [[nodiscard]] QString nameOf(Seat seat) const { return m_services.nameOf(seat); }
    [[nodiscard]] QStringList names() const;

    /// The ways to leave the seat to a computer player, or the way back.
    void offerStandIn(Sheet &sheet) const;
    /// False if the action is none of those.
    bool takeStandInAction(const PhoneAction &action);

    /// Nothing for a command that was accepted.
    static Phrase objectionTo(Verdict verdict);

private:
    Services m_services;
};

template <typename G>
class HandsetOf : public Handset
{
public:
    using Handset::Handset;

protected:
    [[nodiscard]] Client<G> &client() const { return static_cast<Client<G> &>(anyClient()); }
    [[nodiscard]] const typename G::View &view() const { return client().view(); }

    /// `word` says why the rules refuse a command.
    Phrase send(const typename G::Command &command, const PhoneAction &action,
                QString (*word)(typename G::Refusal) = nullptr)
    {
        const Verdict verdict = client().send(command, action.moveNumber);
        if (const auto refusal = client().refusal(); refusal && word != nullptr)
            return std::bind_front(word, *refusal);
        return objectionTo(verdict);
    }
};

template <typename HandsetType>
std::unique_ptr<Handset> makeHandset(const Handset::Services &services)
{
    return std::make_unique<HandsetType>(services);
}

} // namespace sobremesa
