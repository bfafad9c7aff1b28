#pragma once

#include "core/monopolio/checker/report.h"

#include <QTextEdit>

namespace sobremesa::monopolio {

/// What the checker says of one ledger, a paragraph for each finding. None is read as markup.
class FindingsView : public QTextEdit
{
public:
    explicit FindingsView(QWidget *parent = nullptr);

    void setReport(const checker::Report &report);
};

} // namespace sobremesa::monopolio
