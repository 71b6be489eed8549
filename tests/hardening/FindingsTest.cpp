#include "fuzz/Parsers.h"
#include "model/base/Files.h"
#include "tests/support/Test.h"

#include <QDirIterator>

/// Each file in tests/data/findings once brought a parser down. Its name says whether it is right
/// to read it or to refuse it.
class FindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void isReadOrRefused_data()
    {
        QTest::addColumn<QFileInfo>("file");
        for (QDirIterator files(tests::dataPath("findings"), QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.dir().dirName() + u'/' + file.fileName())) << file;
        }
    }

    void isReadOrRefused()
    {
        QFETCH(QFileInfo, file);
        const fuzz::Parser parser = fuzz::parsers().value(file.dir().dirName());
        QVERIFY(parser);
        const QByteArray bytes = model::readFile(file.filePath());
        const QString refusal = tests::refusalOf([&] { parser(bytes); });
        QVERIFY2(refusal.isEmpty() != file.fileName().startsWith("refuse-"), qPrintable(refusal));
    }
};

MUSTER_TEST(FindingsTest)
#include "FindingsTest.moc"
