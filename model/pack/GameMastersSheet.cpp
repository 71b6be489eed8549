#include "model/base/Numbers.h"
#include "model/battles/CombatOdds.h"
#include "model/pack/Parts.h"
#include "model/pack/Planning.h"
#include "model/playtest/Playtest.h"
#include "model/playtest/PlaytestReport.h"

#include <QLocale>

using namespace resolver;
using namespace std::chrono_literals;

namespace model {
namespace {

struct MasterWords
{
    Q_DECLARE_TR_FUNCTIONS(GameMastersSheet)
};

QList<page::Block> timetableOf(const PartSource& source)
{
    const Occasion& occasion = source.options.occasion;
    const Timetable plan(occasion, turnsFor(source.findings.study.tally, 90));
    const auto at = [&](std::chrono::minutes after) {
        const auto seconds = static_cast<int>(std::chrono::seconds(after).count());
        if (occasion.start.isValid())
            return clockText(occasion.start.addSecs(seconds));
        return (after < 0min ? QStringLiteral("−") : QString())
               + QTime(0, 0).addSecs(std::abs(seconds)).toString("H:mm");
    };

    page::Grid grid{.headings = {MasterWords::tr("Time"), MasterWords::tr("What happens")},
                    .wideColumn = 1};
    const auto add = [&](std::chrono::minutes after, const QString& what) {
        grid.rows.append(page::rowOf({at(after), what}));
    };
    add(-Timetable::settingUp, MasterWords::tr("Lay out the terrain and the armies"));
    add(0min, MasterWords::tr("Seat the players, hand out the briefings and explain the rules"));
    constexpr int mostCheckpoints = 6;
    const int planned = std::min(plan.turns, plan.turnsThatFit());
    for (int turn = 1; turn <= planned; turn += (planned + mostCheckpoints - 1) / mostCheckpoints)
        add(plan.startOf(turn), MasterWords::tr("Turn %1 begins").arg(turn));
    if (plan.startOf(plan.turns + 1) < plan.lastCall())
        add(plan.startOf(plan.turns + 1), MasterWords::tr("The battle is probably over"));
    add(plan.lastCall(), MasterWords::tr("Stop play, fill in the score sheet and pack up"));
    add(occasion.length, MasterWords::tr("The slot ends"));

    const QString pace = MasterWords::tr("Nine battles in ten were over by turn %1. At %n "
                                         "minute(s) a turn there is time for %2.",
                                         nullptr, static_cast<int>(plan.turnLength.count()))
                             .arg(plan.turns)
                             .arg(plan.turnsThatFit());
    QList<page::Block> blocks{page::Heading{MasterWords::tr("Timetable")}, grid,
                              page::Text{pace + u' ' + source.guide.turnMeaning()}};
    if (plan.turnsThatFit() < plan.turns) {
        blocks << page::Text{MasterWords::tr("The game may overrun. Start the armies nearer, or "
                                             "score it as it stands when time is up."),
                             page::Text::Style::Strong};
    }
    return blocks;
}

QList<page::Block> findingsOf(const PartSource& source)
{
    const auto& [simulation, study] = source.findings;
    const PlaytestReport report(source.scenario.roster, simulation, study.tally);
    page::Grid actions{.headings = {MasterWords::tr("Command"),
                                    MasterWords::tr("Usually in action by turn"),
                                    MasterWords::tr("Never in action")},
                       .textColumns = 1,
                       .wideColumn = 0};
    for (std::size_t command = 0; command < study.firstActions.size(); ++command) {
        const FirstAction first = firstActionOf(study.firstActions[command]);
        actions.rows.append(
            page::rowOf({source.battle.commandName(static_cast<qsizetype>(command)),
                         first.usual > 0 ? QString::number(first.usual) : QStringLiteral("–"),
                         percent(first.never)}));
    }
    return {page::Heading{MasterWords::tr("What the playtest found")},
            page::Text{report.headline(), page::Text::Style::Strong}, page::List{report.findings()},
            actions};
}

QList<page::Block> mergersOf(const PartSource& source)
{
    const QList<PlayerCommand>& commands = source.scenario.commands;
    const page::Heading heading{MasterWords::tr("If fewer players come")};
    if (commands.size() == 2) {
        return {heading, page::Text{MasterWords::tr(
                             "Each side is one command, so there is nothing to "
                             "merge. If only one player comes, take a side yourself.")}};
    }
    page::Grid grid{.headings = {MasterWords::tr("Players"), MasterWords::tr("Side"),
                                 MasterWords::tr("One player takes")},
                    .wideColumn = 2};
    qsizetype players = commands.size();
    for (const QList<qsizetype>& merged : mergers(source.battle)) {
        QStringList names;
        for (const qsizetype command : merged)
            names.append(commands[command].name);
        const Side side = commands[merged.first()].side;
        const bool isAll =
            merged.size() == std::ranges::count(commands, side, &PlayerCommand::side);
        grid.rows.append(
            page::rowOf({QString::number(--players), source.battle.sideName(side),
                         isAll ? MasterWords::tr("The whole army") : names.join(u" + ")}));
    }
    return {heading, grid,
            page::Text{MasterWords::tr("Each row keeps the mergers above it. Give the player the "
                                       "briefing of every command that he takes."),
                       page::Text::Style::Note}};
}

QList<page::Block> secretsOf(const PartSource& source)
{
    const Scenario& scenario = source.scenario;
    QStringList lines;
    for (const Side side : bothSides) {
        if (!scenario.sideBriefings[side].isEmpty()) {
            lines.append(MasterWords::tr("Told only to %1: %2")
                             .arg(source.battle.sideName(side), scenario.sideBriefings[side]));
        }
    }
    for (const PackUnit& unit : source.battle.units()) {
        if (unit.isSecret || unit.arrives > 0) {
            lines.append(MasterWords::tr("%1, %2: %3 (%4).")
                             .arg(source.battle.sideName(unit.side), unit.name,
                                  source.battle.remarksOn(unit).join(u", "),
                                  source.battle.placeOf(unit)));
        }
    }
    if (lines.isEmpty() && scenario.secrets.isEmpty())
        lines.append(MasterWords::tr("This scenario has none."));
    return {page::Heading{MasterWords::tr("Secrets and arrivals")},
            page::Text{scenario.secrets, page::Text::Style::Strong}, page::List{lines}};
}

} // namespace

Handout gameMastersSheet(const PartSource& source)
{
    Handout sheet{packPartName(PackPart::GameMaster),
                  PartSource::forGameMaster(),
                  {},
                  Handout::Format::Enlarged};
    sheet.add(secretsOf(source));
    sheet.add(timetableOf(source) + mergersOf(source) + findingsOf(source), 2);
    sheet.add(
        {page::Heading{MasterWords::tr("How the game is won")}, page::List{waysToWin(source)}});
    if (!source.scenario.sources.isEmpty()) {
        sheet.add({page::Text{MasterWords::tr("Sources: %1").arg(source.scenario.sources),
                              page::Text::Style::Note}});
    }
    return sheet;
}

} // namespace model
