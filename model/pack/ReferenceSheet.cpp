#include "model/pack/Parts.h"

#include <set>
#include <stdexcept>

namespace model {
namespace {

class ReferenceWriter
{
    Q_DECLARE_TR_FUNCTIONS(ReferenceSheet)

public:
    explicit ReferenceWriter(const PartSource& source)
        : m_source(source)
        , m_figures(source.scenario.figures)
    {
        const QList<Figure>& usual = source.scenario.rules->figures().all();

        for (qsizetype index = 0; index < usual.size(); ++index) {
            Figure figure = m_figures.all()[index];
            if (figure.value != usual[index].value || figure.mark == Mark::House) {
                m_changed.insert(figure.key);
                m_changes.append(tr("%1: %2, in place of %3.")
                                     .arg(m_figures.labels(figure.key).join(u" › "),
                                          figure.valueText(), usual[index].valueText()));
            }
            m_byKey.insert(figure.key, figure);
        }
    }

    /// Figures with the sheet's commonest mark go without its sign, so a draft counts them.
    Handout sheet()
    {
        draft();
        m_plain = std::ranges::max({Mark::Source, Mark::Reported, Mark::Reconstructed}, {},
                                   [&](Mark mark) { return m_used.count(mark); });
        return draft();
    }

private:
    Handout draft()
    {
        const Guide& guide = m_source.guide;
        const RuleSet& rules = *m_source.scenario.rules;
        Handout sheet{
            rules.title(), packPartName(PackPart::Reference), {}, Handout::Format::Enlarged};
        if (!m_changes.isEmpty()) {
            page::Grid changes;
            for (const QString& change : std::as_const(m_changes))
                changes.rows.append({{signOf(Mark::House) + u' ' + change, 0, true}});
            m_used.insert(Mark::House);
            sheet.add({page::Heading{tr("House rules")}, changes});
        }

        QList<page::Block> text{
            page::Heading{tr("Sequence of play")},
            page::List{sentences(guide.sequence()), page::List::Bullet::Number}};
        for (const Guide::Topic& topic : guide.topics()) {
            text << page::Heading{topic.heading} << page::List{sentences(topic.rules)};
            for (const QString& key : topic.lists)
                text << listOf(key);
        }
        sheet.add(text, 2);
        for (const Guide::Chart& chart : guide.charts())
            sheet.add(gridsOf(chart));
        sheet.add(guide.appendix());
        sheet.add({page::Text{tr("Rules: %1. This summary is Muster's, and includes its rulings "
                                 "where they are silent.")
                                      .arg(rules.author())
                                  + u' ' + legend(),
                              page::Text::Style::Note}});
        return sheet;
    }

    static QString signOf(Mark mark)
    {
        return QStringLiteral("ᵃᵇᶜ*").at(static_cast<qsizetype>(mark));
    }

    const Figure& figureAt(const QString& key) const
    {
        const auto found = m_byKey.find(key);
        if (found == m_byKey.end())
            throw std::logic_error("no figure " + key.toStdString());
        return *found;
    }

    QString valueOf(const QString& key, bool isModifier) const
    {
        const Figure& figure = figureAt(key);
        const double* number = std::get_if<double>(&figure.value);
        const QString plus = isModifier && number && *number > 0 ? QString("+") : QString();
        return plus + figure.valueText().replace(u'-', u'−');
    }

    QString markOf(const QString& key)
    {
        const Mark mark = figureAt(key).mark;
        m_used.insert(mark);
        // One who owns the book may have changed a figure and still marked it as the source's.
        return (mark == m_plain || mark == Mark::House ? QString() : signOf(mark))
               + (m_changed.contains(key) ? signOf(Mark::House) : QString());
    }

    QString shown(const QString& key, bool isModifier = false)
    {
        return valueOf(key, isModifier) + markOf(key);
    }

    QStringList sentences(const QList<Guide::Rule>& rules)
    {
        QStringList lines;
        for (const Guide::Rule& rule : rules) {
            lines.append(rule.text);
            for (const QString& key : rule.figures)
                lines.last() =
                    lines.last().arg(key.startsWith(u'+') ? shown(key.mid(1), true) : shown(key));
        }
        return lines;
    }

