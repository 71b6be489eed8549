#include "forms/archive/RecordForm.h"

#include "forms/archive/FieldEditors.h"
#include "forms/archive/RecordTable.h"
#include "model/records/Records.h"

#include <QComboBox>
#include <QFocusEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace forms {
namespace {

/// Past this many, finding what the records share would hold up the window.
constexpr qsizetype mostCompared = 5000;

} // namespace

RecordForm::RecordForm(RecordTable& table, QWidget* parent)
    : QScrollArea(parent)
    , m_table(table)
{
    auto* page = new QWidget;
    auto* layout = new QFormLayout(page);
    layout->setVerticalSpacing(3);
    for (const model::Field& field : table.records().kind().fields) {
        QWidget* editor = field.isEditable() ? makeEditor(field, page) : nullptr;
        m_editors.append(editor);
        if (!editor)
            continue;
        editor->setObjectName(field.column);
        editor->setAccessibleName(field.heading);
        watch(editor, static_cast<int>(m_editors.size()) - 1);
        if (auto* notes = qobject_cast<QPlainTextEdit*>(editor)) {
            notes->setFixedHeight(fontMetrics().lineSpacing() * 5);
            layout->insertRow(1, field.heading, editor);
            setTabOrder(m_editors.first(), editor);
        } else {
            layout->addRow(field.heading, editor);
        }
    }
    setWidget(page);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    // Queued, because the table's choice changes in the middle of its model's own changes.
    connect(&table, &RecordTable::chosenChanged, this, &RecordForm::followChoice,
            Qt::QueuedConnection);
    connect(&table.records(), &model::RecordModel::updated, this, &RecordForm::refill);
    refill();
}

void RecordForm::watch(QWidget* editor, int field)
{
    const auto typed = [this, field] {
        if (m_typing != field)
            commit();
        m_typing = field;
    };
    editor->installEventFilter(this);
    if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        connect(line, &QLineEdit::textEdited, this, typed);
        connect(line, &QLineEdit::editingFinished, this, &RecordForm::commit);
    } else if (auto* notes = qobject_cast<QPlainTextEdit*>(editor)) {
        connect(notes, &QPlainTextEdit::textChanged, this, typed);
    } else if (auto* choices = qobject_cast<QComboBox*>(editor)) {
        choices->setFocusPolicy(Qt::StrongFocus);
        connect(choices, &QComboBox::activated, this, [this, field, choices](int index) {
            commit();
            choices->setCurrentIndex(index);
            m_typing = field;
            commit();
        });
    }
}

bool RecordForm::eventFilter(QObject* watched, QEvent* event)
{
    const qsizetype field = m_editors.indexOf(watched);
    if (field < 0)
        return QScrollArea::eventFilter(watched, event);

    const auto* focus = dynamic_cast<QFocusEvent*>(event);
    if (focus && focus->reason() != Qt::PopupFocusReason) {
        const model::RecordModel& records = m_table.records();
        if (focus->lostFocus()) {
            commit();
        } else if (focus->gotFocus()) {
            records.guarded([&] {
                offerSuggestions(m_editors[field], records.archive().database(), records.kind(),
                                 records.kind().fields[field]);
            });
        }
    }
    // Scrolling the form must not change a choice that passes under the pointer.
    if (event->type() == QEvent::Wheel && qobject_cast<QComboBox*>(watched)) {
        event->ignore();
        return true;
    }
    return false;
}

void RecordForm::commit()
{
    if (!m_typing)
        return;
    const int index = *std::exchange(m_typing, std::nullopt);
    const model::RecordKind& kind = m_table.records().kind();
    const model::Field& field = kind.fields[index];
    const QString text = textOfEditor(m_editors[index]);
    const QList<model::RowId> ids = m_ids;
    const bool saved =
        m_table.editArchive(model::RecordModel::tr("Change %1").arg(field.heading), ids.size(),
                            [&](model::Database& database) {
                                model::records::set(database, kind, ids, field, field.parsed(text));
                            });
    // A long note is not thrown away because the disk was full.
    if (!saved && field.type != model::Field::Type::Notes)
        refill();
}

void RecordForm::focusOnName()
{
    followChoice();
    m_editors.first()->setFocus(Qt::TabFocusReason);
}

void RecordForm::followChoice()
{
    if (const QList<model::RowId> ids = m_table.chosen(); ids != m_ids) {
        commit();
        m_ids = ids;
        refill();
    }
}

void RecordForm::refill()
{
    const model::RecordModel& records = m_table.records();
    QList<std::optional<QVariant>> shared(m_editors.size());
    if (m_ids.isEmpty()) {
        shared.fill(QVariant());
    } else if (m_ids.size() <= mostCompared) {
        records.guarded([&] {
            shared =
                model::records::sharedValues(records.archive().database(), records.kind(), m_ids);
        });
    }
    for (int i = 0; i < m_editors.size(); ++i) {
        if (m_editors[i] && m_typing != i) {
            showInEditor(m_editors[i],
                         shared[i] ? std::optional(records.kind().fields[i].editable(*shared[i]))
                                   : std::nullopt);
        }
    }
    widget()->setEnabled(!m_ids.isEmpty());
}

} // namespace forms
