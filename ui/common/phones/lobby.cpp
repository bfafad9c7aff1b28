#include "ui/common/phones/lobby.h"

#include "core/phones/qr_code.h"
#include "core/phones/room.h"
#include "core/text/error.h"
#include "core/text/names.h"
#include "ui/common/avatar.h"
#include "ui/common/dialogs.h"
#include "ui/common/theme.h"
#include "ui_lobby.h"

#include <QInputDialog>

namespace sobremesa {
namespace {

/// Black on white in any theme, with whole pixels and the margin that cameras need.
void paintQrCode(QPainter &painter, const QRectF &rect, const QString &text)
{
    constexpr int margin = 4;
    const auto rows = qrCodeOf(text.toLatin1());
    const int count = static_cast<int>(rows.size());
    const int unit = static_cast<int>(std::min(rect.width(), rect.height())) / (count + 2 * margin);
    const QPoint corner = rect.center().toPoint() - QPoint(count, count) * unit / 2;
    painter.fillRect(rect, Qt::white);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int cell = 0; cell < count * count; ++cell) {
        if (rows[cell / count][cell % count])
            painter.fillRect(
                QRect(corner + QPoint(cell % count, cell / count) * unit, QSize(unit, unit)),
                Qt::black);
    }
}

} // namespace

Lobby::Lobby(Room &room, QWidget *parent)
    : QDialog(parent), m_room(room), m_ui(std::make_unique<Ui::Lobby>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->window()->size() * 0.95);
    m_firstMinute.setSingleShot(true);
    m_ui->offered->setCurrentIndex(static_cast<int>(room.door().offered));
    connectControls();
    openRoom(false);
    m_ui->done->setFocus();
}

Lobby::~Lobby() = default;

void Lobby::connectControls()
{
    connect(&m_room, &Room::changed, this, &Lobby::refresh);
    connect(&m_firstMinute, &QTimer::timeout, this, &Lobby::refresh);
    connect(m_ui->done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->otherPort, &QPushButton::clicked, this, [this] { openRoom(true); });
    connect(m_ui->closeRoom, &QPushButton::clicked, this, [this] {
        m_room.close();
        accept();
    });
    connect(m_ui->locked, &QCheckBox::clicked, &m_room, &Room::setLocked);
    connect(m_ui->offered, &QComboBox::activated, this,
            [this](int index) { m_room.setNamesOffered(static_cast<NamesOffered>(index)); });
    connect(m_ui->addresses, &QComboBox::activated, this,
            [this](int index) { m_room.chooseAddress(m_room.addresses().value(index)); });
    connect(m_ui->renameMember, &QPushButton::clicked, this, &Lobby::rename);
    connect(m_ui->moveUp, &QPushButton::clicked, this, [this] { m_room.move(chosenMember(), -1); });
    connect(m_ui->moveDown, &QPushButton::clicked, this,
            [this] { m_room.move(chosenMember(), 1); });
    connect(m_ui->removeMember, &QPushButton::clicked, this,
            [this] { m_room.remove(chosenMember()); });
    connect(m_ui->whichSeat, &QComboBox::activated, this, &Lobby::showSeats);
    connect(m_ui->playedBy, &QComboBox::activated, this, [this] {
        if (PhoneTable *table = m_room.table(); table != nullptr && !table->places().isEmpty())
            table->hand({m_ui->whichSeat->currentIndex()}, m_ui->playedBy->currentData().toInt());
    });
}

void Lobby::openRoom(bool onAnyPort)
{
    m_failure.clear();
    try {
        m_room.open(onAnyPort);
        m_firstMinute.start(std::chrono::minutes(1));
    } catch (const Error &error) {
        m_failure = error.message();
    }
    refresh();
}

void Lobby::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QDialog::changeEvent(event);
}

void Lobby::refresh()
{
    showWayIn();
    showMembers();
    showSeats();
}

