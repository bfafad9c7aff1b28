#include "ui/shell/help/help_dialog.h"

#include "core/text/files.h"
#include "ui/common/avatar.h"
#include "ui/common/page.h"
#include "ui/shell/window/icons.h"
#include "ui/shell/window/tab_keys.h"
#include "ui_help_dialog.h"

namespace sobremesa {
namespace {

/// A language that has no such page yet gets the English one.
QString helpPage(const Language &language, const QString &topic)
{
    for (const QString &code : {language.code(), QString("en")}) {
        if (const QString path = QString(":/help/%1/%2.md").arg(code, topic); QFile::exists(path)) {
            const QString page = QString::fromUtf8(readFile(path, 1));
            return code == "es" ? language.spanish().of(page, topic + ".md") : page;
        }
    }
    return {};
}

} // namespace

HelpDialog::HelpDialog(const Services &services, const GameModule *game, QWidget *parent)
    : QDialog(parent), m_services(services), m_ui(std::make_unique<Ui::HelpDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->topics->setExpanding(false);
    m_ui->topics->addTab(drawnIcon(icons::cup), "Sobremesa");
    for (const GameModule &each : services.games) {
        const int tab = m_ui->topics->addTab(drawnIcon(each.paintIcon), each.texts().title);
        if (&each == game)
            m_ui->topics->setCurrentIndex(tab);
    }
    m_ui->topics->addTab(drawnIcon(paintPhone), tr("Phones"));
    m_ui->topics->addTab(drawnIcon(icons::people), tr("Teachers"));
    addTabKeys(*m_ui->topics);
    connect(m_ui->topics, &QTabBar::currentChanged, this, &HelpDialog::showTopic);
    connect(m_ui->closeHelp, &QPushButton::clicked, this, &QDialog::accept);
    const int line = fontMetrics().height();
    resize(QSize(56 * line, 42 * line).boundedTo(parent->size() * 0.94));
    m_ui->text->setFocus();
    showTopic();
    m_ui->text->goToHeading(helpHeadingIn(*parent));
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        for (int game = 0; game < m_services.games.size(); ++game)
            m_ui->topics->setTabText(game + 1, m_services.games[game].texts().title);
        m_ui->topics->setTabText(m_ui->topics->count() - 2, tr("Phones"));
        m_ui->topics->setTabText(m_ui->topics->count() - 1, tr("Teachers"));
        showTopic();
    }
    QDialog::changeEvent(event);
}

void HelpDialog::showTopic()
{
    const int index = m_ui->topics->currentIndex() - 1;
    if (index < 0 || index >= m_services.games.size()) {
        const QString topic =
            QStringList{"phones", "teachers"}.value(index - m_services.games.size(), "sobremesa");
        m_ui->text->showPage(helpPage(m_services.language, topic), nullptr);
        return;
    }
    const GameModule &game = m_services.games[index];
    m_ui->text->showPage(helpPage(m_services.language, game.rules.id), game.paintFigure);
}

} // namespace sobremesa
