#include "forms/pack/Typesetter.h"
#include "model/archive/Archive.h"
#include "model/base/Files.h"
#include "model/collection/Collection.h"
#include "model/records/Import.h"
#include "tests/support/Archives.h"
#include "tests/support/Pdf.h"
#include "tests/support/Test.h"

using namespace model;
using namespace tests;
using namespace std::chrono_literals;

namespace {

const QString ambushAtTheFord = R"(
title = "The ford"
rules = "die-is-cast"
table = [48, 36]
briefing = "Everyone knows of the river."
secrets = "The bridge is rotten."
handicap = { side = "Gauls", points = 37 }
objectives = [{ name = "The old mill", at = [24, 18], radius = 3, points = 11 }]

[[sides]]
name = "Rome"
briefing = "The consul has been bribed."
commands = [{ name = "Centre", briefing = "Guard the pay chest." }, { name = "Horse", briefing = "Find the ferry." }]
units = [
  { troop = "infantry", at = [20, 8], name = "Tenth Legion" },
  { troop = "cavalry", at = [28, 8], command = "Horse" },
]

[[sides]]
name = "Gauls"
briefing = "The druids foretell rain."
commands = [{ name = "Warriors" }, { name = "Lurkers", briefing = "Wait for the horn." }]
units = [
  { troop = "infantry", at = [22, 28] },
  { troop = "elephants", at = [40, 28], name = "Surus", arrives = 3, ambush = true, command = "Lurkers" },
]
commanders = [{ name = "Ambiorix", with = "Surus" }]
)";

Scenario scenarioOf(const QString& text)
{
    return parseScenario(text, Place("test.toml"));
}

} // namespace

class PackTest : public QObject
{
    Q_OBJECT

private:
    QString write(const Scenario& scenario, const PackOptions& options)
    {
        QString path = scratchPath("pack.pdf");
        m_pages = forms::writePack(path, scenario, options, m_archive.database());
        return path;
    }

    QString textOf(const Scenario& scenario, PackPart part)
    {
        return pdfPages(write(scenario, {{part}})).join(u' ');
    }

    /// From the middle of the left cutting line to that of the right, under the word given.
    double widthOfCutoutWith(const QString& path, const QString& text)
    {
        const QList<PdfWord> words = pdfWords(path);
        const auto word = std::ranges::find(words, text, &PdfWord::text);
        if (word == words.end())
            return 0;
        const QImage page = pdfPicture(path, word->page);
        const auto isInked = [&](int x, int y) { return qGray(page.pixel(x, y)) < 240; };
        // The nearest line above that is inked from well left of the word to well right of it.
        const int middle = qRound(word->box.center().x() * 10);
        for (int y = qRound(word->box.top() * 10); y > 0; --y) {
            int left = middle;
            int right = middle;
            while (isInked(left, y))
                --left;
            while (isInked(right, y))
                ++right;
            if (right - left > 150)
                return (right - left - 2) / 10.0;
        }
        return 0;
    }

