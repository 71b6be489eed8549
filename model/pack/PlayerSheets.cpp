#include "model/pack/Parts.h"
#include "model/pack/Planning.h"

#include <QLocale>

using namespace resolver;

// What players and passers-by read: the sign, the briefings and the rosters.
namespace model {
namespace {

struct PlayerWords
{
    Q_DECLARE_TR_FUNCTIONS(PlayerSheets)
};

using Style = page::Text::Style;

/// "Infantry 1, 2, 3", where the names differ only in their last word.
QString namesOf(const QList<PackUnit>& units)
{
    QStringList names;
    QString stem;
    for (const PackUnit& unit : units) {
        const QString own = unit.name.section(u' ', 0, -2);
        const QString last = unit.name.section(u' ', -1);
        const bool isNumbered = !own.isEmpty() && last.back().isDigit();
        names.append(isNumbered && own == stem ? last : unit.name);
        stem = isNumbered ? own : QString();
    }
    return names.join(u", ");
}

/// Units that are alike share a row.
page::Grid troopsOf(const PartSource& source, qsizetype command)
{
    constexpr qsizetype mostInARow = 20;
    const PackBattle& battle = source.battle;
    const bool onGrid = !battle.design().measured();
    QList<std::pair<QStringList, QList<PackUnit>>> kinds;
    QHash<QStringList, qsizetype> places;
    for (const PackUnit& unit : battle.unitsOf(command)) {
        const QStringList kind{source.guide.notesOn(unit).profile,
                               battle.remarksOn(unit).join(u", "), unit.troop,
                               unit.isGeneral() ? unit.name : QString()};
        if (!places.contains(kind) || kinds[places[kind]].second.size() == mostInARow) {
            places.insert(kind, kinds.size());
            kinds.append({kind, {}});
        }
        kinds[places[kind]].second.append(unit);
    }

    page::Grid grid{.headings = {PlayerWords::tr("Troops"),
                                 onGrid ? PlayerWords::tr("Place") : PlayerWords::tr("On the map"),
                                 PlayerWords::tr("What they can do")},
                    .wideColumn = 2};
    for (const auto& [kind, units] : kinds) {
        QStringList marks;
        for (const PackUnit& unit : units)
            marks.append(onGrid ? battle.placeOf(unit) : unit.label);
        marks.removeDuplicates();
        const QString names = kind[1].isEmpty()
                                  ? namesOf(units)
                                  : PlayerWords::tr("%1 (%2)").arg(namesOf(units), kind[1]);
        grid.rows.append(page::rowOf({names, marks.join(u", "), kind[0]}));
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
                               : PlayerWords::tr("%1 (%2)").arg(commands[other].name, player));
        }
    }
    QStringList lines = source.guide.specialRules(side);
    if (!friends.isEmpty())
        lines.append(PlayerWords::tr("Also on your side: %1.").arg(friends.join(u", ")));

    QMap<int, int> arrivals;
    for (const PackUnit& unit : source.battle.units()) {
        if (unit.side != side && unit.arrives > 0 && !unit.isSecret && !unit.isGeneral())
            ++arrivals[unit.arrives];
    }
    for (const auto& [turn, units] : arrivals.asKeyValueRange())
        lines.append(
            PlayerWords::tr("The enemy expects %n more unit(s) on turn %1.", nullptr, units)
                .arg(turn));
    return lines;
}

Handout briefingFor(const PartSource& source, qsizetype index)
{
    const Scenario& scenario = source.scenario;
    const PlayerCommand& command = scenario.commands[index];
    const QString player = source.options.occasion.players.value(index);
    Handout sheet{.title = source.battle.commandName(index),
                  .readers = player.isEmpty() ? PlayerWords::tr("Briefing for this player only")
                                              : PlayerWords::tr("Briefing for %1 only").arg(player),
                  .side = command.side};

    QList<page::Block> story;
    for (const auto& [heading, text] :
         {std::pair(scenario.title, scenario.briefing),
          std::pair(PlayerWords::tr("Your side's position"), scenario.sideBriefings[command.side]),
          std::pair(PlayerWords::tr("Your orders"), command.briefing)}) {
        if (!text.isEmpty())
            story << page::Heading{heading} << page::Text{text, Style::Story};
    }
    sheet.add(story);
    sheet.add(
        {page::Map{source.battle.board(viewerOf(command.side)), scenario.roster, 105,

                   std::ranges::count(scenario.commands, command.side, &PlayerCommand::side) > 1
                       ? command.pieces
                       : QList<PieceId>()},
         page::Heading{PlayerWords::tr("Your troops")}, troopsOf(source, index),
         page::Heading{PlayerWords::tr("How to win")}, page::List{waysToWin(source)}});
    if (const QStringList more = whatElseToKnow(source, index); !more.isEmpty())
        sheet.add({page::Heading{PlayerWords::tr("Also know")}, page::List{more}});
    return sheet;
}

