#pragma once

#include <QObject>

namespace sobremesa {

/// What Qt's widgets do otherwise by default. The style gives each widget that needs it to watch.
class Manners : public QObject
{
public:
    using QObject::QObject;

    void teach(QWidget &widget);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followChoice();
    void sayChoice(const QString &text);
};

} // namespace sobremesa
