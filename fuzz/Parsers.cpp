#include "fuzz/Parsers.h"

#include "model/armies/ArmyCheck.h"
#include "model/armies/ArmyEdits.h"
#include "model/armies/Offers.h"
#include "model/base/Files.h"
#include "model/base/Limits.h"
#include "model/battles/Record.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/Seasons.h"
#include "model/design/ForceEdits.h"
#include "model/design/Review.h"
#include "model/design/Sketch.h"
#include "model/exchange/Csv.h"
#include "model/ladders/LadderFile.h"
#include "model/ladders/LadderReport.h"
#include "model/lists/BattleScribe.h"
#include "model/lists/Dba.h"
#include "model/lists/ListToml.h"
#include "model/rules/lost-battles/ArmyCalculator.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

using namespace model;

namespace fuzz {
namespace {

const Place input("input");

void buildArmyFrom(const ArmyList& list)
{
    const Reckoning reckoning(newArmy(std::make_shared<const ArmyList>(list)));
    if (reckoning.rowsIn(Reckoning::armyRow + 1).size() > limits::unitsPerSide)
        qFatal("A new army is over the limit on units.");
    checkArmy(reckoning);
    for (const Offer& offer : offersFor(reckoning, Reckoning::armyRow + 1))
        allowanceOf(reckoning, offer).text();
}

void buildArmiesFrom(const ListImport& import)
{
    std::ranges::for_each(import.lists, buildArmyFrom);
}

void unitCodes(const QByteArray& bytes)
{
    using namespace lost_battles;
    const Figures& figures = ruleSet("lost-battles").figures();
    const QList<Contingent> army = readArmy(decodeText(bytes), input);
    writeArmy(army);
    summaryOf(figures, army);
    const ArmyCalculator calculator(figures, {army, army});
    calculator.units(calculator.suggestedMultiple());
}

void dbaTable(const QByteArray& bytes)
{
    ListImport import;
    readDbaTable({parseCsv(decodeText(bytes), input)}, import);
    buildArmiesFrom(import);
}

/// The one document is the catalogue, under a game system that defines nothing.
void catalogue(const QByteArray& bytes)
{
    BattleScribeFiles files;
    XmlElement root = XmlElement::parse(bytes, input);
    files.add({"gameSystem", 0, {{"id", root["gameSystemId"]}, {"name", "Game"}}, {}, {}}, input,
              false, false);
    files.add(std::move(root), input, true, true);
    ListImport import;
    files.translate(import);
    buildArmiesFrom(import);
}

void ownList(const QByteArray& bytes)
{
    buildArmyFrom(listFromToml(decodeText(bytes), input));
}

void scenario(const QByteArray& bytes)
{
    constexpr int phases = 6;
    Fight fight(parseScenario(decodeText(bytes), input), resolver::Seed{1}, {});
    for (int phase = 0; phase < phases && !fight.result(); ++phase)
        fight.finishPhase();
    fight.lastFrame();
}

/// The designer opens files that cannot yet be fought.
void design(const QByteArray& bytes)
{
    ScenarioDocument document(decodeText(bytes), input);
    const auto design = designOf(document);
    itemise(document, *design);
    const Sketch sketch(document, *design);
    const Review review(document, *design);
}

/// With its checksum put right, or no change would get past that.
void record(const QByteArray& bytes)
{
    QJsonObject file = QJsonDocument::fromJson(bytes).object();
    const QByteArray battle =
        QJsonDocument(file["battle"].toObject()).toJson(QJsonDocument::Compact);
    file["checksum"] =
        QString::fromLatin1(QCryptographicHash::hash(battle, QCryptographicHash::Sha256).toHex());
    const auto story = readRecord(QJsonDocument(file).toJson(QJsonDocument::Compact), input);
    story->frame(0);
    story->lastFrame();
}

/// Muster must be able to read what it has written, so here a refusal is a fault.
template <typename Read>
void readBack(const Read& read)
{
    try {
        read();
    } catch (const InputError& error) {
        qFatal("What was saved cannot be opened: %s", qPrintable(error.message()));
    }
}

void campaignPlan(const QByteArray& bytes)
{
    using namespace campaign;
    const Plan plan = parsePlan(decodeText(bytes), input);
    readBack([&] { parsePlan(planText(plan), input); });
    Campaign war = startCampaign("War", plan, resolver::Seed{1});
    for (int season = 0; season < seasonsInYear && !war.isOver(); ++season)
        playSeason(war);
    chronicleOf(war, theUmpire);
    reportFor(war, plan.factions.ids().first());
}

void ladder(const QByteArray& bytes)
{
    Ladder read = LadderFile::read(decodeText(bytes), input);
    if (!read.isOver())
        read.resolve();
    LadderReport::html(read);
    readBack([&] { LadderFile::read(LadderFile::write(read), input); });
}

} // namespace

const QMap<QString, Parser>& parsers()
{
    static const QMap<QString, Parser> all{
        {"campaign", campaignPlan}, {"catalogue", catalogue}, {"dba", dbaTable},
        {"design", design},         {"ladder", ladder},       {"list", ownList},
        {"record", record},         {"scenario", scenario},   {"unit-codes", unitCodes}};
    return all;
}

} // namespace fuzz
