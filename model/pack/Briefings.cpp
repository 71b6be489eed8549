#include "model/pack/Parts.h"

using namespace resolver;

namespace model {
namespace {

struct BriefingWords
{
    Q_DECLARE_TR_FUNCTIONS(Briefings)
};

/// "Infantry 1–4, 7", where the names differ only in their last word.
QString inBrief(const QStringList& names)
{
    const auto stemOf = [&](qsizetype at) { return names[at].section(u' ', 0, -2); };
    const auto endOf = [&](qsizetype at) { return names[at].section(u' ', -1); };
    const auto isNumbered = [&](qsizetype at) {
        return !names[at].isEmpty() && names[at].back().isDigit();
    };
    const auto isAlike = [&](qsizetype at) {
        return at > 0 && stemOf(at) == stemOf(at - 1) && isNumbered(at) && isNumbered(at - 1);
    };
    const auto follows = [&](qsizetype at) {
        return at < names.size() && isAlike(at) && endOf(at - 1).toInt() > 0
               && endOf(at).toInt() == endOf(at - 1).toInt() + 1;
    };
    QString text;
    for (qsizetype at = 0; at < names.size(); ++at) {
        if (!follows(at))
            text += (at > 0 ? QString(", ") : QString()) + (isAlike(at) ? endOf(at) : names[at]);
        else if (!follows(at + 1))
            text += u'–' + endOf(at);
    }
    return text;
}

/// Units that are alike in all of this share a row.
struct UnitKind
{
    QString profile;
    QString remarks;
    /// A general is one of a kind.
    QString troop;

    bool operator==(const UnitKind&) const = default;
};

page::Grid troopsOf(const PartSource& source, qsizetype command)
{
    constexpr qsizetype mostInARow = 50;
    const PackBattle& battle = source.battle;
    const bool onGrid = !battle.design().measured();
    QList<std::pair<UnitKind, QList<PackUnit>>> kinds;
    for (const PackUnit& unit : battle.unitsOf(command)) {
        const UnitKind kind{source.guide.notesOn(unit).profile, battle.remarksOn(unit).join(u", "),
                            unit.isGeneral() ? unit.name : unit.troop};
        const auto row = std::ranges::find_if(kinds, [&](const auto& other) {
            return other.first == kind && other.second.size() < mostInARow;
        });
        (row == kinds.end() ? kinds.emplace_back(kind, QList<PackUnit>()) : *row)
            .second.append(unit);
    }

    page::Grid grid{
        .headings = {BriefingWords::tr("Troops"),
                     onGrid ? BriefingWords::tr("Place") : BriefingWords::tr("On the map"),
                     BriefingWords::tr("What they can do")},
        .wideColumn = 2};
    for (const auto& [kind, units] : kinds) {
        QStringList names;
        QStringList marks;
        for (const PackUnit& unit : units) {
            names.append(unit.name);
            marks.append(onGrid ? battle.placeOf(unit) : unit.label);
        }
        marks.removeDuplicates();
        const QString troops = kind.remarks.isEmpty()
                                   ? inBrief(names)
                                   : BriefingWords::tr("%1 (%2)").arg(inBrief(names), kind.remarks);
        grid.rows.append(page::rowOf({troops, inBrief(marks), kind.profile}));
    }
    return grid;
}

QStringList whatElseToKnow(const PartSource& source, qsizetype command)
{
    const QList<PlayerCommand>& commands = source.scenario.commands;
    const Side side = commands[command].side;
    QStringList friends;
    for (qsizetype other = 0; other < commands.size(); ++other) {
        const QString player = source.options.occasion.players.value(other);
        if (other != command && commands[other].side == side) {
            friends.append(player.isEmpty()
                               ? commands[other].name
                               : BriefingWords::tr("%1 (%2)").arg(commands[other].name, player));
        }
    }
    QStringList lines = source.guide.specialRules(side);
    if (!friends.isEmpty())
        lines.append(
            BriefingWords::tr("The other commands on your side: %1.").arg(friends.join(u", ")));

    QMap<int, int> arrivals;
    for (const PackUnit& unit : source.battle.units()) {
        if (unit.side != side && unit.arrives > 0 && !unit.isSecret && !unit.isGeneral())
            ++arrivals[unit.arrives];
    }
    for (const auto& [turn, units] : arrivals.asKeyValueRange())
        lines.append(
            BriefingWords::tr("The enemy expects %n more unit(s) on turn %1.", nullptr, units)
                .arg(turn));
    return lines;
}

Handout briefingFor(const PartSource& source, qsizetype index)
{
    const Scenario& scenario = source.scenario;
    const PlayerCommand& command = scenario.commands[index];
    const QString player = source.options.occasion.players.value(index);
    Handout sheet{.title = source.battle.commandName(index),
                  .readers = player.isEmpty()
                                 ? BriefingWords::tr("Briefing for this player only")
                                 : BriefingWords::tr("Briefing for %1 only").arg(player),
                  .side = command.side};

    QList<page::Block> story;
    for (const auto& [heading, text] :
         {std::pair(scenario.title, scenario.briefing),
          std::pair(BriefingWords::tr("Your side's position"),
                    scenario.sideBriefings[command.side]),
          std::pair(BriefingWords::tr("Your orders"), command.briefing)}) {
        if (!text.isEmpty())
            story << page::Heading{heading} << page::Text{text, page::Text::Style::Story};
    }
    sheet.add(story);
    page::Map map = source.mapFor(viewerOf(command.side), 120);
    if (std::ranges::count(scenario.commands, command.side, &PlayerCommand::side) > 1)
        map.own = command.pieces;
    sheet.add({map, page::Heading{BriefingWords::tr("Your troops")}, troopsOf(source, index),
               page::Heading{BriefingWords::tr("How to win")}, page::List{waysToWin(source)}});
    if (const QStringList more = whatElseToKnow(source, index); !more.isEmpty())
        sheet.add({page::Heading{BriefingWords::tr("Worth knowing")}, page::List{more}});
    return sheet;
}

} // namespace

QList<Handout> briefings(const PartSource& source)
{
    QList<Handout> sheets;
    for (qsizetype command = 0; command < source.scenario.commands.size(); ++command)
        sheets.append(briefingFor(source, command));
    return sheets;
}

} // namespace model
