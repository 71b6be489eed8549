#include "forms/events/ShowDialog.h"
#include "ui_ShowDialog.h"

#include "forms/events/WidgetRows.h"
#include "forms/shell/Icons.h"
#include "model/base/Lengths.h"
#include "model/base/Limits.h"
#include "model/base/Numbers.h"

#include <QDateEdit>
#include <QDoubleSpinBox>
#include <QToolButton>

using model::events::Show;
using model::events::ShowTable;
using model::events::TimeSlot;

namespace forms {
namespace {

constexpr int removeColumn = 3;
constexpr auto idProperty = "rowId";

/// It carries the row's id.
QToolButton* removeButton(QTableWidget* table, model::RowId id)
{
    auto* button = new QToolButton;
    button->setIcon(icon("delete"));
    button->setAutoRaise(true);
    button->setAccessibleName(ShowDialog::tr("Remove"));
    button->setToolTip(button->accessibleName());
    button->setProperty(idProperty, id);
    QObject::connect(button, &QToolButton::clicked, table, [table, button] {
        for (int row = 0; row < table->rowCount(); ++row) {
            if (table->cellWidget(row, removeColumn) == button)
                table->removeRow(row);
        }
    });
    return button;
}

model::RowId idOfRow(const QTableWidget* table, int row)
{
    return table->cellWidget(row, removeColumn)->property(idProperty).toLongLong();
}

QTimeEdit* clockEdit(QTime time)
{
    auto* edit = new QTimeEdit(time);
    edit->setDisplayFormat(model::clockFormat());
    return edit;
}

QDoubleSpinBox* tableLengthBox(resolver::Length length)
{
    const double unit = Show::unit().inInches();
    auto* box = new QDoubleSpinBox;
    const bool inFeet = model::lengthUnit() == model::LengthUnit::Inches;
    box->setDecimals(inFeet ? 2 : 1);
    box->setSingleStep(inFeet ? 0.5 : 10);
    box->setSuffix(inFeet ? ShowDialog::tr(" ft") : ShowDialog::tr(" cm"));
    box->setRange(1, std::floor(resolver::longestTable.inInches() / unit));
    box->setValue(length.inInches() / unit);
    return box;
}

} // namespace

ShowDialog::ShowDialog(Show show, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ShowDialog>())
    , m_show(std::move(show))
{
    m_ui->setupUi(this);
    for (QLineEdit* edit : findChildren<QLineEdit*>())
        edit->setMaxLength(model::limits::nameLength);
    QPushButton* ok = m_ui->buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    connect(m_ui->name, &QLineEdit::textChanged, ok,
            [ok](const QString& name) { ok->setEnabled(!name.trimmed().isEmpty()); });
    m_ui->name->setText(m_show.name);
    m_ui->venue->setText(m_show.venue);
    m_ui->gameMaster->setText(m_show.gameMaster);
    m_ui->club->setText(m_show.club);
    m_ui->ages->setText(m_show.ages);

    for (QTableWidget* table : {m_ui->times, m_ui->tables}) {
        table->setColumnCount(removeColumn + 1);
        table->setHorizontalHeaderItem(removeColumn, new QTableWidgetItem);
        holdWidgets(table, 0);
    }
    for (const TimeSlot& time : std::as_const(m_show.timeSlots))
        addTime(time);
    for (const ShowTable& table : std::as_const(m_show.tables))
        addTable(table);

    connect(m_ui->addTime, &QPushButton::clicked, this, &ShowDialog::addNextTime);
    connect(m_ui->addDay, &QPushButton::clicked, this, &ShowDialog::addNextDay);
    connect(m_ui->addTable, &QPushButton::clicked, this, &ShowDialog::addNextTable);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ShowDialog::~ShowDialog() = default;

Show ShowDialog::edited() const
{
    Show show = m_show;
    show.name = m_ui->name->text();
    show.venue = m_ui->venue->text();
    show.gameMaster = m_ui->gameMaster->text();
    show.club = m_ui->club->text();
    show.ages = m_ui->ages->text();
    show.timeSlots = timeSlots();
    show.tables = tables();
    return show;
}

QList<TimeSlot> ShowDialog::timeSlots() const
{
    QList<TimeSlot> all;
    for (int row = 0; row < m_ui->times->rowCount(); ++row) {
        const auto at = [&](int column) {
            return widgetAt<QDateTimeEdit>(m_ui->times, row, column);
        };
        all.append(TimeSlot::between(at(0)->date(), at(1)->time(), at(2)->time()));
        all.last().id = idOfRow(m_ui->times, row);
    }
    return all;
}

QList<ShowTable> ShowDialog::tables() const
{
    QList<ShowTable> all;
    for (int row = 0; row < m_ui->tables->rowCount(); ++row) {
        const auto at = [&](int column) {
            return resolver::inches(widgetAt<QDoubleSpinBox>(m_ui->tables, row, column)->value()
                                    * Show::unit().inInches());
        };
        all.append({idOfRow(m_ui->tables, row),
                    widgetAt<QLineEdit>(m_ui->tables, row, 0)->text(),
                    {at(1), at(2)}});
    }
    return all;
}

void ShowDialog::addTime(const TimeSlot& time)
{
    auto* day = new QDateEdit(time.day);
    day->setCalendarPopup(true);
    day->setDisplayFormat(tr("ddd d MMM yyyy"));
    addWidgetRow(m_ui->times,
                 {day, clockEdit(time.start), clockEdit(time.ends().time()),
                  removeButton(m_ui->times, time.id)},
                 m_ui->addTime);
}

void ShowDialog::addTable(const ShowTable& table)
{
    auto* name = new QLineEdit(table.name);
    name->setMaxLength(model::limits::nameLength);
    addWidgetRow(m_ui->tables,
                 {name, tableLengthBox(table.size.x), tableLengthBox(table.size.y),
                  removeButton(m_ui->tables, table.id)},
                 m_ui->addTable);
}

void ShowDialog::addNextTime()
{
    const QList<TimeSlot> all = timeSlots();
    if (all.isEmpty())
        return addTime(Show::usual(QDate::currentDate()).timeSlots.first());
    const QDateTime next = all.last().ends();
    addTime({0, next.date(), next.time(), all.last().length});
}

/// With the hours of the last day.
void ShowDialog::addNextDay()
{
    const QList<TimeSlot> all = timeSlots();
    if (all.isEmpty())
        return addNextTime();
    const QDate last = std::ranges::max(all, {}, &TimeSlot::day).day;
    for (const TimeSlot& time : all) {
        if (time.day == last)
            addTime({0, last.addDays(1), time.start, time.length});
    }
}

void ShowDialog::addNextTable()
{
    const QList<ShowTable> all = tables();
    addTable({0, Show::tr("Table %1").arg(all.size() + 1),
              (all.isEmpty() ? Show::usual({}).tables : all).constLast().size});
}

} // namespace forms
