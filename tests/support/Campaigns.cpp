#include "tests/support/Campaigns.h"

#include "model/campaigns/Orders.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Reports.h"

namespace tests {

model::campaign::Plan valleyPlan(int westUnits, int eastUnits)
{
    const QString text = R"(title = "The Valley"
provinces = [
  { name = "Westby", at = [100, 300], worth = 3, walls = 1, owner = "West" },
  { name = "Westmarch", at = [300, 300], worth = 2, owner = "West" },
  { name = "Middle", at = [500, 300], country = "hills" },
  { name = "Eastmarch", at = [700, 300], worth = 2, owner = "East" },
  { name = "Eastby", at = [900, 300], worth = 3, walls = 1, owner = "East" },
  { name = "Isle", at = [500, 600] },
]
routes = [
  { from = "Westby", to = "Westmarch" },
  { from = "Westmarch", to = "Middle" },
  { from = "Middle", to = "Eastmarch" },
  { from = "Eastmarch", to = "Eastby" },
  { from = "Middle", to = "Isle", by = "sea" },
]
)";
    const QString side = R"([[factions]]
name = "%1"
player = "person"
capital = "%1by"
recruits = [
  { name = "Spears", class = "heavy-foot", troops = ["heavy-infantry"], cost = 10 },
  { name = "Guards", class = "heavy-horse", grade = "veteran", cost = 1, most = 1 },
]
successors = [{ name = "Heir of %1" }]
[[armies]]
name = "%1 army"
faction = "%1"
at = "%1march"
generals = [{ name = "Lord of %1" }]
units = [{ name = "Spears", count = %2 }]
)";
    return model::campaign::parsePlan(text + side.arg("West").arg(westUnits)
                                          + side.arg("East").arg(eastUnits),
                                      model::Place("valley.toml"));
}

void setFigure(model::campaign::Plan& plan, const QString& key, int value)
{
    plan.figures.applyHouseRules(model::Toml::parse(key + " = " + QString::number(value), {}));
}

void march(model::campaign::Campaign& campaign, model::campaign::ArmyId army,
           model::campaign::ProvinceId to)
{
    const model::campaign::FactionId faction = campaign.now.armies[army].faction;
    giveOrders(campaign, faction,
               withOrder(campaign.now.factions[faction].orders, {.army = army, .to = to}));
}

QString chronicleText(const model::campaign::Campaign& campaign, model::campaign::FactionId viewer)
{
    QString text;
    for (const model::campaign::ChronicleLine& line : chronicleOf(campaign, viewer))
        text += line.text + u'\n';
    return text;
}

} // namespace tests
