#include "model/design/Conversion.h"

#include "model/base/Spelling.h"
#include "model/design/Arrangement.h"
#include "model/design/ForceEdits.h"
#include "model/design/Kindred.h"
#include "model/design/SideEdits.h"
#include "model/design/Sketch.h"

using namespace resolver;

namespace model {
namespace {

class PlanReader
{
    Q_DECLARE_TR_FUNCTIONS(Conversion)

public:
    explicit PlanReader(const ScenarioDocument& document)
        : m_document(document)
        , m_design(designOf(document))
        , m_sketch(document, *m_design)
    {
    }

    BattlePlan read() const
    {
        const TomlValue& root = m_document.root();
        BattlePlan plan;
        plan.title = m_document.title();
        plan.briefing = root["briefing"].text();
        plan.secrets = root["secrets"].text();
        plan.sources = root["sources"].text();
        for (const Side side : bothSides) {
            plan.sides[side] = army(side);
            if (asKey(root["first"].text()) == asKey(m_document.sideName(side)))
                plan.first = side;
        }
        plan.frontages = frontages();
        plan.terrain = terrain();
        for (const TomlValue& objective : root["objectives"].items()) {
            const double radius = objective["radius"].number() + (m_design->measured() ? 0 : 0.5);
            plan.objectives.append({objective["name"].text(),
                                    shareOf(m_design->pointOf(objective["at"]).value_or(Point())),
                                    radius * shareOf({m_design->unitOfLength(), {}}).x(),
                                    objective["points"].integer(1)});
        }
        return plan;
    }

    static QStringList notesOn(const ScenarioDocument& document)
    {
        QStringList notes;
        if (document.root().has("house"))
            notes.append(tr("House rules and the turn limit are not carried over."));
        if (document.root().has("handicap"))
            notes.append(tr("The handicap is not carried over. Balance the battle again."));
        return notes;
    }

private:
    QPointF shareOf(Point point) const
    {
        return {point.x.inInches() / m_sketch.board.size.x.inInches(),
                point.y.inInches() / m_sketch.board.size.y.inInches()};
    }

    const TroopType* knownTroopOf(const TomlValue& unit) const
    {
        if (const TroopType* troop = m_design->troopOf(unit))
            return troop;
        throw InputError(Place(m_document.title()),
                         tr("unknown troop %1.").arg(quoted(unit["troop"].text())));
    }

    LineUp army(Side side) const
    {
        LineUp army;
        army.name = m_document.sideName(side);
        army.briefing = m_document.side(side)["briefing"].text();
        for (const TomlValue& command : m_document.side(side)["commands"].items())
            army.commands.append({command["name"].text(), command["briefing"].text()});
        for (const Piece& piece : m_sketch.board.pieces) {
            const bool isUnit = m_sketch.entryOf(piece.id).isUnit();
            if (piece.side == side && isUnit)
                army.units.append(unit(piece));
            else if (piece.side == side)
                army.generals.append(general(piece));
        }
        return army;
    }

    LineUp::Piece unit(const Piece& piece) const
    {
        const TomlValue& entry = m_document.entry(m_sketch.entryOf(piece.id));
        const TroopType* troop = knownTroopOf(entry);
        LineUp::Piece unit{.name = entry["name"].text(),
                           .troopClass = troop->troopClass,
                           .grade = troop->grade,
                           .troops = QStringList{troop->key} + troop->words,
                           .command = entry["command"].text(),
                           .at = shareOf(piece.footprint.centre()),
                           .facing = piece.footprint.facing(),
                           .arrives = entry["arrives"].integer(),
                           .ambush = entry["ambush"].flag(),
                           .strength = m_design->shareOfStrength(entry)};
        m_design->readUnit(entry, unit);
        return unit;
    }

    /// One who stands alone joins the nearest unit, since not all rules let him.
    LineUp::Piece general(const Piece& piece) const
    {
        const auto away = [&](const Piece& other) {
            const bool mayJoin =
                other.side == piece.side && other.troopClass != TroopClass::General;
            return std::tuple(other.id != piece.with, !mayJoin,
                              squared(other.footprint.centre() - piece.footprint.centre()));
        };
        const EntryId& host =
            m_sketch.entryOf(std::ranges::min(m_sketch.board.pieces, {}, away).id);
        LineUp::Piece general{.name = m_sketch.roster[piece.id].name,
                              .troopClass = TroopClass::General,
                              .with = host.isUnit() && host.side == piece.side ? host.index : -1,
                              .command = m_document.entry(host)["command"].text()};
        m_design->readGeneral(m_document.entry(m_sketch.entryOf(piece.id)), general);
        return general;
    }

    double frontages() const
    {
        const QList<TomlValue> units =
            m_document.units(Side::First) + m_document.units(Side::Second);
        double width = 0;
        for (const TomlValue& unit : units)
            width += shareOf(m_design->roomFor(unit)).x();
        return units.isEmpty() ? 0 : static_cast<double>(units.size()) / width;
    }

    QList<BattlePlan::Feature> terrain() const
    {
        QList<BattlePlan::Feature> features;
        for (std::size_t index = 0; index < m_sketch.firstObjective; ++index) {
            const Area& area = m_sketch.board.areas[index];
            if (area.terrain == Terrain::Open)
                continue;
            // Water that these rules let an army cross must not become a barrier under others.
            const bool isFordable = area.terrain == Terrain::Water
                                    && !m_design->repertoire().impassable.contains(Terrain::Water);
            const TomlValue& entry = m_document.root()["terrain"].at(
                m_design->measured() ? static_cast<qsizetype>(index) : -1);
            features.append({isFordable ? Terrain::Ford : area.terrain, {}, entry["name"].text()});
            for (const Point corner : area.outline)
                features.last().outline.append(shareOf(corner));
        }
        return features;
    }

    const ScenarioDocument& m_document;
    std::unique_ptr<const Design> m_design;
    Sketch m_sketch;
};

} // namespace

BattlePlan planOf(ScenarioDocument document)
{
    itemise(document, *designOf(document));
    return PlanReader(document).read();
}

Conversion convert(const ScenarioDocument& document, const RuleSet& rules)
{
    if (&rules == &document.rules())
        return {document, {}};
    QStringList notes = PlanReader::notesOn(document);
    return {writeBattle(planOf(document), rules, &notes), notes};
}

Scenario convertScenario(const Scenario& scenario, const RuleSet& rules)
{
    return &rules == scenario.rules
               ? scenario
               : convert(ScenarioDocument(scenario), rules).document.scenario();
}

QList<const RuleSet*> rulesThatSuit(const ScenarioDocument& document)
{
    const LineUps sides = planOf(document).sides;
    QList<const RuleSet*> suitable;
    for (const auto& rules : ruleSets()) {
        try {
            const auto design = rules->design(rules->figures());
            for (const LineUp::Piece& unit : sides.first.units + sides.second.units)
                troopFor(unit, design->repertoire());
            suitable.append(rules.get());
        } catch (const InputError&) {
            continue;
        }
    }
    return suitable;
}

} // namespace model
