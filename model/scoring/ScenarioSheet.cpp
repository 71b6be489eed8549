#include "model/scoring/ScenarioSheet.h"

#include "model/base/BuiltInNames.h"
#include "model/base/Spelling.h"
#include "model/base/TroopClasses.h"
#include "model/scenarios/Design.h"
#include "model/scoring/SheetRows.h"

using namespace resolver;

namespace model {
namespace {

class SheetMarker
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioSheet)

public:
    explicit SheetMarker(const Scenario& scenario)
        : m_sheet(sheetFor(scenario))
        , m_marked(m_sheet.pieces.size())
    {
        const ScenarioDocument document(scenario);
        const std::unique_ptr<const Design> design = designOf(document);
        for (std::size_t i = 0; i < m_sheet.pieces.size(); ++i) {
            const Roster::Entry& entry = scenario.roster[pieceAt(i)];
            const QString troopClass = troopClassKeys()[static_cast<qsizetype>(entry.troopClass)];
            const TomlValue& written = document.entry(scenario.origins[static_cast<qsizetype>(i)]);
            learn(i, Breadth::Piece, {entry.name});
            learn(i, Breadth::Unit, {entry.unitName});
            QStringList kinds{m_sheet.pieces[i].label, written["type"].text()};
            if (const TroopType* troop = design->troopOf(written);
                troop && troop->troopClass == entry.troopClass)
                kinds << troop->key << troop->name;
            learn(i, Breadth::Troop, kinds);
            learn(i, Breadth::Class, {troopClass, troopClassName(entry.troopClass)});
        }
    }

    ScoreSheet mark(const SheetRows& rows)
    {
        // The narrowest names go first, so that "two infantry" leaves alone one that is named
        // below.
        for (const Breadth breadth :
             {Breadth::Piece, Breadth::Unit, Breadth::Troop, Breadth::Class}) {
            rows.forEach([&](const SheetRows::Row& row) {
                if (const Name& name = nameIn(row); name.breadth == breadth)
                    mark(row, name);
            });
        }
        return m_sheet;
    }

private:
    enum class Breadth { Piece, Unit, Troop, Class };
    struct Name
    {
        Breadth breadth{};
        QList<std::size_t> pieces{};
    };

    /// A word means the narrowest thing that it can.
    void learn(std::size_t piece, Breadth breadth, const QStringList& words)
    {
        const Side side = m_sheet.scoring.stakes[piece].side;
        for (const QString& word : words) {
            if (word.isEmpty())
                continue;
            const auto known = m_names[side].constFind(squeezed(word));
            if (known == m_names[side].constEnd())
                m_words[side].append(word);
            if (known == m_names[side].constEnd() || breadth < known->breadth)
                m_names[side].insert(squeezed(word), {breadth});
            Name& name = m_names[side][squeezed(word)];
            if (name.breadth == breadth && !name.pieces.endsWith(piece))
                name.pieces.append(piece);
        }
    }

    const Name& nameIn(const SheetRows::Row& row) const
    {
        const QStringList sides{m_sheet.sides.first, m_sheet.sides.second};
        const QString sideName = SheetRows::side(row);
        const std::optional<qsizetype> found = findShownName(sideName, sides);
        if (!found)
            row.fail(tr("the scenario has no side %1. %2")
                         .arg(quoted(sideName), suggestion(sideName, sides)));
        const auto side = static_cast<Side>(*found);
        const QString unit = SheetRows::unit(row);
        if (const auto name = m_names[side].constFind(squeezed(unit)); name != m_names[side].end())
            return *name;
        for (const QString& form : translationsOfName(unit)) {
            if (const auto name = m_names[side].constFind(squeezed(form));
                name != m_names[side].end())
                return *name;
        }
        row.fail(tr("%1 has no piece %2. %3")
                     .arg(m_sheet.sides[side], quoted(unit), suggestion(unit, m_words[side])));
    }

    void mark(const SheetRows::Row& row, const Name& name)
    {
        QList<std::size_t> left = name.pieces;
        left.removeIf([this](std::size_t piece) { return m_marked[piece]; });
        const qsizetype usual =
            name.breadth == Breadth::Unit ? std::max<qsizetype>(left.size(), 1) : 1;
        const qsizetype count = SheetRows::count(row).value_or(static_cast<int>(usual));
        if (count > left.size()) {
            row.fail(tr("this makes too many of %1: the scenario has %2, and other rows leave %3.")
                         .arg(quoted(SheetRows::unit(row)), QString::number(name.pieces.size()),
                              QString::number(left.size())));
        }
        for (const std::size_t piece : left.first(count)) {
            m_sheet.states[piece] = SheetRows::state(row, m_sheet.pieces[piece]);
            m_marked[piece] = true;
        }
    }

    ScoreSheet m_sheet;
    std::vector<bool> m_marked;
    PerSide<QHash<QString, Name>> m_names;
    PerSide<QStringList> m_words;
};

} // namespace

ScoreSheet readScoreSheet(const Scenario& scenario, std::vector<Sheet> sheets)
{
    return SheetMarker(scenario).mark(SheetRows(std::move(sheets)));
}

} // namespace model
