#include "model/armies/ArmySheet.h"

#include "model/armies/ArmyCheck.h"
#include "model/armies/ArmyUnits.h"
#include "model/armies/Offers.h"
#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"

#include <QCoreApplication>

namespace model {
namespace {

struct SheetWords
{
    Q_DECLARE_TR_FUNCTIONS(ArmySheet)
};

} // namespace

QList<ArmySection> sectionsOf(const Reckoning& reckoning)
{
    QList<ArmySection> all;
    for (const Reckoning::RowIndex force : reckoning.rowsIn(Reckoning::armyRow)) {
        const double own = reckoning.row(force).each.value(reckoning.army().currency());
        QList<ArmySection> sections{{reckoning.name(force), force, {}, {}, own}};
        for (const Reckoning::RowIndex unit : reckoning.rowsIn(force)) {
            const QString& command = reckoning.row(unit).selection->command;
            const auto place =
                std::ranges::find(sections, command, &ArmySection::command) - sections.begin();
            if (place == sections.size())
                sections.append({command, force, command, {}, 0});
            sections[place].units.append(unit);
            sections[place].points += reckoning.points(unit);
        }
        all += sections;
    }
    return all;
}

QString countedName(const Reckoning& reckoning, Reckoning::RowIndex index)
{
    const int number = reckoning.row(index).selection->number;
    return number == 1
               ? reckoning.name(index)
               : SheetWords::tr("%1 × %2").arg(QString::number(number), reckoning.name(index));
}

QString optionsText(const Reckoning& reckoning, Reckoning::RowIndex unit)
{
    QStringList parts;
    for (auto index = unit + 1; index < reckoning.row(unit).end; ++index) {
        const Reckoning::Row& row = reckoning.row(index);
        const double own = row.each.value(reckoning.army().currency()) * row.count;
        const QString name = countedName(reckoning, index);
        parts.append(own == 0 ? name : SheetWords::tr("%1 (%2)").arg(name, amountText(own)));
    }
    return parts.join(", ");
}

QString pointsText(const Reckoning& reckoning)
{
    const Army& army = reckoning.army();
    QString text = amountText(reckoning.points());
    if (army.pointsLimit)
        text = SheetWords::tr("%1 of %2").arg(text, amountText(*army.pointsLimit));
    return SheetWords::tr("%1 %2").arg(text, translatedData(army.currency())).trimmed();
}

QString costsText(const Reckoning& reckoning)
{
    const QString text = pointsText(reckoning);
    Costs others = reckoning.costs();
    others.remove(reckoning.army().currency());
    return others.isEmpty() ? text : text + ", " + costsText(others);
}

QString costsText(const Costs& costs)
{
    QStringList parts;
    for (const auto& [currency, amount] : costs.asKeyValueRange())
        parts.append(SheetWords::tr("%1 %2").arg(amountText(amount), translatedData(currency)));
    return parts.join(", ");
}

QString provenanceOf(const Army& army)
{
    const ArmyList& list = *army.forces.first().list;
    QStringList parts{list.name, list.book, army.year ? yearText(*army.year) : QString()};
    parts.removeAll(QString());
    // An era's abbreviation may bring its own full stop.
    const QString origin = parts.join(", ");
    return QString(origin + QLatin1String(origin.endsWith(u'.') ? " " : ". ")
                   + army.currencies().value(0).remark)
        .trimmed();
}

QString rosterText(const Reckoning& reckoning)
{
    const ArmyCheck check = checkArmy(reckoning);
    const auto priced = [](const QString& name, double points) {
        return SheetWords::tr("%1: %2").arg(name, amountText(points));
    };
    QStringList lines{reckoning.army().name, provenanceOf(reckoning.army()), costsText(reckoning)};
    for (const ArmySection& section : sectionsOf(reckoning)) {
        lines << QString() << priced(section.title, section.points);
        for (const Reckoning::RowIndex unit : section.units) {
            lines.append("  " + priced(countedName(reckoning, unit), reckoning.points(unit)));
            if (const QString options = optionsText(reckoning, unit); !options.isEmpty())
                lines.append("    " + options);
        }
    }
    lines << QString() << legalityName(check.legality());
    for (const QString& problem : check.texts())
        lines.append("  " + problem);
    if (!reckoning.army().notes.isEmpty())
        lines << QString() << reckoning.army().notes;
    return lines.join(u'\n') + u'\n';
}

QString rosterHtml(const Reckoning& reckoning)
{
    const Army& army = reckoning.army();
    const ArmyCheck check = checkArmy(reckoning);
    const auto escaped = [](const QStringList& lines) {
        return lines.join(u'\n').toHtmlEscaped().replace(u'\n', "<br>");
    };
    QString html = QString("<h1>%1</h1><p>%2</p><p><b>%3</b><br>%4</p>"
                           "<table width='100%' cellspacing='0' cellpadding='3'>")
                       .arg(escaped({army.name}), escaped({provenanceOf(army)}),
                            escaped({costsText(reckoning), legalityName(check.legality())}),
                            escaped(check.texts()));
    QStringList printed;
    for (const ArmySection& section : sectionsOf(reckoning)) {
        html +=
            QString("<tr bgcolor='#dddddd'><th align='left'>%1</th><th align='right'>%2</th></tr>")
                .arg(escaped({section.title}), amountText(section.points));
        for (const Reckoning::RowIndex unit : section.units) {
            // A rule is spelt out under the first unit that has it.
            QStringList lines = profilesOf(reckoning, unit);
            for (QString& line : lines) {
                constexpr qsizetype longestRepeat = 160;
                if (line.size() > longestRepeat && printed.contains(line))
                    line = line.section(u':', 0, 0);
                else
                    printed.append(line);
            }
            lines.prepend(optionsText(reckoning, unit));
            lines.removeAll(QString());
            html +=
                QString("<tr><td><b>%1</b>%2</td><td align='right'>%3</td></tr>")
                    .arg(escaped({countedName(reckoning, unit)}),
                         lines.isEmpty() ? QString() : "<br><small>" + escaped(lines) + "</small>",
                         amountText(reckoning.points(unit)));
        }
    }
    return html + "</table><p>" + escaped({army.notes}) + "</p>";
}

QList<QVariantList> rosterRows(const Reckoning& reckoning)
{
    const QList<Currency> currencies = reckoning.army().currencies();
    QList<QVariantList> rows{{SheetWords::tr("Force"), SheetWords::tr("Command"),
                              SheetWords::tr("Unit"), SheetWords::tr("Option"),
                              SheetWords::tr("Number")}};
    for (const Currency& currency : currencies)
        rows.first().append(currency.name);
    for (const ArmySection& section : sectionsOf(reckoning)) {
        const auto addRow = [&](Reckoning::RowIndex index, const QString& unit,
                                const QString& option) {
            const Reckoning::Row& row = reckoning.row(index);
            rows.append({reckoning.name(section.force), section.command, unit, option, row.count});
            for (const Currency& currency : currencies)
                rows.last().append(row.each.value(currency.name) * row.count);
        };
        if (section.command.isEmpty() && !reckoning.row(section.force).each.isEmpty())
            addRow(section.force, {}, {});
        for (const Reckoning::RowIndex unit : section.units) {
            for (auto index = unit; index < reckoning.row(unit).end; ++index)
                addRow(index, reckoning.name(unit),
                       index == unit ? QString() : reckoning.name(index));
        }
    }
    return rows;
}

QList<QStringList> comparisonOf(const Reckoning& one, const Reckoning& other)
{
    enum Part { Cost, Totals, Classes, Units };
    QMap<std::pair<Part, QString>, std::array<double, 2>> amounts;
    for (const std::size_t column : {0U, 1U}) {
        const Reckoning& army = column == 0 ? one : other;
        const Costs costs = army.costs();
        for (const auto& [currency, amount] : costs.asKeyValueRange())
            amounts[{Cost, translatedData(currency)}][column] = amount;
        for (const ArmyUnit& unit : unitsOf(army)) {
            amounts[{Totals, SheetWords::tr("Units")}][column] += unit.number;
            amounts[{Totals, SheetWords::tr("Figures")}][column] +=
                1.0 * unit.number * unit.figures;
            if (unit.troopClass) {
                amounts[{Classes, SheetWords::tr("Class: %1")
                                      .arg(troopClassName(*unit.troopClass))}][column] +=
                    unit.number;
            }
            amounts[{Units, unit.name}][column] += unit.number;
        }
    }
    QList<QStringList> rows{{{}, one.army().name, other.army().name, SheetWords::tr("Difference")},
                            {SheetWords::tr("Check"),
                             legalityName(checkArmy(one).legality()),
                             legalityName(checkArmy(other).legality()),
                             {}}};
    for (const auto& [key, pair] : amounts.asKeyValueRange()) {
        const double more = pair[1] - pair[0];
        rows.append(
            {key.second, amountText(pair[0]), amountText(pair[1]),
             more == 0 ? QString() : (more > 0 ? QString("+") : QString()) + amountText(more)});
    }
    return rows;
}

} // namespace model
