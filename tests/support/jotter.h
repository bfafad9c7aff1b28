#pragma once

#include "core/match/books.h"

#include <QHash>

namespace sobremesa::test {

struct Jotter : Notebook {
    QHash<QString, QString> notes;

    [[nodiscard]] QString note(const QString &key) const override { return notes[key]; }
    void setNote(const QString &key, const QString &text) override { notes[key] = text; }
};

} // namespace sobremesa::test
