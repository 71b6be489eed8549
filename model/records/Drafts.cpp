#include "model/records/Drafts.h"

#include "model/base/Spelling.h"
#include "model/base/Translations.h"

#include <QRegularExpression>

namespace model {
namespace {

class Drafter
{
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    Drafter(const Exchange& exchange, const SheetTable& table)
        : m_exchange(exchange)
        , m_kind(exchange.kind)
        , m_table(table)
        , m_notes(m_kind.indexOf("notes"))
        , m_choices(m_kind.fields.size())
        , m_isOurExport(std::ranges::all_of(exchange.fields(),
                                            [&](int field) { return table.columnOf(field) >= 0; }))
    {
        for (const Field& field : m_kind.fields)
            m_blanks.append(field.blank());
        for (qsizetype column = 0; column < table.headings().size(); ++column)
            m_fieldOf.append(table.fieldOf(column));
    }

    void read(const SheetTable::Row& row)
    {
        if (!m_isOurExport && isTotal(row))
            return leaveOut(row);

        Draft draft{&m_kind, m_blanks};
        for (qsizetype column = 0; column < m_fieldOf.size(); ++column) {
            const qsizetype field = m_fieldOf[column];
            const QString cell = row.cell(column);
            if (cell.isEmpty() || field >= m_kind.fields.size())
                continue;
            if (const QVariant value = field < 0 ? QVariant() : valueOf(row, field);
                !value.isNull()) {
                draft.values[field] = value;
                continue;
            }
            draft.leftovers.append({m_table.headings()[column], cell});
            if (field >= 0)
                m_misfits.try_emplace(field, row, 0).first->second.second++;
        }
        if (!m_isOurExport && !m_exchange.refine(m_table, row, draft))
            return leaveOut(row);
        if (draft.values[0].toString().isEmpty())
            row.fail(tr("the %1 is blank.").arg(m_table.wanted()[0].name));

        QString notes = draft.values[m_notes].toString();
        for (const auto& [heading, cell] : std::as_const(draft.leftovers))
            notes.append(notes.isEmpty() ? u"" : u"\n").append(heading).append(u": ").append(cell);
        draft.values[m_notes] = notes;
        m_drafts.records.push_back(std::move(draft.values));
    }

    Drafts finish()
    {
        m_drafts.warnings = m_table.warnings() + m_drafts.warnings;
        for (const auto& [field, misfit] : m_misfits) {
            const auto& [row, count] = misfit;
            m_drafts.warnings.append(
                tr("%1: Muster cannot use %2 as the %3, so it is kept in the notes (%n row(s) in "
                   "all).",
                   nullptr, count)
                    .arg(row.place().name(), quoted(row.text(field)),
                         m_table.wanted()[field].name));
        }
        return std::move(m_drafts);
    }

private:
    static bool isTotal(const SheetTable::Row& row)
    {
        static const QRegularExpression total("^((grand |sub-?)?totals?|sum):?$|^```",
                                              QRegularExpression::CaseInsensitiveOption);
        const QString name = row.text(0);
        const QString label = name.isEmpty() ? row.cell(0) : name;
        return label.size() <= 12 && label.contains(total);
    }

    void leaveOut(const SheetTable::Row& row)
    {
        ++m_drafts.skipped;
        m_drafts.warnings.append(
            tr("%1: left out, as a total or a caption.").arg(row.place().name()));
    }

    /// Null for a remark, such as "gift" for a price. What may be a slip throws InputError.
    QVariant valueOf(const SheetTable::Row& row, qsizetype index)
    {
        const Field& field = m_kind.fields[index];
        const QString text = row.text(index);
        if (field.type == Field::Type::Choice)
            return choiceOf(text, index);
        if (field.type == Field::Type::Date) {
            if (QDate::fromString(text, Qt::ISODate).isValid())
                return text.left(10);
            const Readings<QDate> readings = readDate(text);
            return readings.first || readings.second ? row.date(index)->toString(Qt::ISODate)
                                                     : QVariant();
        }
        if (!field.isNumber())
            return text;

        const bool isEssential = field.standard.isValid();
        if (!isEssential
            && (field.type != Field::Type::Money
                || std::ranges::none_of(text, [](QChar c) { return c.isDigit(); }))) {
            const Readings<double> readings = readNumber(text);
            const std::optional<double> any = readings.first ? readings.first : readings.second;
            if (!any || *any < field.least || *any > field.most)
                return {};
        }
        if (field.type == Field::Type::Whole)
            return qint64{*row.integer(index, qRound(field.least), qRound(field.most))};
        return *row.number(index, field.least, field.most);
    }

    QVariant choiceOf(const QString& text, qsizetype index)
    {
        QHash<QString, QVariant>& known = m_choices[index];
        if (const auto found = known.constFind(text); found != known.cend())
            return *found;
        const std::optional<bool> flag = readFlag(text);
        const QString word = flag ? (*flag ? QString("yes") : QString("no")) : squeezed(text);
        for (const Choice& choice : m_kind.fields[index].choices) {
            if (word == squeezed(choice.key) || word == squeezed(choice.name)
                || choice.usualNames.contains(word))
                return known[text] = choice.key;
        }
        for (const RecordKind& translated : m_translatedKinds) {
            for (const Choice& choice : translated.fields[index].choices) {
                if (word == squeezed(choice.name))
                    return known[text] = choice.key;
            }
        }
        return known[text];
    }

    const Exchange& m_exchange;
    const RecordKind& m_kind;
    const QList<RecordKind> m_translatedKinds = inEveryLanguage(m_exchange.describe);
    const SheetTable& m_table;
    const int m_notes;
    QList<QHash<QString, QVariant>> m_choices;
    /// It says all there is to say, so nothing is guessed.
    const bool m_isOurExport;
    QVariantList m_blanks;
    QList<qsizetype> m_fieldOf;
    /// For each field, the first row whose cell it could not take, and how many there were.
    std::map<qsizetype, std::pair<SheetTable::Row, int>> m_misfits;
    Drafts m_drafts;
};

} // namespace

Drafts draft(const Exchange& exchange, const SheetTable& table, const std::stop_token& stop)
{
    Drafter drafter(exchange, table);
    try {
        table.forEachRow([&](const SheetTable::Row& row) {
            if (!stop.stop_requested())
                drafter.read(row);
        });
    } catch (const InputError& error) {
        const QChar gap = error.message().contains(u'\n') ? u'\n' : u' ';
        throw InputError(error.message() + gap
                         + QCoreApplication::translate("Import", "Nothing was imported."));
    }
    return drafter.finish();
}

} // namespace model
