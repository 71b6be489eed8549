#include "model/design/MeasuredDesign.h"
#include "model/rules/die-is-cast/DieIsCast.h"
#include "model/rules/die-is-cast/DieIsCastSetup.h"

using namespace resolver;

namespace model {
namespace {

class DieIsCastDesign final : public MeasuredDesign
{
    Q_DECLARE_TR_FUNCTIONS(DieIsCast)

public:
    explicit DieIsCastDesign(const Figures& figures)
        : MeasuredDesign(figures, {inches(1),
                                   tr("inches"),
                                   {inches(90), inches(60)},
                                   die_is_cast::readFigures(figures).generalDepth,
                                   inches(figures.number("deployment.gap", 0, 120))})
        , m_setup{die_is_cast::readFigures(figures)}
    {
        for (const TroopType& troop : repertoire().troops)
            m_troops.insert(troop.key, die_is_cast::readTroop(figures, troop.key));
        offer().strengthKey = "bases";
        offer().unitSettings = {Setting::number("bases", tr("Bases"), 1, die_is_cast::mostBases)};
        offer().generalSettings = {Setting::flag("caesar", tr("Fights as Caesar does"))};
        offer().turnLimit = "victory.turns";
        offer().noMansLand = scale().keepFromEnemy + inches(0.5);
    }

    void readGeneral(const TomlValue& entry, LineUp::Piece& general) const override
    {
        if (entry["caesar"].flag())
            general.troops = {"brilliant-commander"};
    }

    void writeGeneral(const LineUp::Piece& general, TomlValue& entry) const override
    {
        if (general.troops.contains("brilliant-commander")
            || general.troops.contains("brilliant-leader"))
            entry.set("caesar", true);
    }

private:
    int usualStrength(const TroopType& troop) const override
    {
        return m_troops.value(troop.key).bases;
    }

    Block blockOf(const TomlValue& unit, const TroopType& type) const override
    {
        const auto troop = m_troops.value(type.key);
        const int bases = std::clamp(unit["bases"].integer(troop.bases), 1, die_is_cast::mostBases);
        const Box box = m_setup.footprint(troop, bases, {});
        return {box.width(), box.depth(), bases, std::min(bases, m_setup.figures.files)};
    }

    resolver::die_is_cast::Setup m_setup;
    QHash<QString, resolver::die_is_cast::Troop> m_troops;
};

} // namespace

std::unique_ptr<Design> DieIsCast::design(const Figures& figures) const
{
    return std::make_unique<DieIsCastDesign>(figures);
}

} // namespace model
