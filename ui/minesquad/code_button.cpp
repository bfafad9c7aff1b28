#include "ui/minesquad/code_button.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sobremesa::minesquad {

CodeButton::CodeButton(QWidget *parent) : QPushButton(parent)
{
    connect(this, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_code);
        setText(tr("Copied: %1").arg(m_code));
    });
}

void CodeButton::describe(const Options &options)
{
    m_code = options.freeField ? options.freeField->code() : QString();
    setText(tr("Copy %1").arg(m_code));
    setToolTip(tr("With this code, a friend can play this very field."));
    setVisible(!m_code.isEmpty());
}

} // namespace sobremesa::minesquad
