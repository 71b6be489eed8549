#include "model/campaigns/View.h"

#include "model/campaigns/play/Phases.h"

namespace model::campaign {
namespace {

class Scout
{
public:
    Scout(const Campaign& campaign, FactionId viewer)
        : m_campaign(campaign)
        , m_now(campaign.now)
        , m_viewer(viewer)
        , m_rates(campaign.plan.figures)
        , m_roads(campaign.plan)
    {
    }

    View look() const
    {
        View view;
        view.viewer = m_viewer;
        view.turn = m_now.turn;
        view.stage = m_now.stage;
        view.winner = m_now.winner;
        view.provinces = provinces();
        for (const FactionId faction : m_now.factions.ids())
            view.factions.add(standingOf(faction));
        for (const ArmyId id : m_now.armies.ids()) {
            if (m_now.armies[id].exists() && view.provinces[m_now.armies[id].at].inSight)
                view.armies.append(sightOf(id));
        }
        for (const UnitId id : m_now.units.ids()) {
            const Unit& unit = m_now.units[id];
            if (isOwn(unit.faction)
                || (knows(unit.faction) && unit.status == Unit::Status::Serving))
                view.units.insert(view.units.cend(), id, unit);
        }
        if (m_viewer != theUmpire)
            view.orders = m_now.factions[m_viewer].orders;
        for (const Encounter& encounter : m_now.encounters) {
            if (std::ranges::any_of(encounter.sides.first.armies + encounter.sides.second.armies,
                                    [&](ArmyId army) { return isOwn(m_now.armies[army].faction); }))
                view.encounters.append(encounter);
        }
        return view;
    }

private:
    bool isOwn(FactionId faction) const { return m_viewer == theUmpire || faction == m_viewer; }
    bool knows(FactionId faction) const
    {
        return isOwn(faction) || m_now.allied(m_viewer, faction);
    }

    /// It sees where it or an ally has a province or an army, and one route further.
    ById<ProvinceId, View::Province> provinces() const
    {
        ById<ProvinceId, View::Province> seen(m_now.provinces.size());
        const auto lookFrom = [&](ProvinceId province) {
            seen[province].inSight = true;
            for (const Route& route : m_roads.from(province))
                seen[route.to].inSight = true;
        };
        for (const FieldArmy& army : m_now.armies) {
            if (army.exists() && knows(army.faction))
                lookFrom(army.at);
        }
        for (const ProvinceId province : seen.ids()) {
            if (knows(m_now.provinces[province].owner))
                lookFrom(province);
        }
        for (const ProvinceId province : seen.ids()) {
            const Holding& holding = m_now.provinces[province];
            seen[province] =
                seen[province].inSight
                    ? View::Province{holding.owner, true, holding.besieger, holding.siege}
                    : View::Province{holding.owner};
        }
        return seen;
    }

    View::Faction standingOf(FactionId id) const
    {
        const Standing& standing = m_now.factions[id];
        View::Faction faction{provincesOf(m_now, id), standing.prestige, scoreOf(m_campaign, id),
                              standing.out, standing.orders.ready};
        for (const FactionId other : standing.friends) {
            if (m_now.allied(id, other))
                faction.allies.append(other);
            else if (other == m_viewer)
                faction.offersAlliance = true;
        }
        if (isOwn(id)) {
            faction.treasury = standing.treasury;
            faction.income = incomeOf(m_campaign, m_rates, id);
        }
        return faction;
    }

    View::Army sightOf(ArmyId id) const
    {
        const FieldArmy& army = m_now.armies[id];
        View::Army seen{.id = id,
                        .faction = army.faction,
                        .at = army.at,
                        .name = army.name,
                        .commander = army.generals.isEmpty()
                                         ? QString()
                                         : m_now.units[army.generals.first()].name,
                        .known = knows(army.faction),
                        .size = static_cast<int>(army.units.size())};
        if (const int round = m_rates.scoutsRoundTo; !seen.known) {
            seen.size = std::max(1, (seen.size + round / 2) / round) * round;
            return seen;
        }
        // An ally's supply may come from a faction whose sieges the viewer cannot see.
        seen.supplied = !isOwn(army.faction) || isSupplied(m_now, m_roads, army);
        seen.generals = army.generals;
        seen.units = army.units;
        return seen;
    }

    const Campaign& m_campaign;
    const Position& m_now;
    const FactionId m_viewer;
    const Rates m_rates;
    const Roads m_roads;
};

} // namespace

const View::Army* View::army(ArmyId id) const
{
    const auto found = std::ranges::lower_bound(armies, id, {}, &Army::id);
    return found != armies.end() && found->id == id ? &*found : nullptr;
}

bool View::isFriend(FactionId faction) const
{
    return viewer != theUmpire && (faction == viewer || factions[viewer].allies.contains(faction));
}

View viewOf(const Campaign& campaign, FactionId viewer)
{
    return Scout(campaign, viewer).look();
}

} // namespace model::campaign
