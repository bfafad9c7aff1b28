#include "ui/shell/window/appearance.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QEvent>
#include <QStyleHints>
#include <QWidget>

#include <cmath>

namespace sobremesa {
namespace {

/// GNOME's last answer, so that the first picture is right before it has been asked again.
constexpr auto desktopIsDarkKey = "desktop_is_dark";

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#elif defined(Q_OS_WIN)
    const QSettings registry(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    return registry.value("AppsUseLightTheme", 1).toInt() == 0;
#else
    // An empty palette gives way to the system's.
    QApplication::setPalette(QPalette());
    return QApplication::palette().window().color().lightness() < 128;
#endif
}

bool isGnome()
{
    return qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("GNOME");
}

} // namespace

Appearance::Appearance(Preferences &preferences, QWidget &window)
    : QObject(&window),
      m_preferences(preferences),
      m_window(window),
      m_baseFont(QApplication::font()),
      m_systemIsDark(systemIsDark())
{
    window.installEventFilter(this);
    connect(&preferences, &Preferences::changed, this, &Appearance::showTheme);
    connect(&preferences, &Preferences::changed, this, &Appearance::fitType);
    connect(&m_question, &QProcess::finished, this, [this] {
        m_preferences.setValue(desktopIsDarkKey, m_question.readAll().contains("prefer-dark"));
    });
    showTheme();
}

Appearance::~Appearance()
{
    m_question.disconnect(this);
    m_question.close();
    if (QApplication::font() != m_baseFont)
        QApplication::setFont(m_baseFont);
}

bool Appearance::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::ThemeChange) {
        m_systemIsDark = systemIsDark();
        showTheme();
    } else if (event->type() == QEvent::WindowActivate) {
        askDesktop();
        showTheme();
    } else if (event->type() == QEvent::Resize || event->type() == QEvent::WindowStateChange) {
        fitType();
    }
    return false;
}

void Appearance::showTheme()
{
    const Theme theme = m_preferences.theme();
    const bool desktopIsDark =
        m_systemIsDark || (isGnome() && m_preferences.value(desktopIsDarkKey).toBool());
    const QPalette palette =
        theme == Theme::HighContrast
            ? contrastPalette()
            : themePalette(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
    if (QApplication::palette().window() != palette.window())
        setThemePalette(palette);
}

/// Qt 6.4 tells nothing of a change to the dark style, on Windows or in GNOME.
void Appearance::askDesktop()
{
#ifdef Q_OS_WIN
    m_systemIsDark = systemIsDark();
#endif
    if (isGnome() && m_question.state() == QProcess::NotRunning)
        m_question.start("gsettings", {"get", "org.gnome.desktop.interface", "color-scheme"});
}

/// Boards and cards grow with the window, and so must the words beside them. The setting enlarges
/// that for as long as the pages fit; its own size is given even if they must then scroll.
void Appearance::fitType()
{
    const auto scaleFor = [this](QSizeF page) {
        const qreal room =
            std::min(m_window.width() / page.width(), m_window.height() / page.height());
        return std::floor(room * 4) / 4;
    };
    const qreal fitting = scaleFor({1040, 610});
    const qreal usual = m_window.isFullScreen() ? fitting : scaleFor({1400, 800});
    const qreal wanted = m_preferences.textPercent() / 100.0;
    const qreal points = std::max(QFontInfo(m_baseFont).pointSizeF() * (wanted > 1 ? wanted : 0),
                                  smallestPoints * std::min(usual * wanted, fitting));
    QFont font = m_baseFont;
    if (points > QFontInfo(font).pointSizeF())
        font.setPointSizeF(points);
    if (font != QApplication::font())
        setThemeFont(font);
}

} // namespace sobremesa
