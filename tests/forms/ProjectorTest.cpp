#include "forms/battle/LogView.h"
#include "forms/battle/ProjectorView.h"
#include "model/rules/Wording.h"
#include "tests/support/BattleWindow.h"
#include "tests/support/Test.h"

using namespace resolver;

class ProjectorTest : public QObject
{
    Q_OBJECT

    class Room : public tests::BattleWindow
    {
    public:
        /// Two computers, so that the page itself shows both sides' secrets.
        explicit Room(const QString& scenario)
        {
            begin(scenario);
            trigger("projector");
            view = findChild<forms::ProjectorView*>();
        }

        void begin(const QString& scenario)
        {
            start(model::loadScenario(scenario),
                  {{CommanderKind::Standard, CommanderKind::Standard}});
        }
        const model::Frame& shown() const { return view->findChild<forms::MapView*>()->frame(); }
        QString shownLog() const { return view->findChild<forms::LogView*>()->toPlainText(); }

        QPointer<forms::ProjectorView> view;
    };

private slots:
    void itFollowsPlayUndoAndTheNextBattle()
    {
        Room room("die-is-cast/pharsalus");
        QVERIFY(room.view->isFullScreen());
        QVERIFY(QTest::qWaitForWindowActive(room.view));
        const Board deployment = room.shown().board;
        QTest::keyClick(room.view, Qt::Key_F6);
        QVERIFY(room.shown().board != deployment);
        for (int phase = 0; phase < 12; ++phase)
            room.page().finishPhase();
        QVERIFY(room.shown().board == room.board());
        QTRY_COMPARE(room.shownLog(), room.log().join(u'\n'));
        room.view->showNormal();
        room.view->resize(1280, 720);
        tests::screenshot(*room.view, "projector");
        room.page().undo();
        QVERIFY(room.shown().board == room.board());
        QTRY_COMPARE(room.shownLog(), room.log().join(u'\n'));

        room.begin("lost-battles/cannae");
        QVERIFY(room.shown().board == room.board());
        QVERIFY(!room.shownLog().contains("Pompey"));
        room.view->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(room.view));
        QTest::keyClick(room.view, Qt::Key_Escape);
        QTRY_VERIFY(!room.view);
    }

    void hiddenSquadsStayOffTheMap()
    {
        Room room("crossfire/farm");
        int hidden = 0;
        for (int step = 0; step < 30; ++step, room.page().step()) {
            for (const Piece& piece : room.board().pieces) {
                const bool isHidden = std::ranges::count(piece.markers, Marker::Hidden) > 0;
                hidden += isHidden ? 1 : 0;
                QCOMPARE(room.shown().board.find(piece.id) == nullptr, isHidden);
            }
        }
        QVERIFY(hidden > 0);
    }

    void cardsAndOrdersStayOutOfMapAndLog_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::newRow("cards") << "commands-colors/marathon";
        QTest::newRow("orders") << "stands/crecy";
    }

    void cardsAndOrdersStayOutOfMapAndLog()
    {
        QFETCH(const QString, scenario);
        Room room(scenario);
        for (int phase = 0; phase < 6; ++phase) {
            room.page().finishPhase();
            for (const HeldCard& held : room.shown().board.hands)
                QCOMPARE(held.card, CardId::None);
            for (const Sign& sign : room.shown().board.signs)
                QVERIFY(sign.kind != Sign::Kind::Order && sign.kind != Sign::Kind::OrderToCome);
            QVERIFY(std::ranges::none_of(room.shown().events, &Event::secret));
        }
        QVERIFY(room.shown().board != room.board());

        const QStringList shown = room.shownLog().split(u'\n');
        int secrets = 0;
        for (const model::LogLine& line : room.fight().log()) {
            if (line.kind != model::LogLine::Kind::Event)
                continue;
            secrets += line.event.secret ? 1 : 0;
            QVERIFY2(shown.contains(line.text) != line.event.secret, qPrintable(line.text));
        }
        QVERIFY(secrets > 0);
    }
};

MUSTER_TEST(ProjectorTest)
#include "ProjectorTest.moc"
