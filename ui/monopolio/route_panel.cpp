#include "ui/monopolio/route_panel.h"

#include "core/monopolio/wording.h"
#include "ui_route_panel.h"

#include <QKeyEvent>

namespace sobremesa::monopolio {

using negocios::Phrases;
using negocios::Route;

RoutePanel::RoutePanel(QWidget *parent) : QFrame(parent), m_ui(std::make_unique<Ui::RoutePanel>())
{
    m_ui->setupUi(this);
    m_cards = {m_ui->route1, m_ui->route2, m_ui->route3};
    for (int index = 0; index < m_cards.size(); ++index) {
        connect(m_cards[index], &RouteCard::clicked, this, [this, index] {
            if (!chooseNumber(index + 1))
                showChoice();
        });
        connect(m_cards[index], &RouteCard::doubleClicked, this, [this, index] {
            if (chosenIndex() == index && isOpen())
                confirm();
        });
    }
    for (QAbstractButton *button : findChildren<QAbstractButton *>())
        button->installEventFilter(this);
    connect(m_ui->go, &QPushButton::clicked, this, &RoutePanel::confirm);
    connect(m_ui->otherWay, &QPushButton::clicked, this, [this] {
        emit moveChosen({m_spareDie, !mainSpends()});
    });
    connect(m_ui->hint, &QPushButton::clicked, this, &RoutePanel::hintChosen);
    connect(m_ui->speed, &QComboBox::activated, this, &RoutePanel::speedChanged);
}

RoutePanel::~RoutePanel() = default;

void RoutePanel::setPreferences(Preferences &preferences)
{
    m_ui->speed->setPreferences(preferences);
}

int RoutePanel::speed() const
{
    return m_ui->speed->speed();
}

/// A button would take the arrows for itself, and move the focus with them.
bool RoutePanel::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return QFrame::eventFilter(watched, event);
    chooseNext(key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1);
    return true;
}

void RoutePanel::describe(const negocios::View &view, const QStringList &names, Chooser chooser)
{
    m_ui->retranslateUi(this);
    m_routes = negocios::routesOf(view);
    if (std::exchange(m_view, view) != view || m_isActing || chooser != m_chooser) {
        m_spareDie = 0;
        m_hint.reset();
    }
    m_isActing = false;
    m_chooser = chooser;
    m_name = names[view.turn.index];
    for (int index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < std::ssize(m_routes));
        if (index < std::ssize(m_routes)) {
            m_cards[index]->setRoute(isOpen() ? index + 1 : 0, view, m_routes[index],
                                     [&](Seat seat) { return names[seat.index]; });
        }
    }
    showChoice();
}

void RoutePanel::showMove(negocios::Move move)
{
    m_isActing = true;
    m_spareDie = move.spareDie;
    showChoice();
}

QString RoutePanel::showHint(const negocios::Hint &hint)
{
    m_hint = hint;
    m_spareDie = hint.move.spareDie;
    showChoice();
    return m_ui->advice->text();
}

int RoutePanel::chosenIndex() const
{
    const auto route = std::ranges::find(m_routes, m_spareDie, &Route::spareDie);
    return route == m_routes.end() ? -1 : static_cast<int>(route - m_routes.begin());
}

bool RoutePanel::mainSpends() const
{
    return negocios::likelyMove(m_routes[chosenIndex()], m_hint).spends;
}

bool RoutePanel::chooseNumber(int number)
{
    if (!isOpen() || number < 1 || number > std::ssize(m_routes))
        return false;
    m_spareDie = m_routes[number - 1].spareDie;
    showChoice();
    m_cards[number - 1]->setFocus();
    return true;
}

bool RoutePanel::chooseSquare(Square square)
{
    const auto route = std::ranges::find(m_routes, square, &Route::to);
    return chooseNumber(static_cast<int>(route - m_routes.begin()) + 1);
}

void RoutePanel::chooseNext(int step)
{
    const int count = std::max(static_cast<int>(m_routes.size()), 1);
    const int from = chosenIndex() < 0 && step < 0 ? 0 : chosenIndex();
    chooseNumber((from + step + count) % count + 1);
}

void RoutePanel::confirm()
{
    if (!isOpen()) {
        emit hurryChosen();
    } else if (chosenIndex() < 0) {
        emit complained(spoken());
    } else {
        emit moveChosen({m_spareDie, mainSpends()});
    }
}

QList<Mark> RoutePanel::marks() const
{
    QList<Mark> all;
    for (const Route &route : m_routes) {
        if (!m_isActing || route.spareDie == m_spareDie)
            all << RouteCard::markOf(route, route.spareDie == m_spareDie);
    }
    return all;
}

QString RoutePanel::heading() const
{
    if (m_chooser == Chooser::Phone)
        return tr("%1, choose on your phone").arg(m_name);
    return (m_chooser == Chooser::Here ? tr("%1, choose two dice") : tr("%1 is choosing"))
        .arg(m_name);
}

QString RoutePanel::spoken() const
{
    QStringList said{heading() + u'.'};
    if (isOpen())
        said << tr("You have %1.").arg(Wording::money(m_view.balances[m_view.turn.index]));
    for (int index = 0; isOpen() && index < std::ssize(m_routes); ++index)
        said << tr("Key %1: %2").arg(index + 1).arg(m_cards[index]->accessibleName());
    return said.join(u' ');
}

void RoutePanel::showChoice()
{
    const int chosen = chosenIndex();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    // The board already says whose turn it is, and a name would squeeze the words.
    m_ui->heading->setText(m_chooser == Chooser::Here ? tr("Choose two dice") : heading());
    for (int index = 0; index < m_cards.size(); ++index)
        m_cards[index]->setChecked(index == chosen);
    m_ui->advice->setText(m_hint ? Phrases::hint(m_view, *m_hint) : QString());
    m_ui->advice->setVisible(m_hint.has_value());
    m_ui->hint->setEnabled(isOpen());

    const bool canSpend = isOpen() && chosen >= 0 && m_routes[chosen].canSpend();
    m_ui->otherWay->setVisible(canSpend);
    if (canSpend)
        m_ui->otherWay->setText(Phrases::action(m_routes[chosen], !mainSpends()));
    if (!isOpen())
        m_ui->go->setText(m_chooser == Chooser::Phone && !m_isActing ? tr("Waiting…")
                                                                     : tr("Hurry"));
    else
        m_ui->go->setText(chosen < 0 ? tr("Choose a way")
                                     : Phrases::action(m_routes[chosen], mainSpends()));
    if (hadFocus && !isOpen())
        m_ui->go->setFocus();
    emit choiceChanged();
}

} // namespace sobremesa::monopolio
