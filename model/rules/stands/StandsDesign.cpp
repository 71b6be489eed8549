#include "model/design/MeasuredDesign.h"
#include "model/rules/stands/Stands.h"
#include "model/rules/stands/StandsSetup.h"
#include "model/scenarios/TerrainFile.h"

using namespace resolver;
using resolver::stands::mostStandsInAUnit;
using resolver::stands::yards;

namespace model {
namespace {

class StandsDesign final : public MeasuredDesign
{
    Q_DECLARE_TR_FUNCTIONS(Stands)

public:
    explicit StandsDesign(const Figures& figures)
        : MeasuredDesign(figures, {yards(1),
                                   tr("yards"),
                                   {yards(1700), yards(1300)},
                                   stands::readFigures(figures).frontage * 3 / 4})
        , m_frontage(stands::readFigures(figures).frontage)
    {
        for (TroopType& troop : offer().troops) {
            const QString row = "troops." + troop.key;
            m_usual.insert(troop.key, {stands::readTroop(figures, troop.key).depth,
                                       figures.integer(row + ".stands", 1, mostStandsInAUnit),
                                       figures.integer(row + ".ranks", 1, mostStandsInAUnit)});
            if (troop.key == u"blades")
                troop.words = {"legionaries"};
            else if (troop.key == u"spears")
                troop.words = {"hoplites", "spearmen"};
        }
        offer().terrain = stands::terrainKinds(figures);
        for (const Terrain kind : repertoire().terrain) {
            if (figures.flag("terrain." + terrainKey(kind) + ".impassable"))
                offer().impassable.append(kind);
        }
        offer().mostGenerals = 1;
        offer().strengthKey = "stands";
        offer().unitSettings = {Setting::number("stands", tr("Stands"), 1, mostStandsInAUnit),
                                Setting::number("ranks", tr("Ranks"), 1, mostStandsInAUnit),
                                Setting::flag("column", tr("In column")),
                                Setting::yesOrNo("regular", tr("Regular"))};
        offer().sideSettings = {Setting::flag("regular", tr("A regular army"))};
        offer().turnLimit = "victory.moves";
        offer().noMansLand = yards(440);
    }

    void writeUnit(const LineUp::Piece& unit, TomlValue& entry) const override
    {
        const bool isDrilled =
            unit.troopClass == TroopClass::HeavyFoot || unit.troopClass == TroopClass::Pikes;
        if (isDrilled && unit.grade != TroopGrade::Levy)
            entry.set("regular", true);
    }

private:
    struct Usual
    {
        Length depth;
        int stands = 0;
        int ranks = 0;
    };

    int usualStrength(const TroopType& troop) const override
    {
        return m_usual.value(troop.key).stands;
    }

    Block blockOf(const TomlValue& unit, const TroopType& troop) const override
    {
        const Usual usual = m_usual.value(troop.key);
        const int count = std::clamp(unit["stands"].integer(usual.stands), 1, mostStandsInAUnit);
        const int ranks = std::clamp(unit["ranks"].integer(usual.ranks), 1, mostStandsInAUnit);
        const resolver::stands::Formation formation{(count + ranks - 1) / ranks,
                                                    unit["column"].flag()};
        const auto standAt = [&](int nth) {
            return formation.place(nth, count, {}, m_frontage, usual.depth).bounds();
        };
        return {standAt(0).least.x * -2, standAt(count - 1).most.y, count,
                formation.column ? 1 : formation.files};
    }

    Length m_frontage;
    QHash<QString, Usual> m_usual;
};

} // namespace

std::unique_ptr<Design> Stands::design(const Figures& figures) const
{
    return std::make_unique<StandsDesign>(figures);
}

} // namespace model
