#pragma once

#include "ui/common/page.h"

namespace sobremesa {

struct Record;

/// A room of a game's that has no match, such as a laboratory. Play waits while it is open.
class Annex : public Page
{
    Q_OBJECT

public:
    using Page::Page;

signals:
    void closeRequested();
    void helpRequested();
    void watchRequested(const sobremesa::Record &record);
};

} // namespace sobremesa
