#include "ui/viuda/setup_view.h"

#include "core/viuda/notation.h"
#include "ui/common/avatar.h"
#include "ui/common/dialogs.h"
#include "ui/viuda/chips_dialog.h"
#include "ui/viuda/pictures.h"
#include "ui_setup_view.h"

namespace sobremesa::viuda {

SetupView::SetupView(const PageServices &services)
    : m_ui(std::make_unique<Ui::ViudaSetup>()),
      m_players(services.players),
      m_sets(services.preferences),
      m_rules(m_sets.current())
{
    m_ui->setupUi(this);
    // It has whatever room is left, and a thin strip of it would only be noise.
    m_ui->example->setPainter([this](QPainter &painter, const QRectF &rect) {
        if (rect.height() > 4 * fontMetrics().height())
            paintFigure("swap", painter, rect);
    });
    m_ui->fourColours->follow(fourColourDeck, services.preferences);
    m_ui->chips->setRange(1, mostChips);
    showRules();
    connectRules();
}

SetupView::~SetupView() = default;

QList<QCheckBox *> SetupView::boxes() const
{
    return {m_ui->noWilds,   m_ui->knockAfterSwap, m_ui->wholeHandSwap, m_ui->jokers,
            m_ui->wildByPot, m_ui->life,           m_ui->freeLastTurn,  m_ui->knockFaceDown};
}

void SetupView::connectRules()
{
    for (int index = 0; index < std::ssize(switches); ++index) {
        connect(boxes()[index], &QCheckBox::toggled, this,
                [this, rule = switches[index]](bool isOn) {
                    Options rules = m_rules;
                    rule.set(rules, isOn);
                    // These two exclude each other, and the one just chosen stays.
                    if (!rules.wilds && rules.wildByPot)
                        rules.wilds = rules.wildByPot = rule.field == &Options::wildByPot;
                    choose(rules);
                });
    }
    connect(m_ui->chips, &QSpinBox::valueChanged, this, [this](int chips) {
        Options rules = m_rules;
        rules.chips = chips;
        rules.seatChips = {};
        choose(rules);
    });
    connect(m_ui->standard, &QPushButton::clicked, this, [this] { choose({}); });
    connect(m_ui->potAndLife, &QPushButton::clicked, this, [this] { choose(potAndLife); });
    connect(m_ui->savedRules, &QComboBox::textActivated, this,
            [this](const QString &name) { choose(m_sets.saved().value(name)); });
    connect(m_ui->saveRules, &QPushButton::clicked, this, &SetupView::askForName);
    connect(m_ui->deleteRules, &QPushButton::clicked, this, &SetupView::askToDelete);
    connect(m_ui->chipsBySeat, &QPushButton::clicked, this, &SetupView::askForChips);
}

void SetupView::choose(const Options &rules)
{
    m_rules = RuleSets::forSeats(rules);
    m_sets.setCurrent(m_rules);
    showRules();
}

void SetupView::showRules()
{
    for (int index = 0; index < std::ssize(switches); ++index) {
        QCheckBox *box = boxes()[index];
        const QSignalBlocker quiet(box);
        box->setChecked(switches[index].isOn(m_rules));
        if (const auto *sentence = findChild<QLabel *>(box->objectName() + "Sentence"))
            box->setAccessibleDescription(sentence->text());
    }
    if (const QSignalBlocker quiet(m_ui->chips); m_ui->chips->value() != m_rules.chips)
        m_ui->chips->setValue(m_rules.chips);
    m_ui->standard->setChecked(m_rules == RuleSets::forSeats({}));
    m_ui->potAndLife->setChecked(m_rules == RuleSets::forSeats(potAndLife));

    QStringList exceptions;
    for (int seat = 0; seat < std::min<int>(m_names.size(), mostSeats); ++seat) {
        if (m_rules.seatChips[seat] > 0)
            exceptions << m_names[seat] + ": " + QLocale().toString(m_rules.seatChips[seat]);
    }
    m_ui->exceptions->setText(exceptions.join(", "));
    setPlainToolTip(*m_ui->exceptions, exceptions.join(u'\n'));
    showSaved();
}

void SetupView::showSaved()
{
    const QMap<QString, Options> saved = m_sets.saved();
    const QString shown = m_ui->savedRules->currentText();
    const QStringList matching = saved.keys(m_rules);
    m_ui->savedRules->clear();
    m_ui->savedRules->addItems(saved.keys());
    m_ui->savedRules->setCurrentIndex(static_cast<int>(
        saved.keys().indexOf(matching.contains(shown) ? shown : matching.value(0))));
    m_ui->savedRules->setVisible(!saved.isEmpty());
    m_ui->deleteRules->setVisible(!matching.isEmpty());
    m_ui->saveRules->setVisible(matching.isEmpty());
    m_ui->saveRules->setEnabled(!m_ui->standard->isChecked());
}

void SetupView::askForName()
{
    const auto keep = [this](const QString &typed) {
        const QString name = typed.simplified();
        const auto save = [this, name] {
            Dialogs::attempt(this, tr("The rules cannot be saved."),
                             [&] { m_sets.save(name, m_rules); });
            showSaved();
        };
        if (m_sets.saved().contains(name))
            Dialogs::ask(this, tr("Replace “%1”?").arg(name),
                         tr("Other rules are saved under that name."),
                         {{tr("Replace"), save, true}});
        else
            save();
    };
    Dialogs::askForText(this,
                        {.title = tr("Save these rules"),
                         .label = tr("A name for them, such as “Grandma’s house”:"),
                         .longest = RuleSets::longestName},
                        keep);
}

void SetupView::askToDelete()
{
    const QString name = m_ui->savedRules->currentText();
    const auto remove = [this, name] {
        m_sets.remove(name);
        showSaved();
    };
    Dialogs::ask(this, tr("Delete “%1”?").arg(name),
                 tr("Matches played with those rules are kept."), {{tr("Delete"), remove, true}});
}

void SetupView::askForChips()
{
    auto *dialog = new ChipsDialog(this, m_names.mid(0, mostSeats), m_rules);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { choose(dialog->rules()); });
    dialog->open();
}

Seating SetupView::seating() const
{
    return {.fewest = fewestSeats,
            .most = mostSeats,
            .usual = Options{}.seats,
            .levels = {{"easy", tr("Computer: easy")},
                       {"normal", tr("Computer: normal")},
                       {"hard", tr("Computer: hard")}},
            .others = PlayerBox::computer(1)};
}

void SetupView::refresh(const QList<Participant> &seats)
{
    m_ui->retranslateUi(this);
    m_names.clear();
    for (const Avatar &avatar : Avatar::ofSeats(seats, m_players))
        m_names << avatar.shortName();
    showRules();
}

MatchRequest SetupView::request(const QList<Participant> &seats)
{
    m_ui->chips->interpretText();
    return {seats, toJson(RuleSets::forSeats(m_rules, static_cast<int>(seats.size())))};
}

} // namespace sobremesa::viuda