Handout rosterOf(const PartSource& source, Side side)
{
    const QList<PlayerCommand>& commands = source.scenario.commands;
    Handout sheet{.title = PlayerWords::tr("Roster: %1").arg(source.battle.sideName(side)),
                  .readers = PlayerWords::tr("For this side only"),
                  .side = side};
    sheet.add({page::Text{source.guide.rosterAdvice()}});
    for (qsizetype command = 0; command < commands.size(); ++command) {
        if (commands[command].side != side)
            continue;
        page::Grid grid{.headings = {QString(), PlayerWords::tr("Unit"),
                                     PlayerWords::tr("What it can do"), PlayerWords::tr("Losses")},
                        .wideColumn = 2};
        if (const QString blank = source.guide.rosterBlank(); !blank.isEmpty()) {
            grid.headings.append(blank);
            grid.blankWidth = 55;
            grid.isForm = true;
        }
        for (const PackUnit& unit : source.battle.unitsOf(command)) {
            const auto [profile, tally] = source.guide.notesOn(unit);
            const QString name =
                (QStringList{unit.name} + source.battle.remarksOn(unit)).join(u", ");
            grid.rows.append({{unit.label, 0, true}, {name}, {profile}, tally});
        }
        sheet.add({page::Heading{commands[command].name}, grid});
    }
    return sheet;
}

} // namespace

Handout tableSign(const PartSource& source)
{
    const Scenario& scenario = source.scenario;
    const Occasion& occasion = source.options.occasion;
    QStringList facts{
        scenario.rules->title(),
        PlayerWords::tr("%n player(s)", nullptr, static_cast<int>(scenario.commands.size())),
        PlayerWords::tr("%1 hours")
            .arg(QLocale().toString(static_cast<double>(occasion.length.count()) / 60, 'g', 3))};
    if (!occasion.gameMaster.isEmpty())
        facts.append(PlayerWords::tr("Run by %1").arg(occasion.gameMaster));

    Handout sign{.title = packPartName(PackPart::Sign), .format = Handout::Format::Sign};
    sign.add({page::Text{scenario.title, Style::Banner},
              page::Text{occasionText(occasion), Style::Subtitle},
              page::Text{facts.join(u" · "), Style::Subtitle},
              page::Text{scenario.briefing, Style::Blurb},
              page::Map{source.battle.board(Viewer::Onlooker), scenario.roster, 118}});
    return sign;
}

QList<Handout> briefings(const PartSource& source)
{
    QList<Handout> sheets;
    for (qsizetype command = 0; command < source.scenario.commands.size(); ++command)
        sheets.append(briefingFor(source, command));
    return sheets;
}

QList<Handout> rosters(const PartSource& source)
{
    return {rosterOf(source, Side::First), rosterOf(source, Side::Second)};
}

Handout sharingSheet(const PartSource& source)
{
    page::Grid seats{.headings = {PlayerWords::tr("Command"), PlayerWords::tr("Generals"),
                                  PlayerWords::tr("Player")},
                     .isForm = true};
    for (qsizetype command = 0; command < source.scenario.commands.size(); ++command) {
        QStringList generals;
        for (const PackUnit& unit : source.battle.unitsOf(command)) {
            if (unit.isGeneral() && !unit.isSecret)
                generals.append(unit.name);
        }
        seats.rows.append(
            page::rowOf({source.battle.publicCommandName(command), generals.join(u", "),
                         source.options.occasion.players.value(command)}));
    }
    Handout sheet{packPartName(PackPart::Sharing), PartSource::forEveryone()};
    sheet.add(
        {page::Heading{PlayerWords::tr("Who commands what")}, seats,
         page::Heading{PlayerWords::tr("Several players on a side")},
         page::Text{PlayerWords::tr(
             "These are Muster's suggestions, and no part of the rules. The "
             "first player listed for a side is its chief, unless you agree on another.")},
         page::List{source.guide.sharing()}, page::Heading{PlayerWords::tr("At the table")},
         page::List{
             {PlayerWords::tr("Move only your own troops, and throw the dice for them."),
              PlayerWords::tr(
                  "Keep your briefing to yourself. You may tell your own side what is in it."),
              PlayerWords::tr(
                  "If you must leave, hand your troops and roster to the player beside you."),
              PlayerWords::tr("The game master settles what the reference sheet does not.")}}});
    return sheet;
}

Handout trackSheet(const PartSource& source)
{
    Handout sheet{packPartName(PackPart::Track), PartSource::forEveryone()};
    sheet.add({page::Text{PlayerWords::tr("Move a coin along each track.")}});
    for (const auto& [heading, track] : source.guide.trackers())
        sheet.add({page::Heading{heading}, track});

    constexpr int mostColumns = 16;
    const int turns = std::min(turnsFor(source.findings.study.tally, 100) + 4, mostColumns);
    page::Grid done{.headings = {PlayerWords::tr("Command")}, .textColumns = 1, .wideColumn = 0};
    for (int turn = 1; turn <= turns; ++turn)
        done.headings.append(QLocale().toString(turn));
    for (qsizetype command = 0; command < source.scenario.commands.size(); ++command)
        done.rows.append(page::Row{{source.battle.publicCommandName(command)}}
                         + page::Row(turns, {{}, 1}));
    sheet.add(
        {page::Heading{PlayerWords::tr("Commands")},
         page::Text{PlayerWords::tr(
             "Tick off each command when it has had its turn, so that nobody is passed over.")},
         done});
    return sheet;
}

} // namespace model
