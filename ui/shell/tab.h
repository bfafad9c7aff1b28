#pragma once

#include "ui/common/page.h"

#include <functional>

namespace sobremesa {

/// Holds a page that is built when it is first needed.
class Tab : public QWidget
{
    Q_OBJECT

public:
    explicit Tab(std::function<Page *()> build);

    Page &page();
    [[nodiscard]] bool isBuilt() const { return m_page != nullptr; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    std::function<Page *()> m_build;
    Page *m_page = nullptr;
};

} // namespace sobremesa
