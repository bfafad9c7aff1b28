#include "ui/monopolio/rules_picker.h"

#include "core/monopolio/negocios/view.h"
#include "ui_rules_picker.h"

namespace sobremesa::monopolio {

RulesPicker::RulesPicker(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::RulesPicker>())
{
    m_ui->setupUi(this);
    m_ui->negocios->hide();
    for (const SettingRange &range : settingRanges) {
        m_fields.push_back({findChild<QLabel *>(QString(range.key) + "_label"),
                            findChild<QLineEdit *>(range.key), range.lowest, range.highest});
    }
}

RulesPicker::~RulesPicker() = default;

void RulesPicker::offerNegocios()
{
    m_ui->negocios->show();
}

bool RulesPicker::isNegocios() const
{
    return m_ui->negocios->isChecked();
}

void RulesPicker::setUp(Preferences &preferences, const QString &key, const QString &usual)
{
    m_preferences = &preferences;
    m_key = key;
    connect(m_ui->double_every, &QLineEdit::textEdited, this, &RulesPicker::followDoubling);
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        const SettingRange &range = settingRanges[i];
        m_fields[i].setValue(
            preferences.value(key + u'/' + range.key, Options{}.*range.member).toLongLong());
        connect(m_fields[i].edit, &QLineEdit::textEdited, this, &RulesPicker::remember);
    }
    const QString mode = preferences.value(key + "/mode", usual).toString();
    for (QPushButton *button : {m_ui->original, m_ui->negocios, m_ui->inflation, m_ui->custom}) {
        if (button->isHidden() && button == m_ui->negocios)
            continue;
        button->setChecked(button == m_ui->original || button->objectName() == mode);
        connect(button, &QPushButton::toggled, this, [this, button](bool checked) {
            if (!checked)
                return;
            m_preferences->setValue(m_key + "/mode", button->objectName());
            refresh();
            emit ruleSetChosen();
        });
    }
    refresh();
}

void RulesPicker::setColumns(int columns)
{
    for (int i = 0; i < std::ssize(m_fields); ++i) {
        m_ui->grid->addWidget(m_fields[i].label, i / columns * 2, i % columns);
        m_ui->grid->addWidget(m_fields[i].edit, i / columns * 2 + 1, i % columns);
        m_ui->grid->setColumnStretch(i % columns, 1);
    }
}

bool RulesPicker::isCustom() const
{
    return m_ui->custom->isChecked();
}

std::optional<Options> RulesPicker::settings() const
{
    if (isNegocios())
        return negocios::figures;
    if (!isCustom())
        return m_ui->inflation->isChecked() ? Options::inflation() : Options::original();
    Options settings;
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        if (!m_fields[i].value())
            return std::nullopt;
        settings.*settingRanges[i].member = *m_fields[i].value();
    }
    return settings;
}

QString RulesPicker::pointAtFault() const
{
    for (const NumberField &field : m_fields) {
        if (!field.value()) {
            field.select();
            return field.complaint();
        }
    }
    return {};
}

void RulesPicker::followDoubling()
{
    const auto fieldOf = [this](const QLineEdit *edit) {
        return *std::ranges::find(m_fields, edit, &NumberField::edit);
    };
    const NumberField limit = fieldOf(m_ui->rounds);
    const auto doubling = fieldOf(m_ui->double_every).value();
    const bool isUsual =
        limit.value() == roundsWithDoubling || limit.value() == roundsWithoutDoubling;
    if (doubling && isUsual && !m_ui->rounds->isModified())
        limit.setValue(usualRoundLimit(*doubling));
}

void RulesPicker::remember()
{
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        if (const auto value = m_fields[i].value())
            m_preferences->setValue(m_key + u'/' + settingRanges[i].key, *value);
    }
    emit changed();
}

void RulesPicker::refresh()
{
    m_ui->figures->setVisible(isCustom());
    m_ui->summary->setVisible(!isCustom());
    m_ui->summary->setText(
        m_ui->inflation->isChecked()
            ? tr("Rent and Chance double every 4 rounds. Someone goes bankrupt after about 20.")
            : tr("The rules as first written. In practice nobody goes bankrupt, so after 30 rounds "
                 "there is a stop."));
    if (isNegocios()) {
        m_ui->summary->setText(tr(
            "A decision in every turn: throw three dice, choose two, buy, build, and keep the most cash."));
    }
    for (const NumberField &field : m_fields)
        field.edit->setAccessibleName(field.label->text());
    emit changed();
}

void RulesPicker::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        for (const NumberField &field : m_fields) {
            if (const auto value = field.value())
                field.setValue(*value);
        }
        refresh();
    }
    QWidget::changeEvent(event);
}

} // namespace sobremesa::monopolio
