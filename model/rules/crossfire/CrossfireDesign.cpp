#include "model/base/Spelling.h"
#include "model/design/Kindred.h"
#include "model/design/MeasuredDesign.h"
#include "model/rules/crossfire/Crossfire.h"
#include "model/rules/crossfire/CrossfireFigures.h"
#include "model/rules/crossfire/CrossfireSetup.h"

using namespace resolver;

namespace model {
namespace {

class CrossfireDesign final : public MeasuredDesign
{
    Q_DECLARE_TR_FUNCTIONS(Crossfire)

public:
    explicit CrossfireDesign(const Figures& figures)
        : MeasuredDesign(figures, {.unit = inches(1),
                                   .unitName = tr("inches"),
                                   .usualTable = {inches(48), inches(36)},
                                   .generalSize = crossfire::readFigures(figures).commanderWidth,
                                   .atFront = false})
        , m_nations(figures.keysUnder("nations"))
    {
        for (const TroopType& troop : repertoire().troops) {
            m_widths.insert(troop.key, crossfire::readTroop(figures, troop.key).fights()
                                           ? crossfire::readFigures(figures).standWidth
                                           : scale().generalSize);
        }
        const auto choicesOf = [&](const QStringList& keys) {
            QList<Setting::Choice> choices;
            for (const QString& key : keys)
                choices.append({key, figures.label(key)});
            return choices;
        };
        const Setting quality =
            Setting::choice("quality", tr("Quality"), choicesOf(crossfire::qualityKeys()));

        using enum Terrain;
        offer().terrain = crossfire::terrainKinds();
        offer().cover = {Wood, Wood, Field, Field, Rough, Orchard, Building};
        offer().generalsList.clear();
        offer().unitSettings = {
            Setting::text("platoon", tr("Platoon")), quality,
            Setting::number("rating", tr("Commander's rating"), 0, crossfire::bestRating),
            Setting::flag("hidden", tr("Starts hidden"))};
        offer().featureSettings = {Setting::flag("objective", tr("Holding it decides the battle")),
                                   Setting::yesOrNo("in-season", tr("In season"))};
        offer().sideSettings = {Setting::choice("nation", tr("Nation"), choicesOf(m_nations)),
                                quality,
                                Setting::number("breaks-at", tr("Stands lost to break"), 1, 999)};
        offer().battleSettings = {Setting::number("hours", tr("Hours on the clock"), 1, 48),
                                  Setting::side("defender", tr("Defender")).orElse(tr("Neither")),
                                  Setting::yesOrNo("in-season", tr("Crops in season"))};
        offer().noMansLand = inches(26);
    }

    QString groupOf(const TomlValue& unit) const override
    {
        return Design::groupOf(unit) + unit["platoon"].toInline();
    }

    /// Three squads make a platoon, which takes a commander and a machine gun while any are left.
    void organise(LineUp& army, TomlValue& side) const override
    {
        const auto nation = findWord(army.nation, m_nations);
        side.set("nation", nation && !army.generals.isEmpty() ? m_nations[*nation] : TomlValue());
        side.remove("breaks-at");
        army.units += std::exchange(army.generals, {});
        if (std::ranges::any_of(army.units, [](const auto& unit) { return !unit.group.isEmpty(); }))
            return;

        QMap<QString, QList<LineUp::Piece*>> byTroop;
        int squads = 0;
        for (LineUp::Piece& unit : army.units) {
            // Stands go by their platoon and number, as on the map.
            unit.name.clear();
            byTroop[troopFor(unit, repertoire()).key].append(&unit);
            if (unit.troopClass == TroopClass::Riflemen)
                unit.group = platoonName(squads++ / 3);
        }
        for (const QString& troop : QStringList{"platoon-commander", "hmg"}) {
            for (int nth = 0; nth < byTroop[troop].size() && nth * 3 < squads; ++nth)
                byTroop[troop][nth]->group = platoonName(nth);
        }
        if (byTroop["observer"].isEmpty()
            && std::ranges::count(army.units, TroopClass::Mortars, &LineUp::Piece::troopClass) > 0)
            army.units.append({{}, TroopClass::General, TroopGrade::Average, {"observer"}});
    }

    /// An odd number of objectives across the middle, so that they cannot be shared evenly.
    void furnish(ScenarioDocument& document) const override
    {
        const Point table = size(document);
        const std::vector<Area> areas = ground(document);
        for (const int sixths : {1, 3, 5}) {
            const auto away = [&](const Area& area) {
                const bool holdsStands =
                    repertoire().cover.contains(area.terrain) && !area.outline.empty();
                return holdsStands ? distance(Polygon(area.outline).middle(),
                                              {table.x / 6 * sixths, table.y / 2})
                                   : longestTable;
            };
            if (const auto nearest = std::ranges::min_element(areas, {}, away);
                nearest != areas.end())
                document.editRoot().edit("terrain").editItems()[nearest - areas.begin()].set(
                    "objective", true);
        }
    }

    void allowForLosses(ScenarioDocument& document, Side side, double share) const override
    {
        if (const int stands = document.side(side)["breaks-at"].integer(); stands > 0)
            document.editSide(side).set("breaks-at", std::max(1, qRound(stands * share)));
    }

    void readUnit(const TomlValue& entry, LineUp::Piece& unit) const override
    {
        unit.group = entry["platoon"].isText() || !entry.has("platoon")
                         ? entry["platoon"].text()
                         : entry["platoon"].toInline();
    }

    void writeUnit(const LineUp::Piece& unit, TomlValue& entry) const override
    {
        if (!unit.group.isEmpty())
            entry.set("platoon", unit.group);
        if (unit.grade != TroopGrade::Average)
            entry.set("quality", crossfire::qualityKeys()[static_cast<qsizetype>(unit.grade)]);
    }

private:
    /// A, B and so on to Z, then AA.
    static QString platoonName(int index)
    {
        constexpr int letters = 26;
        return (index >= letters ? platoonName(index / letters - 1) : QString())
               + QChar(u'A' + index % letters);
    }

    Block blockOf(const TomlValue& /*unit*/, const TroopType& troop) const override
    {
        return {m_widths.value(troop.key), m_widths.value(troop.key), 0, 0};
    }

    QStringList m_nations;
    QHash<QString, Length> m_widths;
};

} // namespace

std::unique_ptr<Design> Crossfire::design(const Figures& figures) const
{
    return std::make_unique<CrossfireDesign>(figures);
}

} // namespace model
