#include "ui/shell/records/class_sheet.h"

#include "core/text/names.h"
#include "ui/shell/records/scope_bar.h"
#include "ui/shell/teacher/exports.h"
#include "ui_class_sheet.h"

namespace sobremesa {

using marks::Pupil;

ClassSheet::ClassSheet(const Services &services, QWidget *parent)
    : QWidget(parent),
      m_services(services),
      m_ui(std::make_unique<Ui::ClassSheet>()),
      m_scope(new ScopeBar(services, this)),
      m_reading(services.store)
{
    m_ui->setupUi(this);
    m_ui->sheetColumn->insertWidget(0, m_scope);
    m_ui->pupils->setModel(&m_table);
    connect(m_scope, &ScopeBar::changed, this, &ClassSheet::refresh);
    connect(m_ui->pupils, &Table::activated, this, [this](const QModelIndex &index) {
        emit playerChosen(m_pupils[index.row()].player.id);
    });
    connect(m_ui->exportSheet, &QPushButton::clicked, this, &ClassSheet::exportSheet);
    connect(m_ui->exportEach, &QPushButton::clicked, this,
            [this] { Exports::everyResult(this, m_services, m_scope->scope()); });
}

ClassSheet::~ClassSheet() = default;

QList<ClassSheet::Field> ClassSheet::fieldsOf(const RankedFigure &figure)
{
    const auto best = [figure](const Pupil &pupil) {
        const marks::Tally tally = pupil.figures.value(figure.key);
        return tally.count == 0 ? QVariant()
                                : QVariant(figure.lowerIsBetter ? tally.lowest : tally.highest);
    };
    const auto mean = [figure](const Pupil &pupil) {
        const marks::Tally tally = pupil.figures.value(figure.key);
        return tally.count == 0 ? QVariant() : QVariant(tally.sum / tally.count);
    };
    return {{figure.title, best, figure.format}, {tr("Average"), mean, figure.format}};
}

QList<ClassSheet::Field> ClassSheet::fields(const matches::Scope &scope) const
{
    QList<Field> all{{tr("Pupil"), [](const Pupil &pupil) { return pupil.player.name; }}};
    if (scope.group.isEmpty())
        all.append(
            {tr("Group"), [](const Pupil &pupil) { return pupil.player.groups.join(", "); }});
    all += {{tr("Played"), &Pupil::played},
            {tr("Won"), &Pupil::won},
            {tr("With help"), &Pupil::marked}};
    for (const GameModule &game : m_services.games) {
        if (scope.game.isEmpty())
            all.append({game.texts().title, [id = game.rules.id](const Pupil &pupil) {
                            return pupil.playedByGame.value(id);
                        }});
        for (const RankedFigure &figure :
             scope.game == game.rules.id ? game.texts().bests : QList<RankedFigure>()) {
            if (std::ranges::any_of(m_pupils, [&](const Pupil &pupil) {
                    return pupil.figures.contains(figure.key);
                }))
                all += fieldsOf(figure);
        }
    }
    all.append({tr("Last played"), [never = tr("Has not played")](const Pupil &pupil) {
                    return pupil.played > 0 ? QVariant(pupil.lastPlayed) : QVariant(never);
                }});
    return all;
}

void ClassSheet::refresh()
{
    m_ui->retranslateUi(this);
    const matches::Scope scope = m_scope->scope();
    m_reading.ask([scope, players = m_services.roster.players()](
                      Database &database) { return marks::sheet(database, players, scope); },
                  [this, scope](const QList<Pupil> &pupils) { showPupils(pupils, scope); });
}

void ClassSheet::showPupils(const QList<Pupil> &pupils, const matches::Scope &scope)
{
    m_table.setTable(0, {});
    m_pupils = pupils;
    QList<TableModel::Column> columns;
    for (const Field &field : fields(scope)) {
        const auto text = [this, field](int row) {
            const QVariant value = field.value(m_pupils[row]);
            if (value.typeId() == QMetaType::QString)
                return isolated(value.toString());
            if (value.typeId() == QMetaType::QDateTime)
                return QLocale().toString(value.toDate(), QLocale::ShortFormat);
            if (!value.isValid() || m_pupils[row].played == 0)
                return QString("–");
            return field.format != nullptr
                       ? field.format(qRound64(value.toDouble()))
                       : QLocale().toString(value.toDouble(), 'f',
                                            value.typeId() == QMetaType::Double ? 1 : 0);
        };
        columns.append({field.title, text, !columns.isEmpty()});
    }
    columns.first().icon = [this](int row) { return Avatar(m_pupils[row].player).icon(); };
    m_table.setTable(static_cast<int>(pupils.size()), columns);
    m_ui->pupils->setAdvice(
        m_reading.adviceOr(tr("This group has no players yet. Add them on the Players tab.")));
    const auto idle = static_cast<int>(std::ranges::count(pupils, 0, &Pupil::played));
    m_ui->attendance->setText(
        pupils.isEmpty() ? QString()
                         : tr("Played: %L1 of %L2.").arg(pupils.size() - idle).arg(pupils.size()));
    m_ui->exportSheet->setEnabled(!pupils.isEmpty());
}

void ClassSheet::exportSheet()
{
    const matches::Scope scope = m_scope->scope();
    TableRows rows(m_pupils.size() + 1);
    for (const Field &field : fields(scope)) {
        rows.first() << field.title;
        for (int row = 0; row < m_pupils.size(); ++row)
            rows[row + 1] << field.value(m_pupils[row]);
    }
    Exports::table(this, m_services, tr("Class sheet"), scope, [rows](Database &) { return rows; });
}

} // namespace sobremesa
