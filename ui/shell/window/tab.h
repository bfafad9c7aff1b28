#pragma once

#include "ui/common/page.h"

#include <QScrollArea>

#include <functional>

namespace sobremesa {

/// Holds a page that is built when it is first needed. The page fills the tab; where it cannot
/// shrink that far, as with a large font on a small screen, it scrolls rather than being cut off.
class Tab : public QScrollArea
{
    Q_OBJECT

public:
    explicit Tab(std::function<Page *()> build);

    Page &page();
    [[nodiscard]] bool isBuilt() const { return widget() != nullptr; }

protected:
    bool viewportEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void fitPage();

    std::function<Page *()> m_build;
};

} // namespace sobremesa
