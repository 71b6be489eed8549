#include "app/cli/ArchiveCommands.h"
#include "app/cli/BattleOptions.h"
#include "app/cli/Commands.h"
#include "forms/pack/Typesetter.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace std::chrono_literals;

namespace app {
namespace {

class PackCommand
{
    Q_DECLARE_TR_FUNCTIONS(PackCommand)

public:
    static Command describe()
    {
        return {
            tr("Write everything that a convention game needs as one PDF."),
            {BattleOptions::scenarioOperand()},
            {{"out", tr("The PDF file to write."), tr("FILE")},
             {"paper", tr("a4 or letter. By default, what is usual where you are."), tr("SIZE")},
             {"parts",
              tr("all, or some of: %1. By default, all but the counters.")
                  .arg(model::packPartKeys().join(", ")),
              tr("A,B")},
             {"label-width", tr("In millimetres, if not that of your bases."), tr("N")},
             {"convention", tr("The name of the event."), tr("NAME")},
             {"table", tr("The table's name or number."), tr("NAME")},
             {"game-master", tr("Who runs the game."), tr("NAME")},
             {"start", tr("The time at which the game starts, as in 14:30."), tr("TIME")},
             {"hours", tr("The length of the slot. By default, 4."), tr("N")},
             {"turn-minutes", tr("How long your players take over a turn."), tr("N")},
             {"names", tr("The players, in the order of the scenario's commands."), tr("A,B")},
             BattleOptions::houseOption(),
             BattleOptions::handicapOption()},
            run};
    }

private:
    static qsizetype choice(const QString& option, const QString& word, const QStringList& words)
    {
        if (const auto found = model::findWord(word, words))
            return *found;
        throw UsageError(tr("--%1 does not take %2. %3")
                             .arg(option, model::quoted(word), model::suggestion(word, words)));
    }

    static auto occasion(const Arguments& arguments)
    {
        model::Occasion given{arguments.text("convention"), arguments.text("table"),
                              arguments.text("game-master")};
        given.start = QTime::fromString(arguments.text("start"), "H:mm");
        if (arguments.has("start") && !given.start.isValid()) {
            throw UsageError(tr("--start takes a time such as 9:00 or 14:30, not %1.")
                                 .arg(model::quoted(arguments.text("start"))));
        }
        if (arguments.has("hours")) {
            const double hours = arguments.text("hours").toDouble();
            if (!(hours >= 0.25 && hours <= 24)) {
                throw UsageError(tr("--hours takes a number from 0.25 to 24, not %1.")
                                     .arg(model::quoted(arguments.text("hours"))));
            }
            given.length = std::chrono::round<std::chrono::minutes>(hours * 1h);
        }
        if (const auto minutes = arguments.number("turn-minutes", 1, 600))
            given.turnLength = std::chrono::minutes(*minutes);
        if (arguments.has("names")) {
            for (const QString& name : arguments.text("names").split(u','))
                given.players.append(name.trimmed());
        }
        return given;
    }

    static model::PackOptions options(const Arguments& arguments)
    {
        model::PackOptions given{.occasion = occasion(arguments)};
        if (arguments.has("paper")) {
            given.paper = static_cast<model::Paper>(
                choice("paper", arguments.text("paper"), {"a4", "letter"}));
        }
        if (model::findWord(arguments.text("parts"), {"all"})) {
            given.parts = model::allPackParts();
        } else if (arguments.has("parts")) {
            given.parts.clear();
            for (const QString& word : arguments.text("parts").split(u','))
                given.parts.append(
                    model::allPackParts().at(choice("parts", word, model::packPartKeys())));
        }
        if (const auto width = arguments.number("label-width", model::PackOptions::narrowestLabel,
                                                model::PackOptions::widestLabel))
            given.labelWidth = static_cast<int>(*width);
        return given;
    }

    static Report run(const Arguments& arguments)
    {
        if (arguments.text("out").isEmpty())
            throw UsageError(tr("Give the file to write, as in --out pack.pdf."));
        const model::PackOptions wanted = options(arguments);
        model::Scenario scenario = BattleOptions::scenario(arguments);
        if (const auto handicap = BattleOptions::handicap(arguments, scenario.roster.sideNames()))
            model::setHandicap(scenario, *handicap);
        if (wanted.occasion.players.size() > scenario.commands.size()) {
            throw UsageError(tr("--names gives more players than the scenario's %n command(s).",
                                nullptr, static_cast<int>(scenario.commands.size())));
        }
        const QString path = arguments.outputPath(
            "out", ".pdf", [](const QByteArray& start) { return start.startsWith("%PDF"); });
        const forms::Pages written =
            forms::writePack(path, scenario, wanted, openArchive(arguments)->database());

        QJsonArray contents;
        for (const forms::PrintedPage& page : written.pages)
            contents.append(page.caption);
        return {QJsonDocument(QJsonObject{{"title", scenario.title},
                                          {"file", path},
                                          {"pages", contents.size()},
                                          {"contents", contents}}),
                tr("Wrote the pack for %1 to %2: %n page(s).", nullptr,
                   static_cast<int>(contents.size()))
                        .arg(scenario.title, path)
                    + u'\n'};
    }
};

} // namespace

Command packCommand()
{
    return PackCommand::describe();
}

} // namespace app
