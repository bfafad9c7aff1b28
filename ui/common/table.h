#pragma once

#include <QAbstractTableModel>
#include <QIcon>
#include <QTableView>

#include <functional>

namespace sobremesa {

/// A read-only table whose cells are worked out only when they are shown.
class TableModel : public QAbstractTableModel
{
public:
    struct Column {
        QString title;
        std::function<QString(int row)> text;
        bool isNumber = false;
        std::function<QIcon(int row)> icon;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(int rows, QList<Column> columns);
    void addRows(int count);

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    int m_rows = 0;
    QList<Column> m_columns;
};

/// Shows a TableModel, or says what to do when it is empty.
class Table : public QTableView
{
public:
    explicit Table(QWidget *parent = nullptr);

    void setAdvice(const QString &text);
    void reset() override;
    void fitColumns();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QString m_advice;
};

} // namespace sobremesa
