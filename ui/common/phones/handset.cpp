#include "ui/common/phones/handset.h"

namespace sobremesa {

QStringList Handset::names() const
{
    QStringList all;
    for (int index = 0; index < anyClient().seats().size(); ++index)
        all << nameOf({index});
    return all;
}

Phrase Handset::objectionTo(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Accepted:
        return {};
    case Verdict::Stale:
        return [] { return tr("The match has moved on since then. Look again."); };
    case Verdict::WrongSeat:
        return [] { return tr("It is not your turn yet."); };
    case Verdict::AgainstTheRules:
        break;
    }
    return [] { return tr("That cannot be done now."); };
}

} // namespace sobremesa
