// Sets the points in Muster's own army lists from simulated fights, and checks them on fresh
// armies. docs/army-lists.md gives the method.

#include "benchmarks/points/Fit.h"
#include "model/base/Files.h"
#include "model/lists/ListToml.h"

#include <QCommandLineParser>
#include <QDir>
#include <QTextStream>

using namespace model;
using namespace points;
using namespace resolver;

namespace {

/// Its points are its author's.
const QString leftAlone = "lost-battles";

constexpr Seed learningSeed{1};
constexpr Seed temperingSeed{2};
constexpr Seed checkingSeed{3};

struct Appraisal
{
    const RuleSet* rules = nullptr;
    std::shared_ptr<const Design> design;
    QList<SharedList> lists{};
    Worths worths{};

    double operator()(const LineUp::Piece& piece) const { return worths[kindOf(piece, *design)]; }
};

/// For each kind, the mean of what the lists now ask for it.
Worths guessesFor(const Appraisal& appraisal)
{
    QMap<Kind, std::pair<double, int>> sums;
    for (const SharedList& list : appraisal.lists) {
        const QString currency = list->currencyFor(appraisal.rules->id());
        for (const Article& article : articlesOf(*list)) {
            auto& [sum, count] = sums[kindOf(article.piece, *appraisal.design)];
            sum += list->entries[article.unit].costs[currency]
                   + (article.option ? list->entries[*article.option].costs[currency] : 0);
            ++count;
        }
    }
    Worths guesses;
    for (const auto& [kind, sum] : sums.asKeyValueRange())
        guesses.insert(kind, sum.first / sum.second);
    return guesses;
}

QList<SharedList> repriced(QList<SharedList> lists, const QString& rules, const Pricing& pricing)
{
    for (SharedList& list : lists)
        list = std::make_shared<const ArmyList>(
            points::repriced(*list, list->currencyFor(rules), pricing));
    return lists;
}

struct Evenness
{
    /// For each pair, the share of wins of the better army.
    QList<double> shares;

    double mean() const
    {
        return std::accumulate(shares.begin(), shares.end(), 0.0)
               / static_cast<double>(shares.size());
    }