void Lobby::showWayIn()
{
    const bool isReachable = m_room.isOpen() && !m_room.addresses().isEmpty();
    m_ui->wayIn->setVisible(isReachable);
    m_ui->otherPort->setVisible(!m_room.isOpen());
    m_ui->people->setEnabled(m_room.isOpen());
    m_ui->advice->setText(advice());
    m_ui->advice->setVisible(!m_ui->advice->text().isEmpty());
    if (!isReachable)
        return;
    m_ui->shortAddress->setText(m_room.shortAddress());
    m_ui->roomCode->setText(m_room.door().code);
    if (std::exchange(m_drawnUrl, m_room.url()) != m_room.url()) {
        m_ui->qrCode->setPainter([url = m_drawnUrl](QPainter &painter, const QRectF &rect) {
            paintQrCode(painter, rect, url);
        });
    }
    m_ui->addresses->clear();
    for (const QHostAddress &address : m_room.addresses())
        m_ui->addresses->addItem(tr("Network: %1").arg(address.toString()));
    m_ui->addresses->setCurrentIndex(
        static_cast<int>(m_room.addresses().indexOf(m_room.address())));
    m_ui->addresses->setVisible(m_room.addresses().size() > 1);
}

QString Lobby::advice() const
{
    if (!m_room.isOpen())
        return tr("The room cannot be opened.") + u' ' + m_failure;
    if (m_room.addresses().isEmpty())
        return tr("This computer is on no network. Join a Wi-Fi, or one phone’s hotspot, and the "
                  "code will appear here.");
    if (m_room.hasMoved())
        return tr("This computer’s address has changed. Remove whoever is away, and have them scan "
                  "the code and choose their name again: their seats are waiting.");
    if (m_room.members().all().isEmpty() && !m_firstMinute.isActive())
        return tr("No phone yet? Check that it is on the same network, and that this computer’s "
                  "firewall lets Sobremesa in. Guest and school networks often keep devices apart: "
                  "one phone’s hotspot will do instead.");
    return {};
}

int Lobby::chosenMember() const
{
    const QListWidgetItem *item = m_ui->members->currentItem();
    return item == nullptr ? 0 : item->data(Qt::UserRole).toInt();
}

void Lobby::showMembers()
{
    const int chosen = chosenMember();
    const QList<Member> &members = m_room.members().all();
    m_ui->members->clear();
    for (const Member &member : members) {
        const QString name = isolated(member.person.name);
        auto *item = new QListWidgetItem(
            m_room.isPresent(member.id) ? name : tr("%1 (away)").arg(name), m_ui->members);
        item->setFont(displayFont(font(), 1.5));
        item->setData(Qt::UserRole, member.id);
        if (member.id == chosen || m_ui->members->count() == 1)
            m_ui->members->setCurrentItem(item);
    }
    m_ui->count->setText(members.isEmpty() ? tr("Waiting for phones…")
                                           : tr("%n phone(s) in the room", nullptr,
                                                static_cast<int>(members.size())));
    m_ui->memberTools->setEnabled(!members.isEmpty());
    m_ui->locked->setChecked(m_room.door().isLocked);
}

void Lobby::showSeats()
{
    const auto places =
        m_room.table() != nullptr ? m_room.table()->places() : QList<PhoneTable::Place>();
    const auto isAway = [this](const PhoneTable::Place &place) {
        return place.player > PhoneTable::atScreen && !m_room.isPresent(place.player);
    };
    m_ui->seating->setVisible(!places.isEmpty());
    if (places.isEmpty())
        return;
    qsizetype seat = m_ui->whichSeat->currentIndex();
    if (seat < 0 || seat >= places.size())
        seat = (std::ranges::find_if(places, isAway) - places.begin()) % places.size();
    m_ui->whichSeat->clear();
    for (const PhoneTable::Place &place : places)
        m_ui->whichSeat->addItem(isAway(place) ? tr("%1 (away)").arg(place.name) : place.name);
    m_ui->whichSeat->setCurrentIndex(static_cast<int>(seat));

    QComboBox &box = *m_ui->playedBy;
    box.clear();
    box.addItem(tr("At this computer"), PhoneTable::atScreen);
    box.addItem(tr("By a computer player"), PhoneTable::byComputer);
    for (const Member &member : m_room.members().all())
        box.addItem(tr("On the phone of %1").arg(shortened(isolated(member.person.name))),
                    member.id);
    if (box.findData(places[seat].player) < 0)
        box.addItem(tr("Waiting for their phone"), places[seat].player);
    box.setCurrentIndex(box.findData(places[seat].player));
}

void Lobby::rename()
{
    const Member *member = m_room.members().withId(chosenMember());
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Sobremesa");
    dialog->setLabelText(tr("Name on this phone:"));
    dialog->setTextValue(member->person.name);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, id = member->id](const QString &name) {
                Dialogs::attempt(this, tr("The name cannot be changed."),
                                 [&] { m_room.rename(id, name); });
            });
    dialog->open();
}

} // namespace sobremesa
