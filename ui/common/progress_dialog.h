#pragma once

#include <QDialog>

#include <optional>

class QProgressBar;

namespace sobremesa {

/// Unlike QProgressDialog, it never runs the event loop, and its text is never markup.
class ProgressDialog : public QDialog
{
    Q_OBJECT

public:
    ProgressDialog(QWidget *parent, const QString &doing);

    /// From 0 to 1. With nothing, it shows only that it is busy.
    void setFraction(std::optional<double> fraction);

private:
    QProgressBar *m_bar;
};

} // namespace sobremesa