    QString text() const
    {
        const auto count = static_cast<double>(shares.size());
        const auto lopsided =
            std::ranges::count_if(shares, [](double share) { return share > 0.75; });
        return QString::asprintf("the better army wins %.0f%%; over 3 to 1 in %.0f%% of %.0f pairs",
                                 100 * mean(), 100 * static_cast<double>(lopsided) / count, count);
    }
};

/// Pairs of fresh armies of equal points each fight from both sides of the table.
Evenness evenness(const QList<SharedList>& lists, const RuleSet& rules, int pairs, Seed seed)
{
    constexpr int battlesEachWay = 20;
    Random random(seed);
    const QList<LineUp> armies = randomArmies(lists, rules.id(), pairs, 0, random);
    Evenness found;
    for (int pair = 0; pair < pairs; ++pair) {
        const LineUp& other = armies[(pair + 1 + random.below(pairs - 1)) % pairs];
        const Bout there = fight({armies[pair], other}, rules, battlesEachWay, random);
        const Bout back = fight({other, armies[pair]}, rules, battlesEachWay, random);
        // Prices that buy more troops than the board holds are as bad as can be.
        const bool fought = there.battles > 0 && back.battles > 0;
        found.shares.append(fought ? 0.5 + std::abs(there.wins - back.wins) / (2 * battlesEachWay)
                                   : 1);
    }
    return found;
}

/// The second round's armies are bought at the first's prices, so that more of its bouts are close.
void appraise(Appraisal& appraisal, int boutCount, Random& random)
{
    constexpr int spread = 12;
    constexpr int battles = 4;
    const QString& rules = appraisal.rules->id();
    const Worths guesses = appraisal.worths = guessesFor(appraisal);
    QList<Bout> bouts;
    for (int round = 0; round < 2; ++round) {
        const QList<LineUp> armies = randomArmies(repriced(appraisal.lists, rules, appraisal),
                                                  rules, boutCount / 4, spread, random);
        const auto any = [&] { return armies[random.below(static_cast<int>(armies.size()))]; };
        for (int bout = 0; bout < boutCount / 2; ++bout)
            bouts.append(fight({any(), any()}, *appraisal.rules, battles, random));
        appraisal.worths = fitWorths(bouts, *appraisal.design, guesses);
    }
}

/// Where strength is far from a sum of its parts the fit overshoots, so this tries going only part
/// of the way from the guesses, and keeps the evenest.
void temper(Appraisal& appraisal, int pairs)
{
    const Worths guesses = guessesFor(appraisal);
    const Worths fitted = appraisal.worths;
    QMap<double, Worths> byEvenness;
    for (const double part : {1.0 / 3, 2.0 / 3, 1.0}) {
        for (const auto& [kind, guess] : guesses.asKeyValueRange())
            appraisal.worths[kind] = guess * std::pow(fitted[kind] / guess, part);
        const QList<SharedList> lists = repriced(appraisal.lists, appraisal.rules->id(), appraisal);
        byEvenness[evenness(lists, *appraisal.rules, pairs, temperingSeed).mean()] =
            appraisal.worths;
    }
    appraisal.worths = byEvenness.first();
    for (const auto& [kind, guess] : guesses.asKeyValueRange())
        QTextStream(stdout) << QString::asprintf("  %5.1f to %5.1f  ", guess,
                                                 appraisal.worths[kind])
                            << kind.troop << ' ' << kind.traits << Qt::endl;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("FOLDER", "The lists, as in resources/lists.");
    parser.addOptions({{"bouts", "To learn from, under each rule set.", "N", "3000"},
                       {"pairs", "To check on, under each rule set.", "N", "100"},
                       {"rules", "Only this rule set.", "SET"},
                       {"write", "Put the new points into the files."}});
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    QMap<QString, SharedList> files;
    for (const QFileInfo& file : QDir(parser.positionalArguments()[0]).entryInfoList({"*.toml"}))
        files[file.filePath()] = std::make_shared<const ArmyList>(
            listFromToml(QString::fromUtf8(readFile(file.filePath())), Place(file.filePath())));

    const int pairs = std::max(parser.value("pairs").toInt(), 2);
    QTextStream out(stdout);
    for (const auto& rules : ruleSets()) {
        Appraisal appraisal{rules.get(), rules->design(rules->figures()), files.values()};
        appraisal.lists.removeIf(
            [&](const SharedList& list) { return !list->rules.contains(rules->id()); });
        if (rules->id() == leftAlone || appraisal.lists.isEmpty()
            || (parser.isSet("rules") && parser.value("rules") != rules->id()))
            continue;
        out << rules->id() << Qt::endl;
        Random random(learningSeed);
        appraise(appraisal, std::max(parser.value("bouts").toInt(), 4), random);
        temper(appraisal, pairs);
        const QList<SharedList> priced = repriced(appraisal.lists, rules->id(), appraisal);
        out << "  before: " << evenness(appraisal.lists, *rules, pairs, checkingSeed).text()
            << "\n  after:  " << evenness(priced, *rules, pairs, checkingSeed).text() << Qt::endl;

        for (qsizetype list = 0; parser.isSet("write") && list < priced.size(); ++list) {
            // A currency that several rule sets share is not for one of them to set.
            if (const ArmyList& each = *priced[list];
                each.rules.size() > 1 && each.currencyFor(rules->id()) == each.currencyFor({}))
                continue;
            const QString path = files.key(appraisal.lists[list]);
            files[path] = priced[list];
            writeFile(path, withCostsOf(*priced[list], QString::fromUtf8(readFile(path))).toUtf8());
        }
    }
}
