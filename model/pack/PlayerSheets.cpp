#include "model/pack/Parts.h"

#include <QLocale>

using namespace resolver;

// What lies on the table: the sign, the rosters, the tracks, and how to share a side.
namespace model {
namespace {

struct PlayerWords
{
    Q_DECLARE_TR_FUNCTIONS(PlayerSheets)
};

using Style = page::Text::Style;

QString hoursText(std::chrono::minutes length)
{
    const auto minutes = static_cast<int>(length.count());
    return minutes % 60 == 0
               ? PlayerWords::tr("%n hour(s)", nullptr, minutes / 60)
               : PlayerWords::tr("%1 hours").arg(QLocale().toString(minutes / 60.0, 'g', 3));
}

Handout rosterOf(const PartSource& source, Side side)
{
    const QList<PlayerCommand>& commands = source.scenario.commands;
    Handout sheet{.title = PlayerWords::tr("Roster: %1").arg(source.battle.sideName(side)),
                  .readers = PlayerWords::tr("For this side only"),
                  .side = side};
    page::Grid grid{.headings = {QString(), PlayerWords::tr("Unit"),
                                 PlayerWords::tr("What it can do"), PlayerWords::tr("Losses")},
                    .wideColumn = 2};
    if (const QString blank = source.guide.rosterBlank(); !blank.isEmpty()) {
        grid.headings.append(blank);
        grid.blankWidth = 55;
        grid.isForm = true;
    }
    for (qsizetype command = 0; command < commands.size(); ++command) {
        if (commands[command].side != side)
            continue;
        if (commands[command].name != source.battle.sideName(side))
            grid.startSection(commands[command].name);
        for (const PackUnit& unit : source.battle.unitsOf(command)) {
            const auto [profile, tally] = source.guide.notesOn(unit);
            const QString name =
                (QStringList{unit.name} + source.battle.remarksOn(unit)).join(u", ");
            grid.rows.append({{unit.label, 0, true}, {name}, {profile}, tally});
        }
    }
    sheet.add({page::Text{source.guide.rosterAdvice()}, grid});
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
        hoursText(occasion.length)};
    if (!occasion.gameMaster.isEmpty())
        facts.append(PlayerWords::tr("Run by %1").arg(occasion.gameMaster));

    Handout sign{.title = packPartName(PackPart::Sign), .format = Handout::Format::Sign};
    sign.add({page::Text{scenario.title, Style::Banner},
              page::Text{occasionText(occasion), Style::Subtitle},
              page::Text{facts.join(u" · "), Style::Subtitle},
              page::Text{scenario.briefing, Style::Blurb}, source.mapFor(Viewer::Onlooker, 125)});
    return sign;
}

QList<Handout> rosters(const PartSource& source)
{
    return {rosterOf(source, Side::First), rosterOf(source, Side::Second)};
}

Handout sharingSheet(const PartSource& source)
{
    page::Grid seats{.headings = {PlayerWords::tr("Command"), PlayerWords::tr("Generals"),
                                  PlayerWords::tr("Player")},
                     .isForm = true,
                     .blankWidth = 45};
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
    Handout sheet{
        packPartName(PackPart::Sharing), PartSource::forEveryone(), {}, Handout::Format::Enlarged};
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
    Handout sheet{
        packPartName(PackPart::Track), PartSource::forEveryone(), {}, Handout::Format::Enlarged};
    sheet.add({page::Text{PlayerWords::tr("Move a coin along each track.")}});
    for (const auto& [heading, track] : source.guide.trackers())
        sheet.add({page::Heading{heading}, track});

    constexpr int mostColumns = 16;
    const Design& design = source.battle.design();
    const int turns = design.repertoire().turnLimit.isEmpty()
                          ? mostColumns
                          : std::min(design.turns(), mostColumns);
    page::Grid done{.headings = {PlayerWords::tr("Command")}, .textColumns = 1, .wideColumn = 0};
    for (int turn = 1; turn <= turns; ++turn)
        done.headings.append(QLocale().toString(turn));
    for (qsizetype command = 0; command < source.scenario.commands.size(); ++command)
        done.rows.append(page::Row{{source.battle.publicCommandName(command)}}
                         + page::Row(turns, {{}, 1}));
    sheet.add(
        {page::Heading{PlayerWords::tr("Commands")},
         page::Text{
             PlayerWords::tr(
                 "Tick off each command when it has had its turn, so that nobody is passed over.")
             + u' ' + source.guide.turnMeaning()},
         done});
    return sheet;
}

} // namespace model
