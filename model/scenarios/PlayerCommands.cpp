#include "model/scenarios/PlayerCommands.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/scenarios/Scenario.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/core/Battle.h"

using namespace resolver;

namespace model {
namespace {

struct CommandWords
{
    Q_DECLARE_TR_FUNCTIONS(PlayerCommands)
};

/// Every rule set adds a side's units in the order of the file, so many for an entry's `count`.
QList<EntryId> entriesOfUnits(const ScenarioFile& file, Side side)
{
    QList<EntryId> entries;
    qsizetype index = 0;
    for (const Toml& entry : file.units(side)) {
        entries += QList<EntryId>(entry.integerAt("count", 1, limits::unitsPerSide, 1),
                                  EntryId::unit(side, index++));
    }
    return entries;
}

/// By name, whatever the rules call their list.
QHash<QString, QList<EntryId>> entriesOfGenerals(const ScenarioFile& file, Side side)
{
    QHash<QString, QList<EntryId>> entries;
    for (const Toml& list : file.side(side).members()) {
        if (!list.isList() || list.key() == "units" || list.key() == "commands")
            continue;
        qsizetype index = 0;
        for (const Toml& entry : list.items()) {
            if (entry.isTable() && entry.find("name"))
                entries[file.name(entry)].append({side, list.key(), index});
            ++index;
        }
    }
    return entries;
}

PieceId unitWith(const Board& board, PieceId general)
{
    const Piece* piece = board.find(general);
    return piece ? piece->with : PieceId::None;
}

QList<PlayerCommand> commandsOf(const ScenarioFile& file, const Scenario& scenario, Side side,
                                const Board& board)
{
    QList<PlayerCommand> commands;
    QStringList names;
    for (const Toml& entry : file.pieces(side, "commands")) {
        entry.allowOnly({"name", "briefing"});
        const QString name = entry["name"].text();
        if (findWord(name, names))
            entry.fail(CommandWords::tr("two commands are called %1.").arg(quoted(name)));
        names.append(name);
        commands.append({side, file.name(entry), file.shownText(entry, "briefing")});
    }
    if (commands.isEmpty()) {
        names.append(file.side(side)["name"].text());
        commands.append({side, scenario.roster.sideName(side), {}});
    }

    const auto namedBy = [&](PieceId piece) -> const Toml* {
        const EntryId from = scenario.origins.value(static_cast<qsizetype>(indexOf(piece)));
        return from.isValid() ? file.pieces(side, from.list)[from.index].find("command") : nullptr;
    };
    for (qsizetype index = 0; index < scenario.origins.size(); ++index) {
        const PieceId piece = pieceAt(index);
        if (scenario.roster[piece].side != side)
            continue;
        const Toml* name = namedBy(piece);
        if (!name && scenario.roster[piece].isGeneral())
            name = namedBy(unitWith(board, piece));
        commands[name ? name->oneOf(names) : 0].pieces.append(piece);
    }

    for (qsizetype index = 0; index < commands.size(); ++index) {
        if (commands[index].pieces.isEmpty()) {
            file.pieces(side, "commands")[index].fail(
                CommandWords::tr("the command %1 has no troops. Give it some, or remove it.")
                    .arg(quoted(names[index])));
        }
    }
    return commands;
}

} // namespace

QList<EntryId> readOrigins(const ScenarioFile& file, const Scenario& scenario)
{
    const Board board = scenario.start->board(Viewer::Umpire);
    const QList<Roster::Entry>& pieces = scenario.roster.entries();
    QList<EntryId> origins(pieces.size());
    for (const Side side : bothSides) {
        const QList<EntryId> units = entriesOfUnits(file, side);
        // Some rules list their commanders among the units.
        const bool generalsAreUnits = scenario.roster.unitCount(side) < units.size();
        qsizetype unit = -1;
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            if (pieces[index].side == side && (generalsAreUnits || !pieces[index].isGeneral()))
                origins[index] = units.value(pieces[index].stand <= 1 ? ++unit : unit);
        }
        auto generals = entriesOfGenerals(file, side);
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            if (pieces[index].side != side || !pieces[index].isGeneral() || generalsAreUnits)
                continue;
            QList<EntryId>& named = generals[pieces[index].name];
            const auto with = static_cast<qsizetype>(indexOf(unitWith(board, pieceAt(index))));
            origins[index] = named.isEmpty() ? origins.value(with) : named.takeFirst();
        }
    }
    return origins;
}

QList<PlayerCommand> readCommands(const ScenarioFile& file, const Scenario& scenario)
{
    const Board board = scenario.start->board(Viewer::Umpire);
    return commandsOf(file, scenario, Side::First, board)
           + commandsOf(file, scenario, Side::Second, board);
}

} // namespace model
