#include "model/ladders/LadderFile.h"

#include "model/base/BuiltInNames.h"
#include "model/base/Files.h"
#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"
#include "model/rules/ScoreWords.h"

#include <QDir>

using namespace resolver;

namespace model {
namespace {

constexpr int mostPoints = 10'000'000;
constexpr int largestSeed = std::numeric_limits<int>::max();

QString afterWinKey(Side side)
{
    return side == Side::First ? QStringLiteral("after-first-wins") : "after-second-wins";
}

QString lossesKey(Side side)
{
    return side == Side::First ? QStringLiteral("first-lost") : "second-lost";
}

TomlValue rungEntry(const Ladder::Rung& rung, qsizetype count)
{
    const auto number = [count](qsizetype index) {
        return index < count ? TomlValue(static_cast<int>(index) + 1) : TomlValue("end");
    };
    return TomlValue::table({{"swapped", rung.swapped},
                             {afterWinKey(Side::First), number(rung.afterWin.first)},
                             {afterWinKey(Side::Second), number(rung.afterWin.second)},
                             {"after-draw", number(rung.afterDraw)},
                             {"text", rung.scenario.text()}});
}

TomlValue gameEntry(const Ladder::Game& game)
{
    TomlValue entry = TomlValue::table(
        {{"score", TomlValue::list({game.score.totals.first, game.score.totals.second})},
         {"grade", ScoreWords::key(game.score.grade)}});
    for (const Side side : bothSides) {
        for (const auto& [troopClass, lost] : game.losses[side].asKeyValueRange())
            entry.edit(lossesKey(side))
                .set(troopClassKeys()[static_cast<qsizetype>(troopClass)], lost);
    }
    return entry;
}

} // namespace

Ladder::Rung rungFor(const ScenarioDocument& scenario, const PerSide<QString>& sides,
                     qsizetype next)
{
    const auto isOpposite = [&](Side side) {
        return findShownName(sides[side], {scenario.sideName(opponent(side))}).has_value();
    };
    return {scenario, std::ranges::any_of(bothSides, isOpposite), {next, next}, next};
}

Ladder::Rung LadderFile::readRung(const Toml& entry, const Ladder& ladder, int count)
{
    entry.allowOnly({"scenario", "text", "swapped", afterWinKey(Side::First),
                     afterWinKey(Side::Second), "after-draw"});
    const Toml* text = entry.find("text");
    const QStringList ids = builtInScenarioIds();
    const Scenario scenario = text ? parseScenario(text->text(), text->place())
                                   : loadScenario(ids[entry["scenario"].oneOf(ids)]);
    Ladder::Rung rung = rungFor(ScenarioDocument(scenario), ladder.sides, ladder.rungs.size() + 1);
    if (const Toml* swapped = entry.find("swapped"))
        rung.swapped = swapped->flag();

    const auto readNext = [&](const QString& key, qsizetype& next) {
        const Toml* given = entry.find(key);
        if (given && given->isText() && asKey(given->text()) != "end")
            given->fail(tr("give a rung's number without quotation marks, or \"end\"."));
        if (given)
            next = given->isText() ? count : given->integer(1, count) - 1;
    };
    for (const Side side : bothSides)
        readNext(afterWinKey(side), rung.afterWin[side]);
    readNext("after-draw", rung.afterDraw);
    return rung;
}

Ladder::Game LadderFile::readGame(const Toml& entry)
{
    entry.allowOnly({"score", "grade", lossesKey(Side::First), lossesKey(Side::Second)});
    Ladder::Game game;
    game.score.grade = static_cast<Grade>(entry["grade"].oneOf(ScoreWords::gradeKeys()));
    for (const Side side : bothSides) {
        game.score.totals[side] = entry["score"].items(2)[static_cast<std::size_t>(side)].integer(
            -mostPoints, mostPoints);
        const Toml* losses = entry.find(lossesKey(side));
        if (!losses)
            continue;
        losses->allowOnly(troopClassKeys());
        for (const Toml& lost : losses->members())
            game.losses[side].insert(
                static_cast<TroopClass>(*findWord(lost.key(), troopClassKeys())),
                lost.number(0, limits::unitsPerSide));
    }
    return game;
}

Ladder LadderFile::read(const QString& text, const Place& place)
{
    const Toml root = Toml::parse(text, place);
    root.allowOnly(
        {"title", "briefing", "sides", "battles", "replacements", "seed", "rungs", "games"});
    const auto nameIn = [](const Toml& value) {
        QString name = unusedName(value.text(), {});
        if (name.isEmpty())
            value.fail(tr("a ladder and both its sides need names."));
        return name;
    };
    Ladder ladder;
    ladder.title = nameIn(root["title"]);
    ladder.briefing = root.textAt("briefing").trimmed();
    ladder.sides = {nameIn(root["sides"].items(2)[0]), nameIn(root["sides"].items(2)[1])};

    const std::vector<Toml>& rungs = root["rungs"].items();
    if (rungs.empty() || rungs.size() > Ladder::mostRungs)
        root["rungs"].fail(tr("a ladder has from 1 to %1 rungs.").arg(Ladder::mostRungs));
    const auto count = static_cast<int>(rungs.size());
    for (const Toml& entry : rungs)
        ladder.rungs.append(readRung(entry, ladder, count));

    ladder.battles = root.integerAt("battles", 1, Ladder::mostBattles, count);
    ladder.replacements = root.integerAt("replacements", 0, limits::unitsPerSide, 1);
    ladder.seed = Seed{root.integerAt("seed", 0, largestSeed, 1)};
    if (const Toml* games = root.find("games")) {
        for (const Toml& entry : games->items()) {
            if (ladder.isOver())
                entry.fail(tr("the ladder had ended before this game. Take it out."));
            ladder.games.append(readGame(entry));
        }
    }
    return ladder;
}

QString LadderFile::write(const Ladder& ladder)
{
    TomlValue root = TomlValue::table(
        {{"title", ladder.title},
         {"briefing", ladder.briefing},
         {"sides", TomlValue::list({ladder.sides.first, ladder.sides.second})},
         {"battles", ladder.battles},
         {"replacements", ladder.replacements},
         {"seed", static_cast<int>(static_cast<quint64>(ladder.seed) & largestSeed)}});
    for (const Ladder::Game& game : ladder.games)
        root.edit("games").editItems().append(gameEntry(game));
    for (const Ladder::Rung& rung : ladder.rungs)
        root.edit("rungs").editItems().append(rungEntry(rung, ladder.rungs.size()));
    return root.toFile();
}

const QList<Ladder>& LadderFile::builtIn()
{
    static const QList<Ladder> ladders = [] {
        QList<Ladder> found;
        for (const QFileInfo& file : QDir(":/ladders").entryInfoList(QDir::Files, QDir::Name)) {
            Ladder& ladder = found.emplace_back(
                read(QString::fromUtf8(readFile(file.filePath())), Place(file.fileName())));
            ladder.title = translatedData(ladder.title);
            ladder.briefing = translatedData(ladder.briefing);
            for (const Side side : bothSides)
                ladder.sides[side] = translatedData(ladder.sides[side]);
        }
        return found;
    }();
    return ladders;
}

QList<LadderFile::Summary> LadderFile::all(const Database& database)
{
    QList<Summary> summaries;
    for (Query row = database.select("SELECT id, title FROM ladders ORDER BY id DESC"); row.next();)
        summaries.append({row.integer(0), row.text(1)});
    return summaries;
}

std::optional<Ladder> LadderFile::open(const Database& database, RowId id)
{
    Query row = database.select("SELECT text, title FROM ladders WHERE id = ?", {id});
    if (!row.next())
        return std::nullopt;
    return read(row.text(0), Place(row.text(1)));
}

RowId LadderFile::add(Database& database, Ladder ladder)
{
    QStringList titles;
    for (const Summary& summary : all(database))
        titles.append(summary.title);
    ladder.title = unusedName(ladder.title, titles);
    return database.insert("INSERT INTO ladders (title, text) VALUES (?, ?)",
                           {ladder.title, write(ladder)});
}

void LadderFile::save(Database& database, RowId id, const Ladder& ladder)
{
    database.run("UPDATE ladders SET title = ?, text = ? WHERE id = ?",
                 {ladder.title, write(ladder), id});
}

void LadderFile::remove(Database& database, RowId id)
{
    database.run("DELETE FROM ladders WHERE id = ?", {id});
}

} // namespace model
