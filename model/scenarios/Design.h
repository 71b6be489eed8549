#pragma once

#include "model/scenarios/BattlePlan.h"
#include "model/scenarios/ScenarioDocument.h"
#include "model/scenarios/Setting.h"
#include "resolver/geometry/Polygon.h"

namespace model {

class MeasuredDesign;
class Notation;

struct TroopType
{
    /// The value of a unit's `troop`.
    QString key;
    QString name;
    resolver::TroopClass troopClass{};
    TroopGrade grade = TroopGrade::Average;
    /// What army lists and other rules may call it, if not by its key.
    QStringList words = {};
    /// For the map, if it is not numbered.
    QString label = {};
};

/// What may be designed under a rule set.
struct Repertoire
{
    QList<TroopType> troops;
    QList<resolver::Terrain> terrain;
    /// Of those, the kinds in which no unit may stand.
    QList<resolver::Terrain> impassable;
    /// Small features that every table needs strewn over it, under rules that live on cover.
    QList<resolver::Terrain> cover;

    /// The side's list of generals; empty if they stand among its units, as troops of their own.
    QString generalsList;
    int mostGenerals = 100;
    bool loneGenerals = false;

    /// The key of a unit's strength, such as "bases"; empty if no unit can start weakened.
    QString strengthKey;
    QList<Setting> unitSettings;
    QList<Setting> generalSettings;
    QList<Setting> featureSettings;
    QList<Setting> sideSettings;
    QList<Setting> battleSettings;
    /// The figure that is the turn limit; empty if the rules keep time by a battle setting.
    QString turnLimit;
    /// The least turn that a unit can make, in degrees; 0 if units have no facing.
    int turnStep = 0;
    /// Between the front ranks of two armies newly drawn up.
    resolver::Length noMansLand;
};

/// A piece and where its centre is wanted.
struct Placing
{
    EntryId entry;
    resolver::Pose pose;
};

/// How a rule set's scenarios are drawn and edited. A rule set derives its own from MeasuredDesign
/// or GridDesign. Nothing here throws on a document that is half made or wrong: it is the rule
/// set's reader that says what cannot be fought.
class Design
{
    Q_DECLARE_TR_FUNCTIONS(Design)

public:
    virtual ~Design() = default;

    const Repertoire& repertoire() const { return m_repertoire; }
    /// The value in force of the repertoire's turn limit, which it must have.
    int turns() const;
    /// Null for a word that the rules do not know.
    virtual const TroopType* troopOf(const TomlValue& unit) const;
    /// How its pieces are written on a score sheet; null if simply by their troops.
    virtual std::shared_ptr<Notation> ownNotation() const { return nullptr; }
    /// Null if the board is a grid.
    virtual const MeasuredDesign* measured() const { return nullptr; }

    // The board.

    virtual resolver::Point size(const ScenarioDocument& document) const = 0;
    /// Makes the board wide and deep enough for so much, if its size can be chosen. No room at all
    /// gives the usual size.
    virtual void makeRoom(ScenarioDocument& document, resolver::Point room) const = 0;
    /// A grid's cells, or one area for each entry of `terrain`.
    virtual std::vector<resolver::Area> ground(const ScenarioDocument& document) const = 0;
    /// The kind must be in the repertoire, or on a grid open ground.
    virtual void lay(ScenarioDocument& document, resolver::Terrain kind,
                     const resolver::Polygon& shape, const QString& name) const = 0;
    /// A place as the rules' files write it, and back.
    virtual TomlValue position(resolver::Point point) const = 0;
    virtual std::optional<resolver::Point> pointOf(const TomlValue& position) const = 0;
    /// What one of a distance in the file comes to: an inch, say, or a cell.
    virtual resolver::Length unitOfLength() const = 0;

    // The pieces.

    /// A unit, or a general who stands alone, as it would be drawn with nothing near it.
    virtual resolver::Piece pieceOf(const ScenarioDocument& document, const EntryId& id) const = 0;
    virtual bool isPlaced(const TomlValue& entry) const { return entry.has("at"); }
    /// Parts pieces that share a cell.
    virtual void spread(std::vector<resolver::Piece>& /*pieces*/) const {}
    /// The width and depth that a unit takes up in a line of battle.
    virtual resolver::Point roomFor(const TomlValue& unit) const = 0;
    /// Puts each piece, in order, as near to where it is wanted as there is room. False if one
    /// found none, and was put there regardless.
    virtual bool settle(ScenarioDocument& document, const QList<Placing>& placings) const = 0;

    /// The share of its usual strength that a unit starts with, up to 1.
    double shareOfStrength(const TomlValue& unit) const;
    /// As nearly as the rules can show it, and never down to nothing.
    void setShareOfStrength(TomlValue& unit, double share) const;

    /// Units of the same group are kept together when an army is drawn up.
    virtual QString groupOf(const TomlValue& unit) const { return unit["command"].text(); }
    /// Keeps the ways of winning within reach, once a side has only that share of its units.
    virtual void allowForLosses(ScenarioDocument& /*document*/, resolver::Side /*side*/,
                                double /*share*/) const
    {
    }

    // Generals.

    /// Moves to the side's list any general whom the rules let a unit's own entry name.
    virtual void listGenerals(ScenarioDocument& /*document*/, resolver::Side /*side*/) const {}
    /// For each of the side's list of generals, the place among `units` of the one that he is with,
    /// or -1. Unless the rules have another way, his `with` names it.
    virtual QList<qsizetype> hosts(const ScenarioDocument& document, resolver::Side side) const;
    virtual void attach(ScenarioDocument& document, const EntryId& general, qsizetype unit) const;

    // To and from the neutral form. The common keys are seen to elsewhere.

    /// Gives an army whatever structure the rules ask for, and its side's table its own keys.
    virtual void organise(LineUp& /*army*/, TomlValue& /*side*/) const {}
    /// Adds what the rules ask of terrain that has just been generated.
    virtual void furnish(ScenarioDocument& /*document*/) const {}
    virtual void readUnit(const TomlValue& /*entry*/, LineUp::Piece& /*unit*/) const {}
    virtual void writeUnit(const LineUp::Piece& /*unit*/, TomlValue& /*entry*/) const {}
    virtual void readGeneral(const TomlValue& /*entry*/, LineUp::Piece& /*general*/) const {}
    virtual void writeGeneral(const LineUp::Piece& /*general*/, TomlValue& /*entry*/) const {}
    /// Adds what else the rules ask of a side that has just been drawn up.
    virtual void complete(ScenarioDocument& /*document*/, resolver::Side /*side*/) const {}

protected:
    /// Takes its troops from those under the figures' "troops", if any are.
    explicit Design(const Figures& figures);

    Repertoire& offer() { return m_repertoire; }
    /// What the repertoire's strength key comes to when it is left out.
    virtual int usualStrength(const TroopType& /*troop*/) const { return 1; }
    const Figures& figuresInForce() const { return m_figures; }

private:
    Figures m_figures;
    Repertoire m_repertoire;
};

/// For the document's rules, with its house rules if they can be read.
std::unique_ptr<const Design> designOf(const ScenarioDocument& document);

/// The way that a side faces unless it is told otherwise: the first stands at the top.
resolver::Facing forwardOf(const ScenarioDocument& document, resolver::Side side);

} // namespace model
