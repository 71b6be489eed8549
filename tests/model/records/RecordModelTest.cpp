#include "model/records/RecordModel.h"
#include "model/basing/Convention.h"
#include "model/books/Books.h"
#include "model/collection/Collection.h"
#include "model/records/Import.h"
#include "model/records/Records.h"
#include "tests/support/Archives.h"
#include "tests/support/Test.h"

#include <QAbstractItemModelTester>

#include <rapidcheck.h>

using namespace model;

class RecordModelTest : public QObject
{
    Q_OBJECT

    static void paste(Archive& archive, const QString& text,
                      const Exchange& as = Collection::exchange())
    {
        importTable(archive, as, *as.readPasted(text), {});
    }

    static QString column(const RecordModel& model, const QString& name)
    {
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells.append(model.index(row, model.kind().indexOf(name)).data().toString());
        return cells.join(u'/');
    }

    /// One of every kind of edit, picked by a number. It may be refused.
    static void editSomehow(Archive& archive, RecordModel& model, int pick)
    {
        const QList<RowId> some = model.ids().mid(pick / 7 % 3, 2);
        const QString text = QStringList{"3", "Painted", "=1+1", "", "2024-02-29"}[pick / 11 % 5];
        const auto edit = [&](const std::function<void(Database&)>& work) {
            archive.edit("Edit", work);
        };
        switch (pick % 9) {
        case 0:
            return paste(archive, "Name,Qty,Price\n"
                                      + QString("a%1,9,1.5\n").arg(pick).repeated(pick % 25 + 1));
        case 1:
            return paste(archive, "Title,Belongs to,Play log\nb,,2024-01-01 | x\nc,b," + text,
                         Books::exchange());
        case 2:
            return edit([&](Database& database) { records::remove(database, model.kind(), some); });
        case 3:
            return edit([&](Database& database) { Collection::merge(database, some); });
        case 4:
            return edit([&](Database& database) { Collection::split(database, some.value(0), 2); });
        case 5:
            return edit([&](Database& database) { copyConvention(database, anyBasing()); });
        case 6:
            return edit([&](Database& database) { Books::logPlay(database, some.value(0), {}); });
        default:
            model.setData(model.index(0, pick / 13 % 8), text, Qt::EditRole);
        }
    }

private slots:
    void anyRunOfEditsUndoneRestoresTheArchive()
    {
        // Fixed, so that a failure can be repeated.
        qputenv("RC_PARAMS", "seed=216 max_success=12 max_size=40");
        QVERIFY(rc::check([] {
            Archive archive(tests::newArchivePath());
            std::vector<std::unique_ptr<RecordModel>> models;
            for (const RecordKind* kind :
                 {&Collection::kind(), &Books::kind(), &Books::playKind(), &ownStandardKind()}) {
                RecordModel* model =
                    models.emplace_back(std::make_unique<RecordModel>(archive, *kind)).get();
                new QAbstractItemModelTester(model, model);
            }
            const auto modelsAgree = [&] {
                for (const auto& model : models) {
                    QList<RowId> shown = model->ids();
                    std::ranges::sort(shown);
                    RC_ASSERT(bool(shown == records::ids(archive.database(), model->kind())));
                }
            };
            const auto contents = [&] {
                return tests::contentsOf(archive.database()).toStdString();
            };

            std::vector<std::string> states{contents()};
            const auto picks = rc::gen::resize(100, rc::gen::inRange(0, 10000));
            for (const int pick : *rc::gen::container<std::vector<int>>(picks)) {
                tests::refusalOf([&] { editSomehow(archive, *models[pick / 100 % 3 / 2], pick); });
                if (contents() != states.back())
                    states.push_back(contents());
                modelsAgree();
            }
            for (std::size_t i = states.size() - 1; i > 0; --i) {
                archive.undo();
                RC_ASSERT(contents() == states[i - 1]);
                modelsAgree();
            }
            for (std::size_t i = 1; i < states.size(); ++i)
                archive.redo();
            RC_ASSERT(contents() == states.back());
        }));
    }

    void rowsSortAsPeopleExpect()
    {
        Archive archive(tests::newArchivePath());
        paste(archive, "Name,Qty,Stage,Scale\nA long box 10,9,Done,6mm\nÉlite,10,,1/72\n"
                       "a long box 9,200,primed,15 mm\nfoot,1,unpainted,");
        RecordModel model(archive, Collection::kind());
        QCOMPARE(column(model, "name"), "a long box 9/A long box 10/Élite/foot");
        const auto sortedBy = [&](const QString& name, Qt::SortOrder direction) {
            model.sort(model.kind().indexOf(name), direction);
            return column(model, name);
        };
        QCOMPARE(sortedBy("stage", Qt::AscendingOrder), "unpainted/primed/Done/");
        QCOMPARE(sortedBy("scale", Qt::DescendingOrder), "1/72/15 mm/6mm/");
        QCOMPARE(sortedBy("quantity", Qt::DescendingOrder), "200/10/9/1");
        paste(archive, "Name,Qty\nnew,12");
        QCOMPARE(column(model, "quantity"), "200/12/10/9/1");
    }

    void spellingsOfOneThingAreOneGroup()
    {
        Archive archive(tests::newArchivePath());
        paste(archive, "Name,Qty,Scale\na,1,15mm\nb,2,15 MM\nc,4,\nd,8,15mm");
        RecordModel model(archive, Collection::kind());
        const auto groups =
            records::groups(archive.database(), model.kind(), model.kind()["scale"]);
        QCOMPARE(groups.size(), 2);
        QCOMPARE(groups[0].label, "15mm");
        QCOMPARE(groups[0].amount, 11);
        model.narrow(groups[0].filter);
        QCOMPARE(column(model, "name"), "a/b/d");
        model.narrow(groups[0].filter, "B");
        QCOMPARE(column(model, "name"), "b");
    }

    void splittingAndMergingKeepEveryFigureAndPenny()
    {
        Archive archive(tests::newArchivePath());
        paste(archive, "Name,Qty,Price,Box,Stage\nHastati,3,10,Rome,bare");
        RecordModel model(archive, Collection::kind());
        archive.edit("Split", [](Database& database) { Collection::split(database, 1, 1); });
        QCOMPARE(column(model, "price"), "6.67/3.33");
        model.setData(model.index(1, model.kind().indexOf("stage")), "painted", Qt::EditRole);
        QCOMPARE(column(model, "painted_on"),
                 u'/' + QLocale().toString(QDate::currentDate(), u"d MMM yyyy"));
        archive.edit("Merge", [](Database& database) { Collection::merge(database, {1, 2}); });
        QCOMPARE(column(model, "quantity") + u' ' + column(model, "price"), "3 10.00");
        QCOMPARE(column(model, "notes"), "Stage: painted");
    }
};

MUSTER_TEST(RecordModelTest)
#include "RecordModelTest.moc"
