#pragma once

#include "ui/minesquad/key_map.h"

#include <QPushButton>

#include <memory>

namespace Ui {
class KeySettings;
}

namespace sobremesa::minesquad {

/// A button for each binding: press it, and then the new key.
class KeySettings : public QWidget
{
    Q_OBJECT

public:
    explicit KeySettings(Preferences &preferences);
    ~KeySettings() override;

    bool eventFilter(QObject *button, QEvent *event) override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void listenFor(std::optional<KeyMap::Binding> binding);
    void showKeys();

    std::unique_ptr<Ui::KeySettings> m_ui;
    KeyMap m_keys;
    std::array<QPushButton *, KeyMap::bindingCount> m_buttons{};
    std::optional<KeyMap::Binding> m_listening;
};

} // namespace sobremesa::minesquad
