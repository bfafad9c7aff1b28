#pragma once

#include "core/text/spanish.h"
#include "ui/common/preferences.h"

#include <QCheckBox>

namespace sobremesa::viuda {

/// One of the game's own settings.
struct Option {
    const char *key;
    bool usual;
    const char *name;
    const char *text;
    const char *explanation;

    [[nodiscard]] bool isOn(const Preferences &preferences) const
    {
        return preferences.value(key, usual).toBool();
    }
};

inline constexpr Option fourColourDeck{
    "viuda/four_colours", false, "fourColours", QT_TRANSLATE_NOOP("OptionBox", "Four-colour deck"),
    QT_TRANSLATE_NOOP("OptionBox",
                      "Green clubs and blue diamonds, to tell the suits apart at a glance.")};
inline constexpr Option jumboIndices{
    "viuda/jumbo", false, "jumbo", QT_TRANSLATE_NOOP("OptionBox", "Cards with jumbo indices"),
    QT_TRANSLATE_NOOP("OptionBox", "The rank and the suit fill the card, to be read from afar.")};
inline constexpr Option pokerHands{
    Spanish::handsKey, false, "pokerHands",
    QT_TRANSLATE_NOOP("OptionBox", "In Spanish, say trío, escalera, color and full"),
    QT_TRANSLATE_NOOP("OptionBox", "In place of tercia, corrida, forma and casa llena.")};
inline constexpr Option knockWarning{
    "viuda/knock_warning", true, "knockWarning",
    QT_TRANSLATE_NOOP("OptionBox", "Ask before a risky knock"),
    QT_TRANSLATE_NOOP("OptionBox", "When your hand will almost surely be the lowest.")};
inline constexpr Option computerRemarks{
    "viuda/remarks", true, "remarks",
    QT_TRANSLATE_NOOP("OptionBox", "Computer players make remarks"),
    QT_TRANSLATE_NOOP("OptionBox", "They never give a hand away.")};

/// Any number of them stay in step with the preference.
class OptionBox : public QCheckBox
{
    Q_OBJECT

public:
    using QCheckBox::QCheckBox;

    void follow(const Option &option, Preferences &preferences);

protected:
    void changeEvent(QEvent *event) override;

private:
    void retranslate();

    Option m_option = fourColourDeck;
};

} // namespace sobremesa::viuda
