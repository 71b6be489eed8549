#include "forms/armies/ArmyQuestions.h"

#include "forms/armies/OutlineView.h"
#include "model/army-store/ArmyStore.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace forms {
namespace {

/// Some words above a table.
class TableDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(forms::ArmyQuestions)

public:
    TableDialog(QWidget* parent, const QString& words, const QList<QStringList>& rows,
                QDialogButtonBox::StandardButtons offered)
        : QDialog(parent)
        , table(new OutlineView(this))
        , buttons(new QDialogButtonBox(offered, this))
    {
        table->setAccessibleName(words);
        setWindowTitle(QGuiApplication::applicationDisplayName());
        auto* label = new QLabel(words, this);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        table->setTable(rows);
        table->setHeaderHidden(rows.first().size() == 1);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(table);
        layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(rows.first().size() == 1 ? QSize(480, 380) : QSize(760, 540));
    }

    OutlineView* table;
    QDialogButtonBox* buttons;
};

QList<QStringList> oneColumn(const QStringList& lines)
{
    QList<QStringList> rows{{QString()}};
    for (const QString& line : lines)
        rows.append({line});
    return rows;
}

} // namespace

std::optional<qsizetype> askWhich(QWidget* parent, const QString& question,
                                  const QStringList& choices)
{
    TableDialog dialog(parent, question, oneColumn(choices),
                       QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog.table->setCurrentRow(0);
    QObject::connect(dialog.table, &QAbstractItemView::doubleClicked, &dialog, &QDialog::accept);
    if (dialog.exec() != QDialog::Accepted || dialog.table->currentRow() < 0)
        return std::nullopt;
    return dialog.table->currentRow();
}

QString askForList(QWidget* parent, const model::Database& database, const QString& book)
{
    QStringList ids;
    QStringList names;
    for (const model::ListSummary& list : listSummaries(database)) {
        if (list.book == book) {
            ids.append(list.id);
            names.append(list.name);
        }
    }
    return ids.value(
        askWhich(parent, TableDialog::tr("Take allies from which list?"), names).value_or(-1));
}

std::optional<model::RowId> askForArmy(QWidget* parent, const model::Database& database,
                                       const QString& question, model::RowId except)
{
    QList<model::ArmySummary> armies = armySummaries(database);
    armies.removeIf([&](const model::ArmySummary& army) { return army.id == except; });
    if (armies.isEmpty())
        throw model::InputError(
            TableDialog::tr("That takes two armies. Build or duplicate another first."));
    QStringList names;
    for (const model::ArmySummary& army : std::as_const(armies))
        names.append(army.name);
    const auto chosen = askWhich(parent, question, names);
    return chosen ? std::optional(armies[*chosen].id) : std::nullopt;
}

bool askToAdopt(QWidget* parent, const QString& listName, const QStringList& differences)
{
    const QStringList none{
        TableDialog::tr("No unit of this army changes in cost. The limits may differ.")};
    TableDialog dialog(
        parent,
        TableDialog::tr("The list %1 has changed since this army was built. If the army "
                        "takes the new list, it loses whatever is no longer there.")
            .arg(listName),
        oneColumn(differences.isEmpty() ? none : differences),
        QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog.buttons->button(QDialogButtonBox::Ok)->setText(TableDialog::tr("&Take the New List"));
    dialog.buttons->button(QDialogButtonBox::Cancel)->setText(TableDialog::tr("&Keep the Old"));
    return dialog.exec() == QDialog::Accepted;
}

void showLines(QWidget* parent, const QString& title, const QStringList& lines)
{
    QMessageBox box(QMessageBox::Information, QGuiApplication::applicationDisplayName(), title,
                    QMessageBox::Ok, parent);
    constexpr qsizetype mostShown = 4;
    box.setTextFormat(Qt::PlainText);
    box.setText((QStringList{title} + lines.mid(0, mostShown)).join("\n\n"));
    if (lines.size() > mostShown)
        box.setDetailedText(lines.join(u'\n'));
    box.exec();
}

void showTable(QWidget* parent, const QString& title, const QList<QStringList>& rows)
{
    TableDialog(parent, title, rows, QDialogButtonBox::Close).exec();
}

} // namespace forms
