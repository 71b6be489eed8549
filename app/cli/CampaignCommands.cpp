#include "app/cli/CampaignCommands.h"

#include "app/cli/ArchiveCommands.h"
#include "app/cli/BattleOptions.h"
#include "app/cli/Commands.h"
#include "model/base/BuiltInNames.h"
#include "model/campaigns/OpenCampaign.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/Seasons.h"

#include <QJsonArray>
#include <QJsonObject>

namespace app {
namespace {

namespace campaign = model::campaign;
using campaign::Campaign;
using campaign::FactionId;

FactionId campaignViewer(const campaign::Plan& plan, const Arguments& arguments)
{
    if (!arguments.has("faction"))
        return campaign::theUmpire;
    QStringList names;
    for (const campaign::Faction& faction : plan.factions)
        names.append(faction.name);
    const QString typed = arguments.text("faction");
    if (const auto found = model::findShownName(typed, names))
        return static_cast<FactionId>(*found);
    throw model::InputError(Arguments::tr("The campaign has no faction %1. %2")
                                .arg(model::quoted(typed), model::suggestion(typed, names)));
}

QJsonObject campaignJson(const Campaign& played, FactionId viewer, int fromTurn)
{
    const campaign::View view = viewOf(played, viewer);
    QJsonArray factions;
    for (const FactionId id : view.factions.ids()) {
        const campaign::View::Faction& faction = view.factions[id];
        factions.append(QJsonObject{{"name", played.plan.factions[id].name},
                                    {"provinces", faction.provinces},
                                    {"prestige", faction.prestige},
                                    {"score", faction.score},
                                    {"out", faction.out}});
    }
    QJsonArray chronicle;
    for (const campaign::ChronicleLine& line : chronicleOf(played, viewer, fromTurn))
        chronicle.append(QJsonObject{{"turn", line.turn}, {"text", line.text}});
    return {{"name", played.name},
            {"rules", played.plan.rules},
            {"seed", static_cast<qint64>(played.now.seed)},
            {"turn", view.turn},
            {"over", played.isOver()},
            {"winner", view.winner == FactionId::None
                           ? QJsonValue()
                           : QJsonValue(played.plan.factions[view.winner].name)},
            {"battles", played.now.battles - played.now.encounters.size()},
            {"factions", factions},
            {"chronicle", chronicle}};
}

/// The headlines from that turn on, and then how the factions stand.
Report campaignNews(const Campaign& played, FactionId viewer, int fromTurn)
{
    QList<QStringList> headlines;
    for (const campaign::ChronicleLine& line : chronicleOf(played, viewer, fromTurn)) {
        if (line.headline)
            headlines.append({seasonName(played.plan, line.turn), line.text});
    }
    QList<QStringList> standings{{Arguments::tr("Faction"), Arguments::tr("Provinces"),
                                  Arguments::tr("Prestige"), Arguments::tr("Score")}};
    const campaign::View view = viewOf(played, viewer);
    const QLocale locale;
    for (const FactionId id : view.factions.ids()) {
        const campaign::View::Faction& faction = view.factions[id];
        standings.append({played.plan.factions[id].name, locale.toString(faction.provinces),
                          locale.toString(faction.prestige), locale.toString(faction.score)});
    }
    const QString state = Arguments::tr("%1. %2. Seed %3.")
                              .arg(played.name, stateText(played),
                                   QString::number(static_cast<qint64>(played.now.seed)));
    return {QJsonDocument(campaignJson(played, viewer, fromTurn)),
            (headlines.isEmpty() ? QString() : columns(headlines) + u'\n') + state + "\n\n"
                + columns(standings)};
}

Report newCampaign(const Arguments& arguments)
{
    if (arguments.operand(2).isEmpty())
        throw UsageError(Arguments::tr("Give a template and then a name for the campaign."));
    campaign::Plan plan = campaign::loadPlan(arguments.operand(1));
    if (arguments.has("rules"))
        plan.rules = model::ruleSet(arguments.text("rules")).id();
    if (arguments.has("house"))
        plan.houseRules =
            model::HouseRuleSet::fromFile(arguments.text("house"), model::ruleSet(plan.rules));
    if (const QStringList problems = problemsOf(plan); !problems.isEmpty())
        throw model::InputError(model::Place(arguments.operand(1)), problems.join(u' '));
    const FactionId viewer = campaignViewer(plan, arguments);
    const Campaign started =
        startCampaign(arguments.operand(2).simplified(), plan, BattleOptions::seed(arguments));
    openArchive(arguments)->edit(
        campaign::OpenCampaign::tr("New Campaign"),
        [&](model::Database& database) { addCampaign(database, started); });
    return campaignNews(started, viewer, 0);
}

auto namedCampaign(const model::Archive& archive, const Arguments& arguments)
{
    if (!arguments.operand(2).isEmpty())
        throw UsageError(Arguments::tr("Give one name, in quotation marks if it has spaces."));
    for (const QString& option : QStringList{"rules", "house"}) {
        if (arguments.has(option))
            throw UsageError(Arguments::tr("Only a new campaign takes --%1.").arg(option));
    }
    return campaign::campaignNamed(archive.database(), arguments.operand(1));
}

Report playCampaign(const Arguments& arguments)
{
    constexpr int longest = campaign::mostYears * campaign::seasonsInYear;
    const qint64 turns = arguments.number("turns", 0, 1'000'000'000).value_or(longest);
    const std::optional seed =
        arguments.has("seed") ? std::optional(BattleOptions::seed(arguments)) : std::nullopt;
    const auto archive = openArchive(arguments);
    campaign::OpenCampaign open(*archive);
    open.open(namedCampaign(*archive, arguments));
    const FactionId viewer = campaignViewer(open.plan(), arguments);

    const int first = open.campaign().now.turn;
    ProgressLine progress;
    for (qint64 played = 0; played < turns && !open.campaign().isOver(); ++played) {
        progress.show(stateText(open.campaign()));
        open.edit(Arguments::tr("Play Season"), [&](Campaign& each) {
            each.now.seed = seed.value_or(each.now.seed);
            playSeason(each);
        });
    }
    return campaignNews(open.campaign(), viewer, first);
}

Report showCampaign(const Arguments& arguments)
{
    const auto archive = openArchive(arguments);
    const Campaign shown =
        campaign::loadCampaign(archive->database(), namedCampaign(*archive, arguments));
    const FactionId viewer = campaignViewer(shown.plan, arguments);
    return {QJsonDocument(campaignJson(shown, viewer, 0)), reportFor(shown, viewer).toText()};
}

} // namespace

Report listCampaigns(const model::Database& database, const Arguments& arguments)
{
    QJsonArray objects;
    QList<QStringList> lines{{Arguments::tr("Name"), Arguments::tr("Title"), Arguments::tr("Rules"),
                              Arguments::tr("State")}};
    for (const campaign::CampaignSummary& each :
         campaign::campaignSummaries(database, arguments.text("search"))) {
        objects.append(QJsonObject{
            {"name", each.name},
            {"title", each.title},
            {"rules", each.rules},
            {"turn", each.turn},
            {"over", each.over},
            {"winner", each.winner.isEmpty() ? QJsonValue() : QJsonValue(each.winner)}});
        lines.append({each.name, each.title, model::ruleSet(each.rules).title(), each.state()});
    }
    return {QJsonDocument(objects), columns(lines)};
}

Command campaignCommand()
{
    const QList<Subject<Report(const Arguments&)>> subjects{
        {"new", newCampaign}, {"play", playCampaign}, {"show", showCampaign}};
    return {
        Arguments::tr("Start a campaign, let the computer play it, or show how it stands."),
        {{"WHAT", wordsOf(subjects).join(", ")},
         {"NAME", Arguments::tr("A campaign in the archive. For a new one, its template: %1, or a "
                                "TOML file.")
                      .arg(campaign::builtInPlanIds().join(", "))},
         {"NEW-NAME", Arguments::tr("What to call a new campaign."), false}},
        {{"turns", Arguments::tr("Play so many seasons, and not to the end."), Arguments::tr("N")},
         BattleOptions::seedOption(),
         {"rules", Arguments::tr("Fight a new campaign's battles under these rules."),
          Arguments::tr("SET")},
         BattleOptions::houseOption(),
         {"faction", Arguments::tr("Tell only what this faction knows."), Arguments::tr("NAME")}},
        [subjects](const Arguments& arguments) {
            return chosenWork(subjects, arguments)(arguments);
        }};
}

} // namespace app
