#include "model/base/Lengths.h"
#include "model/armies/ArmyList.h"
#include "model/base/Numbers.h"
#include "model/base/TomlValue.h"
#include "model/rules/RuleSet.h"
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

    void numbersFollowTheLocaleOnScreenAndNeverInFiles()
    {
        QLocale::setDefault(QLocale::German);
        QCOMPARE(model::amountText(1234.5), "1234,5");
        QCOMPARE(model::dateText({2027, 1, 31}), "31.01.2027");
        const model::Figures& figures = model::ruleSet("die-is-cast").figures();
        VERIFY_CONTAINS(figures.toToml(), "base-depth = { value = 0.75,");
        QCOMPARE(model::TomlValue(1234.5).toInline(), "1234.5");
        // A separator of thousands would be typed back as a decimal sign.
        QCOMPARE((model::Figure{"far", 1200.0, {}, {}}.valueText()), "1200");
    }

private:
    QLocale m_usual;
};

MUSTER_TEST(LengthsTest)
#include "LengthsTest.moc"
