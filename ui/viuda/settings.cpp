#include "ui/viuda/settings.h"

#include <QEvent>

namespace sobremesa::viuda {

void OptionBox::follow(const Option &option, Preferences &preferences)
{
    m_option = option;
    const auto read = [this, &preferences] { setChecked(m_option.isOn(preferences)); };
    read();
    connect(&preferences, &Preferences::changed, this, read);
    connect(this, &QCheckBox::toggled, this,
            [this, &preferences](bool on) { preferences.setValue(m_option.key, on); });
    setObjectName(option.name);
    retranslate();
}

void OptionBox::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QCheckBox::changeEvent(event);
}

void OptionBox::retranslate()
{
    setText(QCoreApplication::translate("OptionBox", m_option.text));
    setToolTip(QCoreApplication::translate("OptionBox", m_option.explanation));
}

} // namespace sobremesa::viuda
