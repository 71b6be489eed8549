#pragma once

#include "model/events/Show.h"

#include <QDialog>

namespace forms {

namespace Ui {
class ShowDialog;
}

/// Asks for an event's name, time slots and tables.
class ShowDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ShowDialog(model::events::Show show, QWidget* parent = nullptr);
    ~ShowDialog() override;

    model::events::Show edited() const;

private:
    QList<model::events::TimeSlot> timeSlots() const;
    QList<model::events::ShowTable> tables() const;
    void addTime(const model::events::TimeSlot& time);
    void addTable(const model::events::ShowTable& table);
    void addNextTime();
    void addNextDay();
    void addNextTable();

    std::unique_ptr<Ui::ShowDialog> m_ui;
    model::events::Show m_show;
};

} // namespace forms
