#include "forms/designer/ArmyChoice.h"

#include "forms/armies/ArmyQuestions.h"
#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "model/armies/ArmyBattle.h"
#include "model/armies/ArmyEdits.h"
#include "model/army-store/ArmyStore.h"
#include "model/fielding/BestArmy.h"

using namespace model;

namespace forms {
namespace {

struct ChoiceWords
{
    Q_DECLARE_TR_FUNCTIONS(ArmyChoice)
};

/// Nothing if the user cancels.
std::optional<Army> askForArmyOrList(QWidget* parent, const Database& database,
                                     const RuleSet& rules, const QString& question, bool& isList)
{
    ArmyStore store;
    const QList<ArmySummary> armies = armySummaries(database);
    QList<ListSummary> lists = listSummaries(database);
    lists.removeIf([&](const ListSummary& list) {
        return list.isBuiltIn && !store.list(database, list.id)->rules.contains(rules.id());
    });
    QStringList choices;
    for (const ArmySummary& army : armies)
        choices.append(ChoiceWords::tr("%1 — your army").arg(army.name));
    for (const ListSummary& list : std::as_const(lists))
        choices.append(
            ChoiceWords::tr("%1 — a usual army from the list (%2)").arg(list.name, list.book));

    const auto chosen = askWhich(parent, question, choices);
    if (!chosen)
        return std::nullopt;
    isList = *chosen >= armies.size();
    return isList ? newArmy(store.list(database, lists[*chosen - armies.size()].id), rules.id())
                  : store.army(database, armies[*chosen].id);
}

} // namespace

std::optional<Army> askForAnyArmy(QWidget* parent, const Database& database, const RuleSet& rules,
                                  const QString& question)
{
    std::optional<Army> army;
    bool isList = false;
    attempt(parent, [&] { army = askForArmyOrList(parent, database, rules, question, isList); });
    const auto pick = [&](const std::stop_token& stop) {
        army = usualArmy(*army, stop).value_or(*army);
    };
    if (army && isList && !runInBackground(parent, ChoiceWords::tr("Mustering the army…"), pick))
        return std::nullopt;
    return army;
}

std::optional<LineUp> askForLineUp(QWidget* parent, const Database& database, const RuleSet& rules)
{
    const std::optional<Army> army =
        askForAnyArmy(parent, database, rules,
                      ChoiceWords::tr("Which army is to take the place of this side's troops?"));
    std::optional<LineUp> lineUp;
    if (army)
        attempt(parent, [&] { lineUp = lineUpOf(*army); });
    return lineUp;
}

} // namespace forms