    page::Grid listOf(const QString& written)
    {
        const bool modifiers = written.startsWith(u'+');
        const QString key = written.mid(modifiers ? 1 : 0);
        page::Grid grid{.headings = {QString(), m_figures.label(key)}, .wideColumn = 1};
        for (const QString& name : m_figures.keysUnder(key)) {
            const QString value = valueOf(key + u'.' + name, modifiers);
            const QString label = m_figures.label(name) + markOf(key + u'.' + name);
            const auto row = std::ranges::find(
                grid.rows, value, [](const page::Row& cells) { return cells.first().text; });
            if (row == grid.rows.end())
                grid.rows.append({{value, 0, true}, {label}});
            else
                row->last().text += QStringLiteral(" · ") + label;
        }
        return grid;
    }

    QStringList entriesOf(const QString& key) const
    {
        QStringList names = m_figures.keysUnder(key);
        if (key == u"troops")
            names.removeIf([&](const QString& troop) { return !m_source.guide.mayHave(troop); });
        return names;
    }

    /// Leaves out any that is nothing for every entry.
    QStringList factorsOf(const Guide::Chart& chart, const QStringList& entries) const
    {
        QStringList factors;
        QSet<QString> telling;
        for (const QString& entry : entries) {
            const QString row = chart.key + u'.' + entry;
            for (const QString& factor : m_figures.keysUnder(row)) {
                factors.append(factor);
                const auto value = m_byKey.value(row + u'.' + factor).value;
                if (std::visit([](auto held) { return held != decltype(held)(); }, value))
                    telling.insert(factor);
            }
        }
        factors.removeDuplicates();
        factors.removeIf([&](const QString& factor) {
            return !telling.contains(factor) || chart.without.contains(factor);
        });
        return factors;
    }

    page::Cell cellOf(const QString& key)
    {
        if (!m_byKey.contains(key))
            return {QStringLiteral("–")};
        return {shown(key), 0, m_changed.contains(key)};
    }

    QList<page::Block> gridsOf(const Guide::Chart& chart)
    {
        constexpr qsizetype mostColumns = 9;
        const QStringList entries = entriesOf(chart.key);
        const QStringList factors = factorsOf(chart, entries);
        const bool entriesGoDown = chart.entriesGoDown;
        const QStringList& across = entriesGoDown ? factors : entries;
        const qsizetype grids = (across.size() + mostColumns - 1) / mostColumns;

        QList<page::Block> blocks;
        for (qsizetype part = 0; part < grids; ++part) {
            const qsizetype width = (across.size() + grids - 1) / grids;
            const QStringList columns = across.mid(part * width, width);
            page::Grid grid{.headings = {m_figures.label(chart.key)}, .textColumns = 1};
            for (const QString& column : columns)
                grid.headings.append(m_figures.label(column));
            for (const QString& row : entriesGoDown ? entries : factors) {
                grid.rows.append({{m_figures.label(row)}});
                for (const QString& column : columns) {
                    grid.rows.last().append(cellOf(QStringList{
                        chart.key, entriesGoDown ? row : column, entriesGoDown ? column : row}
                                                       .join(u'.')));
                }
            }
            blocks << grid;
        }
        return blocks;
    }

    QString legend() const
    {
        QStringList notes{tr("Figures with no sign: %1").arg(markMeaning(m_plain))};
        for (const Mark mark : {Mark::Source, Mark::Reported, Mark::Reconstructed}) {
            if (mark != m_plain && m_used.contains(mark))
                notes.append(signOf(mark) + QChar(QChar::Nbsp) + markMeaning(mark));
        }
        if (m_used.contains(Mark::House))
            notes.append(signOf(Mark::House) + QChar(QChar::Nbsp) + tr("A house rule."));
        return notes.join(u' ');
    }

    const PartSource& m_source;
    const Figures& m_figures;
    QHash<QString, Figure> m_byKey;
    QStringList m_changes;
    QSet<QString> m_changed;
    Mark m_plain{};
    std::multiset<Mark> m_used;
};

} // namespace

Handout referenceSheet(const PartSource& source)
{
    return ReferenceWriter(source).sheet();
}

} // namespace model
