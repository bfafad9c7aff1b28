#include "ui/shell/teacher/teacher_pin.h"

#include "ui/common/dialogs.h"

#include <QCryptographicHash>
#include <QPasswordDigestor>
#include <QRandomGenerator>

namespace sobremesa {
namespace {

constexpr auto pinKey = "teacher_pin";
constexpr int shortestPin = 4;

/// The salt, a colon, and the PBKDF2-SHA256 of the PIN.
QString digestOfPin(const QString &pin, const QString &salt)
{
    constexpr int iterations = 100'000;
    constexpr int bytes = 32;
    return salt + u':' +
           QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256,
                                              pin.normalized(QString::NormalizationForm_C).toUtf8(),
                                              salt.toUtf8(), iterations, bytes)
               .toHex();
}

QString newSalt()
{
    QRandomGenerator &random = *QRandomGenerator::system();
    return QString::number(random.generate64(), 16) + QString::number(random.generate64(), 16);
}

} // namespace

void TeacherPin::ask(QWidget *parent, const QString &label,
                     const std::function<void(const QString &)> &use)
{
    Dialogs::askForText(parent, {.title = tr("Teacher’s PIN"), .label = label, .isSecret = true},
                        use);
}

void TeacherPin::guard(QWidget *parent, Preferences &preferences, const std::function<void()> &then)
{
    if (const QString stored = preferences.value(pinKey).toString(); stored.isEmpty())
        then();
    else
        check(parent, stored, tr("This needs the teacher’s PIN:"), then);
}

void TeacherPin::check(QWidget *parent, const QString &stored, const QString &label,
                       const std::function<void()> &then)
{
    ask(parent, label, [=](const QString &pin) {
        if (digestOfPin(pin, stored.section(u':', 0, 0)) == stored)
            then();
        else
            check(parent, stored, tr("That is not the PIN. Try again:"), then);
    });
}

void TeacherPin::change(QWidget *parent, Preferences &preferences)
{
    guard(parent, preferences, [parent, &preferences] { choose(parent, preferences, {}); });
}

void TeacherPin::choose(QWidget *parent, Preferences &preferences, const QString &complaint)
{
    const QString label = tr("A PIN guards deleting, renaming, importing, merging and restoring.\n"
                             "Type a new one, or leave it empty to have none:");
    ask(parent, complaint.isEmpty() ? label : complaint + "\n\n" + label,
        [parent, &preferences](const QString &pin) {
            if (pin.isEmpty()) {
                preferences.setValue(pinKey, {});
            } else if (pin.size() < shortestPin) {
                choose(parent, preferences,
                       tr("It needs at least %1 characters.").arg(shortestPin));
            } else {
                ask(parent, tr("Type it once more:"), [=, &preferences](const QString &again) {
                    if (again == pin)
                        preferences.setValue(pinKey, digestOfPin(pin, newSalt()));
                    else
                        choose(parent, preferences, tr("The two were not the same."));
                });
            }
        });
}

} // namespace sobremesa
