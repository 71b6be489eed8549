#include "model/base/Lengths.h"
#include "tests/support/Test.h"

class LengthsTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        model::setLengthUnit(model::LengthUnit::Inches);
        QLocale::setDefault(m_usual);
    }

    void aLengthFollowsTheUnitAndTheLocale()
    {
        QCOMPARE(model::lengthText(resolver::inches(6.5)), "6.5 in");
        model::setLengthUnit(model::LengthUnit::Centimetres);
        QCOMPARE(model::lengthText(resolver::millimetres(300)), "30 cm");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(model::lengthText(resolver::inches(6.5)), "16,5 cm");
    }

private:
    QLocale m_usual;
};

MUSTER_TEST(LengthsTest)
#include "LengthsTest.moc"
