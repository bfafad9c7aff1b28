#include "ui/shell/window/appearance.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QResizeEvent>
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
      m_baseFont(QApplication::font()),
      m_systemIsDark(systemIsDark())
{
    window.installEventFilter(this);
    connect(&preferences, &Preferences::changed, this, &Appearance::showTheme);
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
    } else if (event->type() == QEvent::Resize) {
        fitType(static_cast<QResizeEvent *>(event)->size());
    }
    return false;
}

void Appearance::showTheme()
{
    const Theme theme = m_preferences.theme();
    const bool desktopIsDark =
        m_systemIsDark || (isGnome() && m_preferences.value(desktopIsDarkKey).toBool());
    const QPalette palette =
        themePalette(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
    if (QApplication::palette().window() != palette.window())
        setThemePalette(palette);
}

/// GNOME's dark style does not reach the palette of Qt 6.4.
void Appearance::askDesktop()
{
    if (isGnome() && m_question.state() == QProcess::NotRunning)
        m_question.start("gsettings", {"get", "org.gnome.desktop.interface", "color-scheme"});
}

/// Boards and cards grow with the window, and so must the words beside them.
void Appearance::fitType(QSize window)
{
    const qreal room = std::min(window.width() / 1400.0, window.height() / 800.0);
    const qreal points = smallestPoints * std::floor(room * 4) / 4;
    QFont font = m_baseFont;
    if (points > QFontInfo(font).pointSizeF())
        font.setPointSizeF(points);
    if (font != QApplication::font())
        setThemeFont(font);
}

} // namespace sobremesa
