#include "model/base/Lengths.h"
#include "model/rules/FiguresModel.h"
#include "tests/support/BattleWindow.h"
#include "tests/support/Battles.h"
#include "tests/support/DesignerWindow.h"
#include "tests/support/Program.h"

using namespace model;

class CentimetresTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        QSettings().remove("window/centimetres");
        setLengthUnit(LengthUnit::Inches);
    }

    void theDesignerShowsThemAndTheFileKeepsInches()
    {
        tests::DesignerWindow window;
        window.start("scutarii", "Sentinum");
        window.showPanel(1);
        QCOMPARE(window.find<QSpinBox>("width")->value(), 40);
        window.trigger("centimetres");
        QTRY_COMPARE(window.find<QSpinBox>("width")->value(), 102);
        window.find<QSpinBox>("width")->setValue(127);
        QCOMPARE(window.document().root()["table"], TomlValue::list({50, 28}));
        window.screenshot("designer-centimetres");

        window.showPanel(3);
        window.click("addObjectiveButton");
        window.find<QSpinBox>("radius")->setValue(10);
        QCOMPARE(window.document().root()["objectives"].at(0)["radius"].number(), 3.94);
        QCOMPARE(window.find<QSpinBox>("radius")->value(), 10);
    }

    void theLogIsWordedAfreshAndTheChoiceIsKept()
    {
        tests::BattleWindow window;
        window.start(loadScenario("die-is-cast/pharsalus"),
                     {{resolver::CommanderKind::Standard, resolver::CommanderKind::Standard}});
        window.trigger("finish");
        VERIFY_CONTAINS(window.log().join(u' '), "moves 6 in.");
        window.trigger("centimetres");
        QTRY_VERIFY(window.log().join(u' ').contains("moves 15.2 cm."));
        QVERIFY(!window.log().join(u' ').contains("moves 6 in."));
        QVERIFY(tests::Window().find<QAction>("centimetres")->isChecked());
    }

    void aFigureIsTypedInThemAndKeptInInches()
    {
        setLengthUnit(LengthUnit::Centimetres);
        const Figures& published = ruleSet("die-is-cast").figures();
        FiguresModel figures;
        figures.setFigures(published, published);
        const QModelIndex move = figures
                                     .match(figures.index(0, 0, {}), Qt::DisplayRole,
                                            "Move and charge", 1, Qt::MatchRecursive)
                                     .value(0)
                                     .siblingAtColumn(FiguresModel::Value);
        QCOMPARE(move.data().toString(), "15.24 cm");
        QList<double> wanted;
        connect(&figures, &FiguresModel::changeWanted, this,
                [&](const Figure& figure) { wanted.append(std::get<double>(figure.value)); });
        for (const char* typed : {"15.24 cm", "12,7", "8 in", "far"})
            figures.setData(move, typed, Qt::EditRole);
        QCOMPARE(wanted, (QList{5.0, 8.0}));
    }

    void theCommandLineHasThemByOption()
    {
        VERIFY_CONTAINS(
            tests::runMuster({"fight", "die-is-cast/pharsalus", "--seed", "1", "--centimetres"})
                .output,
            "moves 15.2 cm.");
    }
};

MUSTER_TEST(CentimetresTest)
#include "CentimetresTest.moc"
