// Plays the built-in campaigns over many seeds, and times a season of a very large one.
// Usage: muster-bench-campaigns [SEEDS [RULES [TEMPLATE]]]

#include "benchmarks/ProcessorTime.h"
#include "model/campaigns/OpenCampaign.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Seasons.h"

#include <QTemporaryDir>
#include <QTextStream>

using namespace model::campaign;

namespace {

double millisecondsFor(const std::function<void()>& work)
{
    const double start = secondsUsed();
    work();
    return 1000.0 * (secondsUsed() - start);
}

void playMany(const Plan& plan, int seeds, QTextStream& out)
{
    QMap<FactionId, int> wins;
    double battles = 0;
    double seasons = 0;
    double total = 0;
    double longest = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        Campaign campaign = startCampaign(plan.title, plan, resolver::Seed{seed});
        const double time = millisecondsFor([&] {
            while (!campaign.isOver())
                playSeason(campaign);
        });
        ++wins[campaign.now.winner];
        battles += campaign.now.battles;
        seasons += campaign.now.turn;
        total += time;
        longest = std::max(longest, time);
    }
    out << plan.title << ", " << plan.rules << ": " << battles / seeds << " battles in "
        << seasons / seeds << " seasons, " << total / seeds << " ms (at most " << longest << ")\n";
    for (const FactionId faction : plan.factions.ids())
        out << "  " << plan.factions[faction].name << ' ' << wins[faction];
    out << "  drawn " << wins[FactionId::None] << Qt::endl;
}

/// A grid of 500 provinces, with 100 armies of 20 units shared among eight computer factions.
Plan largePlan()
{
    constexpr int across = 25;
    constexpr int down = 20;
    const Plan punic = loadPlan("second-punic-war");
    Plan plan;
    plan.title = "Large";
    for (int number = 0; number < mostFactions; ++number)
        plan.factions[addFaction(plan, "Faction")].recruits = punic.factions.first().recruits;
    for (int index = 0; index < across * down; ++index) {
        const int column = index % across;
        const int row = index / across;
        const FactionId owner{column * 4 / across + 4 * (row * 2 / down)};
        const ProvinceId province = plan.provinces.add(
            {QString::number(index), QPointF(column, row) * 35, {}, 2, index % 3, owner});
        if (column > 0)
            plan.routes.append({province, ProvinceId{index - 1}});
        if (row > 0)
            plan.routes.append({province, ProvinceId{index - across}});
        if (row % (down / 2) == down / 4 && column % 6 == 3)
            setCapital(plan, owner, province);
        if ((column + 2 * row) % 5 == 0)
            plan.armies.append({"Army", owner, province, punic.armies.first().generals,
                                QList<Troop>(20, punic.armies.first().units.first())});
    }
    return plan;
}

void timeLargeSeasons(QTextStream& out)
{
    const QTemporaryDir folder;
    model::Archive archive(folder.filePath("campaigns.sqlite"));
    OpenCampaign open(archive);
    open.create("Large", largePlan(), resolver::Seed{1});
    out << open.plan().provinces.size() << " provinces, " << open.plan().armies.size()
        << " armies\n";
    for (int turn = 0; turn < 2 * seasonsInYear; ++turn) {
        // The last battle to be settled also ends the season, so that one is counted in.
        Campaign campaign = open.campaign();
        double time = millisecondsFor([&] { carryOutOrders(campaign); });
        const qsizetype battles = campaign.now.encounters.size();
        double last = 0;
        while (!campaign.now.encounters.isEmpty())
            last = millisecondsFor(
                [&] { resolveBattle(campaign, campaign.now.encounters[0].number); });
        time += last;
        out << "  season " << turn << ", without " << battles << " battles: " << time
            << " ms, and to save " << millisecondsFor([&] { open.save("Season", campaign); })
            << " ms\n";
    }
    out << "  opening it again: " << millisecondsFor([&] { open.open(open.id()); }) << " ms\n";
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QTextStream out(stdout);
    out.setRealNumberPrecision(3);
    try {
        for (const QString& id : arguments.size() > 3 ? arguments.mid(3) : builtInPlanIds()) {
            Plan plan = loadPlan(id);
            plan.rules = arguments.value(2, plan.rules);
            playMany(plan, std::max(1, arguments.value(1, "200").toInt()), out);
        }
        if (arguments.size() <= 2)
            timeLargeSeasons(out);
    } catch (const model::InputError& error) {
        out << error.message() << Qt::endl;
        return 1;
    }
}
