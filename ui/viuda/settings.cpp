#include "ui/viuda/settings.h"

#include <QEvent>

namespace sobremesa::viuda {

void FourColourBox::setPreferences(Preferences &preferences)
{
    const auto follow = [this, &preferences] {
        setChecked(preferences.value(fourColoursKey).toBool());
    };
    follow();
    connect(&preferences, &Preferences::changed, this, follow);
    connect(this, &QCheckBox::toggled, this,
            [&preferences](bool on) { preferences.setValue(fourColoursKey, on); });
    setObjectName("fourColours");
    retranslate();
}

void FourColourBox::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QCheckBox::changeEvent(event);
}

void FourColourBox::retranslate()
{
    setText(tr("Four-colour deck"));
    setToolTip(tr("Green clubs and blue diamonds, to tell the suits apart at a glance."));
}

} // namespace sobremesa::viuda
