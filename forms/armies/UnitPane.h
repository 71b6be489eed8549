#pragma once

#include "model/army-store/OpenArmy.h"

#include <QWidget>

namespace forms {

namespace Ui {
class UnitPane;
}
struct OutlineRow;

/// One unit: its name, command and figures, and its options with what each adds to its cost.
class UnitPane : public QWidget
{
    Q_OBJECT

public:
    explicit UnitPane(QWidget* parent = nullptr);
    ~UnitPane() override;

    /// It shows the first of the units. A change of command applies to them all.
    void showUnits(model::OpenArmy& army, const QList<model::Address>& units);

private:
    /// What a row of the options stands for.
    struct Option
    {
        model::Address parent;
        model::OptionPath option;
        /// Empty unless it has been taken.
        model::Address taken;
    };

    void addOptionRows(model::Reckoning::RowIndex parent, int depth, QList<OutlineRow>& rows);
    void chooseOption(int row, int number);
    void editUnit(const QString& name, const std::function<void(model::Selection&)>& change);
    void setCommand();

    std::unique_ptr<Ui::UnitPane> m_ui;
    model::OpenArmy* m_army = nullptr;
    QList<model::Address> m_units;
    QList<Option> m_options;
};

} // namespace forms