    Archive m_archive{newArchivePath()};
    forms::Pages m_pages;

private slots:
    void everyPageIsFilledAndNothingCollides_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("letter");
        bool letter = false;
        for (const char* id :
             {"die-is-cast/pharsalus", "lost-battles/trebia", "commands-colors/zama",
              "stands/crecy", "scutarii/bibracte", "crossfire/farm"})
            QTest::newRow(id) << QString::fromLatin1(id) << std::exchange(letter, !letter);
    }

    void everyPageIsFilledAndNothingCollides()
    {
        QFETCH(QString, id);
        QFETCH(bool, letter);
        const Scenario scenario = loadScenario(id);
        const QString path = write(scenario, {allPackParts(), letter ? Paper::Letter : Paper::A4});
        QVERIFY(!readFile(path).contains("/Subtype /Image"));

        QMap<int, QList<PdfWord>> pages;
        for (const PdfWord& word : pdfWords(path)) {
            const QRectF printable = QRectF({}, word.paper).adjusted(9, 9, -9, -9);
            QVERIFY2(printable.contains(word.box), qPrintable(word.text));
            VERIFY_NEAR(std::min(word.paper.width(), word.paper.height()), letter ? 215.9 : 210,
                        0.3);
            pages[word.page].append(word);
        }
        QCOMPARE(pages.size(), m_pages.pages.size());

        const auto pagesOf = [&](const QString& caption) {
            return std::ranges::count(m_pages.pages, caption, &forms::PrintedPage::caption);
        };
        const PackBattle battle(scenario);
        for (qsizetype command = 0; command < scenario.commands.size(); ++command)
            QCOMPARE(pagesOf(battle.commandName(command)), 1);
        QCOMPARE(pagesOf("Table sign"), 1);
        QCOMPARE(pagesOf("Set-up map"), 1);
        QVERIFY(pagesOf(scenario.rules->title()) <= 2);

        // A word's box is much taller than its letters, so only the middles are compared.
        const auto middleOf = [](const PdfWord& word) {
            return word.box.adjusted(0.3, word.box.height() * 0.3, -0.3, -word.box.height() * 0.3);
        };
        for (const QList<PdfWord>& words : std::as_const(pages)) {
            QVERIFY(words.size() > 15);
            QList<QRectF> taken;
            for (const PdfWord& word : words) {
                const QRectF box = middleOf(word);
                const bool collides = std::ranges::any_of(
                    taken, [&](const QRectF& other) { return other.intersects(box); });
                QVERIFY2(!collides || word.text.size() < 4,
                         qPrintable(word.text + u' ' + QString::number(word.page)));
                if (word.text.size() >= 4)
                    taken.append(box);
            }
        }
    }

    void everyBuiltInScenarioHasAPack()
    {
        for (const Scenario& scenario : builtInScenarios()) {
            const Pack pack(scenario, m_archive.database(), PackFindings());
            // Besides the briefings: two for the set-up, two rosters and nine others.
            QCOMPARE(pack.handouts({allPackParts()}).size(), scenario.commands.size() + 13);
        }
    }

    void aBriefingHoldsOnlyWhatItsPlayerMayKnow()
    {
        const QStringList pages =
            pdfPages(write(scenarioOf(ambushAtTheFord), {{PackPart::Briefings}}));
        QCOMPARE(pages.size(), 4);
        const QList<std::pair<QString, QList<int>>> knownTo{{"the river", {0, 1, 2, 3}},
                                                            {"old mill", {0, 1, 2, 3}},
                                                            {"rotten", {}},
                                                            {"bribed", {0, 1}},
                                                            {"pay chest", {0}},
                                                            {"ferry", {1}},
                                                            {"druids", {2, 3}},
                                                            {"the horn", {3}},
                                                            {"Lurkers", {2, 3}},
                                                            {"Surus", {3}},
                                                            {"Ambiorix", {3}},
                                                            {"Elephants", {2, 3}},
                                                            {"turn 3", {3}},
                                                            {"Tenth Legion", {0}}};
        for (const auto& [words, players] : knownTo) {
            for (int player = 0; player < pages.size(); ++player)
                QVERIFY2(pages[player].contains(words) == players.contains(player),
                         qPrintable(words + u' ' + QString::number(player)));
        }
    }

    void whatLiesOnTheTableHoldsNoSecrets()
    {
        using enum PackPart;
        const Scenario scenario = scenarioOf(ambushAtTheFord);
        const QString open =
            pdfPages(write(scenario, {{Sign, Reference, Sharing, Track}})).join(u' ');
        const QString masters = textOf(scenario, GameMaster);
        for (const char* secret : {"rotten", "bribed", "druids", "Surus", "Ambiorix", "Lurkers"}) {
            QVERIFY2(!open.contains(QLatin1String(secret)), secret);
            VERIFY_CONTAINS(masters, secret);
        }
        // The elephants are in the table of troops, but so are troops that nobody has.
        VERIFY_CONTAINS(open, "Chariots");
    }

    void builtInStoriesTellASecretOnlyToItsOwnSide()
    {
        using enum resolver::Side;
        for (const auto& [id, secret, owner] :
             {std::tuple("lost-battles/trebia", "watercourse", Second),
              std::tuple("commands-colors/trebia", "watercourse", First),
              std::tuple("crossfire/crossroads", "mortar", First)}) {
            const Scenario scenario = loadScenario(QLatin1String(id));
            VERIFY_CONTAINS(scenario.sideBriefings[owner], secret);
            const QString toldToTheEnemy =
                scenario.briefing + scenario.sideBriefings[opponent(owner)];
            QVERIFY2(!toldToTheEnemy.contains(QLatin1String(secret)), id);
        }
    }

    void romeIsNotToldOfMago()
    {
        const QString briefings = textOf(loadScenario("lost-battles/trebia"), PackPart::Briefings);
        VERIFY_CONTAINS(briefings, "watercourse");
        QVERIFY(!briefings.contains("The enemy expects"));
    }

    void hiddenStandsAreOnlyOnTheirOwnMap()
    {
        const QStringList pages = pdfPages(
            write(loadScenario("crossfire/farm"), {{PackPart::Sign, PackPart::Briefings}}));
        const QRegularExpression german("\\bA[123]\\b");
        QVERIFY(!pages[0].contains(german));
        QVERIFY(pages[1].contains(german));
        QVERIFY(!pages[2].contains(german));
        VERIFY_CONTAINS(pages[0], "B1");
    }

    void aHouseRuleIsMarkedOnTheReferenceSheet()
    {
        const QString plain = textOf(loadScenario("die-is-cast/pharsalus"), PackPart::Reference);
        QVERIFY(!plain.contains("House rules"));
        VERIFY_CONTAINS(plain, "Anyone hits skirmishers on 4");

        const QString file =
            scratchFile("house.toml", "troops.cavalry.move = 17\nmelee.skirmishers-hit-on = 3");
        const Scenario changed = loadScenario("die-is-cast/pharsalus", houseRulesIn(file));
        const QString sheet = textOf(changed, PackPart::Reference);
        VERIFY_CONTAINS(sheet, "Cavalry › Move and charge: 17 in, in place of 12 in.");
        VERIFY_CONTAINS(sheet, "17 in*");
        VERIFY_CONTAINS(sheet, "Anyone hits skirmishers on 3*");
        VERIFY_CONTAINS(textOf(changed, PackPart::Rosters), "Moves 17 in");
    }

    void aScenariosOwnFigureIsAHouseRuleWhateverItsMark()
    {
        const QString sheet = textOf(loadScenario("lost-battles/trebia"), PackPart::Reference);
        VERIFY_CONTAINS(sheet, "Attack limit: 3, in place of 4.");
        VERIFY_CONTAINS(sheet, "a weight of up to 3ᵇ*");
    }

    void theScoreSheetHasTheHandicapAndObjectives()
    {
        VERIFY_CONTAINS(textOf(loadScenario("lost-battles/cannae"), PackPart::Score),
                        "Handicap 42 0");
        const QString sheet = textOf(scenarioOf(ambushAtTheFord), PackPart::Score);
        VERIFY_CONTAINS(sheet, "Handicap 0 37");
        VERIFY_CONTAINS(sheet, "The old mill: 11 points");
    }

    void theTimetableWarnsOfAnOverrun()
    {
        PackOptions options{{PackPart::GameMaster}};
        options.occasion = {
            .convention = "Spring Show", .table = "7", .length = 2h, .turnLength = 30min};
        const QString sheet =
            pdfPages(write(loadScenario("die-is-cast/pharsalus"), options)).join(u' ');
        VERIFY_CONTAINS(sheet, "0:45 Turn 2 begins");
        VERIFY_CONTAINS(sheet, "there is time for 3.");
        VERIFY_CONTAINS(sheet, "may overrun");
        VERIFY_CONTAINS(sheet, "Spring Show · Table 7");
    }

    void labelsAndCountersAreTrueToSize()
    {
        const Scenario ford = scenarioOf(ambushAtTheFord);
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            const QString path =
                write(ford, {.parts = {PackPart::Labels}, .paper = paper, .labelWidth = 40});
            VERIFY_NEAR(widthOfCutoutWith(path, "Tenth"), 40, 0.15);
        }
        // These rules' bases are an inch and a half wide.
        VERIFY_NEAR(widthOfCutoutWith(write(ford, {{PackPart::Labels}}), "Tenth"), 38.1, 0.15);
        const QString counters = write(ford, {{PackPart::Counters}});
        VERIFY_NEAR(widthOfCutoutWith(counters, "Tenth"), 38.1, 0.15);
        QCOMPARE(pdfPages(counters).join(u' ').count("Tenth Legion"), 6);
    }

    void theCollectionGivesBoxesAndTheWidthOfLabels()
    {
        Archive archive(newArchivePath());
        const QString file =
            scratchFile("figures.csv", "Name,Quantity,Troop class,Scale,Stage,Box,Base size\n"
                                       "Legionaries,24,heavy-foot,28 mm,Based,Red crate,60 x 20\n");
        importTable(archive, Collection::exchange(), *Collection::exchange().read(file), file);
        const QString path = scratchPath("owned.pdf");
        forms::writePack(path, scenarioOf(ambushAtTheFord), {{PackPart::Packing, PackPart::Labels}},
                         archive.database());
        const QString list = pdfPages(path).first();
        VERIFY_CONTAINS(list.section("Missing", 0, 0), "Box: Red crate");
        VERIFY_CONTAINS(list.section("Missing", 0, 0), "Legionaries 12");
        VERIFY_CONTAINS(list.section("Missing", 1), "Rome: Heavy horse");
        VERIFY_CONTAINS(list, "A table of 48 in × 36 in");
        VERIFY_CONTAINS(list, "4 tape measures");
        VERIFY_NEAR(widthOfCutoutWith(path, "Tenth"), 60, 0.15);
    }

    void namesPrintAsTyped()
    {
        const QString awkward = QString::fromUtf8("<b>Légion</b> & Öfflers' %1 %2 Ἀγημα");
        const QString longest = QString("Wordy ").repeated(25) + QString(45, u'M') + "end";
        QString text = ambushAtTheFord;
        text.replace("Tenth Legion", awkward)
            .replace("The ford", longest)
            .replace("Rome", "<i>%1 Rome");
        text.replace("Surus", longest).replace("Lurkers", longest);
        const QString path = write(scenarioOf(text), {allPackParts()});
        for (const PdfWord& word : pdfWords(path))
            QVERIFY2(QRectF({}, word.paper).adjusted(9, 9, -9, -9).contains(word.box),
                     qPrintable(word.text));

        const auto squeezed = [](QString words) { return words.remove(u' '); };
        const QStringList pages = pdfPages(path);
        VERIFY_CONTAINS(squeezed(pages.first()), squeezed(longest));
        for (const char* caption : {"<i>%1 Rome: Centre", "Roster: <i>%1 Rome",
                                    "Set-up measurements", "Score sheet", "Unit labels"}) {
            const auto page = std::ranges::find(m_pages.pages, QLatin1String(caption),
                                                &forms::PrintedPage::caption);
            QVERIFY2(page != m_pages.pages.end(), caption);
            VERIFY_CONTAINS(squeezed(pages[page - m_pages.pages.begin()]), squeezed(awkward));
        }
    }
};

MUSTER_TEST(PackTest)
#include "PackTest.moc"
