#pragma once

#include "core/monopolio/options.h"
#include "ui/common/preferences.h"
#include "ui/monopolio/number_field.h"

#include <memory>

namespace Ui {
class RulesPicker;
}

namespace sobremesa::monopolio {

/// Original, Inflación or figures of one's own. It remembers the last choice.
class RulesPicker : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPicker(QWidget *parent = nullptr);
    ~RulesPicker() override;

    /// Before setUp().
    void offerNegocios();
    [[nodiscard]] bool isNegocios() const;

    /// `usual` is the mode until another is chosen.
    void setUp(Preferences &preferences, const QString &key, const QString &usual);

    /// Of the custom figures.
    void setColumns(int columns);

    /// Nothing while a figure is wrong.
    [[nodiscard]] std::optional<Options> settings() const;
    /// Says what is wrong with the first wrong figure, and puts the focus on it.
    QString pointAtFault() const;

signals:
    void changed();
    /// One of the buttons, as against a figure.
    void ruleSetChosen();

protected:
    void changeEvent(QEvent *event) override;

private:
    [[nodiscard]] bool isCustom() const;
    void followDoubling();
    void remember();
    void refresh();

    std::unique_ptr<Ui::RulesPicker> m_ui;
    std::vector<NumberField> m_fields; ///< In the order of settingRanges.
    Preferences *m_preferences = nullptr;
    QString m_key;
};

} // namespace sobremesa::monopolio
