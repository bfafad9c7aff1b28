#include "ui/shell/settings/settings_dialog.h"

#include "ui/shell/window/icons.h"
#include "ui/shell/window/tab_keys.h"
#include "ui_settings_dialog.h"

namespace sobremesa {
namespace {

constexpr std::array pacePercents{160, 100, 50, 0};
constexpr int textStep = 25;

void refill(QComboBox &box, const QStringList &entries, qsizetype current)
{
    box.clear();
    box.addItems(entries);
    box.setCurrentIndex(static_cast<int>(current));
}

} // namespace

SettingsDialog::SettingsDialog(const Services &services, QWidget *parent)
    : QDialog(parent), m_services(services), m_ui(std::make_unique<Ui::SettingsDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->sections->setTabIcon(0, drawnIcon(icons::cup));
    for (const GameModule &game : services.games) {
        if (game.makeSettings == nullptr)
            continue;
        m_sections.append(&game);
        m_ui->sections->addTab(game.makeSettings(services.forPages()), drawnIcon(game.paintIcon),
                               {});
    }
    addTabKeys(*m_ui->sections->tabBar());
    showValues();
    connectControls();
    m_ui->language->setFocus();
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::connectControls()
{
    Preferences *preferences = &m_services.preferences;
    SoundBoard *sounds = &m_services.sounds;
    connect(m_ui->closeSettings, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->language, &QComboBox::activated, this,
            [this](int index) { m_services.chooseLanguage(Language::available().at(index)); });
    connect(m_ui->theme, &QComboBox::activated, this,
            [=](int index) { preferences->setTheme(static_cast<Theme>(index)); });
    connect(m_ui->spanish, &QComboBox::activated, this, [=](int index) {
        preferences->setValue(Spanish::regionKey, index == 0 ? "america" : "spain");
    });
    connect(m_ui->textSize, &QComboBox::activated, this,
            [=](int index) { preferences->setTextPercent(100 + textStep * index); });
    connect(m_ui->pace, &QComboBox::activated, this,
            [=](int index) { preferences->setPacePercent(pacePercents[index]); });
    connect(m_ui->reducedMotion, &QCheckBox::toggled, preferences, &Preferences::setReducedMotion);
    connect(m_ui->muted, &QCheckBox::toggled, sounds, &SoundBoard::setMuted);
    connect(m_ui->music, &QSlider::valueChanged, sounds, &SoundBoard::setMusicPercent);
    connect(m_ui->effects, &QSlider::valueChanged, this, [=](int percent) {
        sounds->setEffectsPercent(percent);
        sounds->playCue(cue::tap);
    });
}

void SettingsDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showValues();
    }
    QDialog::changeEvent(event);
}

void SettingsDialog::showValues()
{
    const Preferences &preferences = m_services.preferences;
    QStringList languages;
    for (const QString &code : Language::available())
        languages.append(Language::nativeName(code));
    refill(*m_ui->language, languages, Language::available().indexOf(m_services.language.code()));
    refill(*m_ui->theme, {tr("Follow the system"), tr("Light"), tr("Dark"), tr("High contrast")},
           static_cast<int>(preferences.theme()));
    refill(*m_ui->spanish, {tr("Latin America"), tr("Spain")},
           m_services.language.spanish().isOfSpain ? 1 : 0);
    QStringList sizes;
    for (int percent = 100; percent <= 200; percent += textStep)
        sizes.append(tr("%L1%").arg(percent));
    refill(*m_ui->textSize, sizes, (preferences.textPercent() - 100) / textStep);
    refill(*m_ui->pace, {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")},
           std::ranges::count_if(pacePercents,
                                 [&](int percent) { return percent > preferences.pacePercent(); }));
    m_ui->reducedMotion->setChecked(preferences.reducedMotion());
    m_ui->muted->setChecked(m_services.sounds.isMuted());
    m_ui->effects->setValue(m_services.sounds.effectsPercent());
    m_ui->music->setValue(m_services.sounds.musicPercent());
    for (int section = 0; section < m_sections.size(); ++section)
        m_ui->sections->setTabText(section + 1, m_sections[section]->texts().title);
}

} // namespace sobremesa
