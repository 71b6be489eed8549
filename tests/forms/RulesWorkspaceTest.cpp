#include "forms/rules/HouseRulesBox.h"
#include "model/base/Files.h"
#include "model/rules/FiguresModel.h"
#include "tests/support/BattleWindow.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTreeView>

using model::FiguresModel;

class RulesWorkspaceTest : public QObject
{
    Q_OBJECT

    /// The first figure that a search finds.
    static QModelIndex found(const tests::Window& window, const QString& words, int column)
    {
        window.find<QLineEdit>("filter")->setText(words);
        const QAbstractItemModel* figures = window.find<QTreeView>("figures")->model();
        QModelIndex index;
        while (figures->hasChildren(index))
            index = figures->index(0, 0, index);
        return index.siblingAtColumn(column);
    }

    static void type(const tests::Window& window, const QString& words, const QString& value)
    {
        auto* view = window.find<QTreeView>("figures");
        view->setCurrentIndex(found(window, words, FiguresModel::Value));
        QTest::keyClick(view, Qt::Key_F2);
        QTest::keyClicks(view->findChild<QLineEdit*>(), value);
        QTest::keyClick(view->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_VERIFY(!view->findChild<QLineEdit*>());
    }

    static QString shown(const tests::Window& window, const QString& words)
    {
        return found(window, words, FiguresModel::Value).data().toString() + u' '
               + found(window, words, FiguresModel::Origin).data().toString();
    }

private slots:
    void aFigureIsChangedMarkedSharedAndFoughtWith()
    {
        tests::BattleWindow window;
        window.archive().open(tests::scratchPath("house.sqlite"));
        window.goTo("Rules");
        QAbstractItemModel* figures = window.find<QTreeView>("figures")->model();
        const QAbstractItemModelTester tester(figures);
        QCOMPARE(shown(window, "Victory Turns"), "15 reconstructed");

        type(window, "Victory Turns", "2");
        QCOMPARE(shown(window, "Victory Turns"), "2 house rule");
        figures->setData(found(window, "Victory Turns", FiguresModel::Origin),
                         static_cast<int>(model::Mark::Source));
        QCOMPARE(shown(window, "Victory Turns"), "2 source");
        window.archive().undo();
        QCOMPARE(shown(window, "Victory Turns"), "2 house rule");
        type(window, "Infantry Move", "4,5");
        window.find<QLineEdit>("filter")->clear();
        window.screenshot("rules");

        const QString path = tests::scratchPath("shared.toml");
        QVERIFY(tests::chooseFile([&] { window.trigger("export"); }, path));
        QCOMPARE(tests::runMuster({"fight", "die-is-cast/pharsalus", "--house", path, "--json"})
                     .json()["turns"]
                     .toInt(),
                 2);
        QVERIFY(tests::chooseFile([&] { window.trigger("import"); }, path));
        QCOMPARE(window.find<forms::HouseRulesBox>()->currentText(), "My house rules (2)");
        QCOMPARE(shown(window, "Infantry Move"), "4.5 in house rule");

        window.goTo("Battle");
        window.find<forms::HouseRulesBox>("houseRules")->setCurrentIndex(1);
        window.screenshot("new-battle");
        window.click("startButton");
        window.trigger("finish");
        QCOMPARE(window.fight().result()->turns, 2);
    }

    void aFigureThatCannotBePlayedWithIsRefused()
    {
        tests::Window window;
        window.archive().open(tests::scratchPath("refused.sqlite"));
        window.goTo("Rules");
        type(window, "Cavalry Hits in melee", "9");
        VERIFY_CONTAINS(window.text("refusalLabel"), "must be from 1 to 7, not 9");
        type(window, "Cavalry Hits in melee", "five");
        VERIFY_CONTAINS(window.text("refusalLabel"), "\"five\" is not a number");
        QCOMPARE(shown(window, "Cavalry Hits in melee"), "5 source");
        QCOMPARE(window.find<forms::HouseRulesBox>()->count(), 1);
    }
};

MUSTER_TEST(RulesWorkspaceTest)
#include "RulesWorkspaceTest.moc"
