#pragma once

#include "model/campaigns/View.h"

namespace model::campaign {

/// Why the viewer cannot give these orders, as a sentence; empty if it can.
QString refusalOf(const Plan& plan, const View& view, const Orders& orders);

/// Everywhere that an army of the viewer's could be ordered to this season.
QList<ProvinceId> destinationsOf(const Plan& plan, const View& view, ArmyId army);
/// The provinces that it would enter, ending with that one. Empty if it cannot get there.
QList<ProvinceId> pathOf(const Plan& plan, const View& view, ArmyId army, ProvinceId to);
/// Where the viewer could raise troops in winter.
QList<ProvinceId> recruitingGrounds(const View& view);
int costOf(const Plan& plan, FactionId faction, const QList<Levy>& levies);

/// With this order in place of any that its army had. A march to nowhere leaves it to stand.
Orders withOrder(Orders orders, const ArmyOrder& order);
/// "Marches to Etruria", "Stands".
QString orderText(const Plan& plan, const Orders& orders, ArmyId army);

/// In place of the faction's earlier orders. Throws InputError with the refusal.
void giveOrders(Campaign& campaign, FactionId faction, const Orders& orders);

/// Moves units and generals of one army at once, before the season's marches: into another of its
/// faction's in the same province, or with None into a new one. Returns the army that they joined.
/// An army left with no units is no more, and its generals go too.
ArmyId regroup(Campaign& campaign, const QList<UnitId>& units, ArmyId into,
               const QString& newName = {});

/// What the computer would order in the viewer's place.
Orders computerOrders(const Plan& plan, const View& view, resolver::Seed seed);

} // namespace model::campaign
