#pragma once

#include "ui/common/preferences.h"
#include "ui/monopolio/route_card.h"

#include <QFrame>

namespace Ui {
class RoutePanel;
}

namespace sobremesa::monopolio {

/// The ways that a throw of Negocios can go, and the buttons that take the chosen one.
class RoutePanel : public QFrame
{
    Q_OBJECT

public:
    enum class Chooser : std::uint8_t { Here, Phone, Computer };

    explicit RoutePanel(QWidget *parent = nullptr);
    ~RoutePanel() override;

    void setPreferences(Preferences &preferences);
    [[nodiscard]] int speed() const;

    /// The choice and the hint last as long as the view does. Nothing is chosen at first, so
    /// that a key pressed to hurry a rival makes nobody's move.
    void describe(const negocios::View &view, const QStringList &names, Chooser chooser);
    /// While that move is acted out, the buttons only hurry it.
    void showMove(negocios::Move move);
    /// It chooses that route. Returns the words.
    QString showHint(const negocios::Hint &hint);

    /// Each is false if there is no such route, or the choice is not made here.
    bool chooseNumber(int number);
    bool chooseSquare(Square square);
    /// As its main button does.
    void confirm();

    [[nodiscard]] QList<Mark> marks() const;
    /// Of the chosen route, or 0.
    [[nodiscard]] int spareDie() const { return m_spareDie; }
    [[nodiscard]] QString spoken() const;

signals:
    void choiceChanged();
    void moveChosen(sobremesa::monopolio::negocios::Move move);
    void hurryChosen();
    void hintChosen();
    void speedChanged();
    void complained(const QString &why);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] bool isOpen() const { return m_chooser == Chooser::Here && !m_isActing; }
    [[nodiscard]] int chosenIndex() const;
    [[nodiscard]] QString heading() const;
    /// Of the chosen route.
    [[nodiscard]] bool mainSpends() const;
    void chooseNext(int step);
    void showChoice();

    std::unique_ptr<Ui::RoutePanel> m_ui;
    QList<RouteCard *> m_cards;
    negocios::View m_view;
    std::vector<negocios::Route> m_routes;
    QString m_name;
    Chooser m_chooser = Chooser::Here;
    int m_spareDie = 0;
    std::optional<negocios::Hint> m_hint;
    bool m_isActing = false;
};

} // namespace sobremesa::monopolio
