#pragma once

#include "ui/common/preferences.h"

#include <QCheckBox>

namespace sobremesa::viuda {

inline constexpr auto fourColoursKey = "viuda/four_colours";

/// The four-colour option. Any number of them stay in step with the preference.
class FourColourBox : public QCheckBox
{
    Q_OBJECT

public:
    using QCheckBox::QCheckBox;

    void setPreferences(Preferences &preferences);

protected:
    void changeEvent(QEvent *event) override;

private:
    void retranslate();
};

} // namespace sobremesa::viuda
