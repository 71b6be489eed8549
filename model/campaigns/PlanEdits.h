#pragma once

#include "model/armies/Army.h"
#include "model/campaigns/Plan.h"

// The editor's edits that have more to do than set a field. They throw InputError.
namespace model::campaign {

/// An empty map, and two factions with nothing.
Plan blankPlan(const QString& title);

/// A name that is taken gets a number after it.
ProvinceId addProvince(Plan& plan, const QString& name, QPointF at);
/// With its routes and the armies in it. Later provinces' ids go down by one.
void removeProvince(Plan& plan, ProvinceId province);
/// Adds a route or changes its kind; with no kind, removes it.
void setRoute(Plan& plan, ProvinceId from, ProvinceId to, std::optional<Route::Kind> kind);
/// Gives the sheet the picture's shape, and keeps the provinces' places in proportion. No bytes
/// remove the picture.
void setPicture(Plan& plan, const QByteArray& bytes, QSizeF pixels);

/// With a colour of its own.
FactionId addFaction(Plan& plan, const QString& name);
/// With its armies. Its provinces become independent, and later factions' ids go down by one.
void removeFaction(Plan& plan, FactionId faction);
/// The faction takes the province too.
void setCapital(Plan& plan, FactionId faction, ProvinceId province);
/// Copies the units that the list offers, priced so that its usual army costs 250.
void setList(Faction& faction, const SharedList& list);
QStringList troopNames(const QList<Recruit>& recruits);

/// A copy of an army from the army workspace.
OpeningArmy openingArmy(const Army& army, FactionId faction, ProvinceId at);
/// Adds such a copy to the plan. A faction with no list yet takes the army's.
void addArmy(Plan& plan, const Army& army, FactionId faction, ProvinceId at);

/// Refuses what could not be stored, such as an empty name, or one that two provinces share.
/// `replan` calls it, so any field can simply be set.
void requireSound(const Plan& plan);
void requireName(const QString& name);
/// Refuses troops that the rules have nothing like.
void requireTroops(const QList<Troop>& troops, const RuleSet& rules);
/// Why it cannot be played yet, in sentences that say what to do. Empty if it can.
QStringList problemsOf(const Plan& plan);
/// The rule sets under which all of its troops can fight.
QList<const RuleSet*> rulesThatSuit(const Plan& plan);

} // namespace model::campaign
