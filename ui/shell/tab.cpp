#include "ui/shell/tab.h"

#include <QVBoxLayout>

namespace sobremesa {

Tab::Tab(std::function<Page *()> build) : m_build(std::move(build)) {}

Page &Tab::page()
{
    if (m_page == nullptr) {
        m_page = m_build();
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_page);
        m_page->show();
    }
    return *m_page;
}

void Tab::showEvent(QShowEvent *event)
{
    page();
    QWidget::showEvent(event);
}

} // namespace sobremesa
