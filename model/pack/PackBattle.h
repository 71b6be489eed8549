#pragma once

#include "model/scenarios/Design.h"

namespace model {

/// A unit or a general, as the players know it: a unit of several stands is one.
struct PackUnit
{
    resolver::PieceId id{};
    resolver::Side side{};
    /// Its place among the scenario's commands.
    qsizetype command = 0;
    QString name;
    QString label;
    /// The key of its troop, and what that is called. A general may have no key.
    QString troop;
    QString troopName;
    /// What the scenario's file says of it.
    TomlValue entry;
    /// Where it is deployed, or will appear.
    resolver::Piece piece;
    int stands = 1;
    int figures = 0;
    /// The turn, or 0 if it is there from the start.
    int arrives = 0;
    /// The enemy does not know of it.
    bool isSecret = false;

    bool isGeneral() const { return piece.troopClass == resolver::TroopClass::General; }
    /// How many separate bases it has, and the size of one.
    int bases() const { return piece.files > 0 ? piece.strength : 1; }
    resolver::Point baseSize() const;
};

/// A scenario as it is set out on a real table.
class PackBattle
{
    Q_DECLARE_TR_FUNCTIONS(PackBattle)

public:
    explicit PackBattle(const Scenario& scenario);

    const Scenario& scenario() const { return m_scenario; }
    const ScenarioDocument& document() const { return m_document; }
    const Design& design() const { return *m_design; }
    const QString& sideName(resolver::Side side) const { return m_scenario.roster.sideName(side); }

    /// In order of id.
    const QList<PackUnit>& units() const { return m_units; }
    QList<PackUnit> unitsOf(qsizetype command) const;
    bool hasSecretUnits() const;
    /// The side that the scenario has go first.
    resolver::Side firstSide() const;

    /// With its side, unless it is the whole of it.
    QString commandName(qsizetype command) const;
    /// The same for both sides' eyes, which must not learn what a hidden command is called.
    QString publicCommandName(qsizetype command) const;

    /// The start of the battle, with nothing that the viewer may not know. His own units that are
    /// hidden or yet to come are faint.
    resolver::Board board(resolver::Viewer viewer) const;
    resolver::Point size() const { return m_ground.size; }
    /// The name of the hex or zone, or the distance from two edges.
    QString placeAt(resolver::Point point) const;
    /// Where it starts or comes on.
    QString placeOf(const PackUnit& unit) const;
    /// The general's unit, when it arrives, and whether it is hidden.
    QStringList remarksOn(const PackUnit& unit) const;
    /// A distance on the table, as a tape measures it.
    QString length(resolver::Length length) const;
    /// A round distance in the unit that `length` gives.
    resolver::Length rulerStep() const;
    /// "90 in × 60 in".
    QString extent(resolver::Point size) const;

private:
    PackUnit readUnit(resolver::PieceId id, const resolver::Board& deployed) const;
    const PackUnit* find(resolver::PieceId id) const;

    Scenario m_scenario;
    ScenarioDocument m_document;
    std::shared_ptr<const Design> m_design;
    resolver::Board m_ground;
    QList<PackUnit> m_units;
};

} // namespace model
