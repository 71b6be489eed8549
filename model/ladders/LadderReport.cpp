#include "model/ladders/LadderReport.h"

#include "model/base/Html.h"
#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"
#include "model/rules/ScoreWords.h"

#include <QLocale>

using namespace resolver;

namespace model {
namespace {

QString unitsText(double units)
{
    return QLocale().toString(std::round(units * 10) / 10);
}

QString rungTitle(const Ladder& ladder, qsizetype rung)
{
    return translatedData(ladder.rungs[rung].scenario.title());
}

} // namespace

QString LadderReport::state(const Ladder& ladder)
{
    if (!ladder.isOver()) {
        return tr("Game %1 of at most %2: %3")
            .arg(QString::number(ladder.games.size() + 1), QString::number(ladder.battles),
                 rungTitle(ladder, ladder.rungOf(ladder.games.size())));
    }
    const std::optional<Side> leader = leaderOf(ladder);
    return leader ? tr("The ladder is over, and goes to %1.").arg(ladder.sides[*leader])
                  : tr("The ladder is over, and is drawn.");
}

QString LadderReport::html(const Ladder& ladder)
{
    return standings(ladder) + games(ladder) + prospects(ladder)
           + tagged("p", ladder.briefing).replace(u'\n', "<br>");
}

QString LadderReport::standings(const Ladder& ladder)
{
    const QStringList headings{tr("Points"),         tr("Won"),       tr("Drawn"), tr("Lost"),
                               tr("Victory points"), tr("Units lost")};
    QString names = tagged("th", {});
    QStringList rows;
    for (const QString& heading : headings)
        rows.append(tagged("td", heading));

    // A column for each side, since six headings abreast are too wide for the page's panel.
    const Side leader = leaderOf(ladder).value_or(Side::First);
    const QLocale locale;
    for (const Side side : {leader, opponent(leader)}) {
        const LadderStanding standing = standingsOf(ladder)[side];
        const QStringList figures{
            locale.toString(standing.points),        locale.toString(standing.won),
            locale.toString(standing.drawn),         locale.toString(standing.lost),
            locale.toString(standing.victoryPoints), unitsText(standing.unitsLost)};
        names += tagged("th", ladder.sides[side]);
        for (qsizetype row = 0; row < rows.size(); ++row)
            rows[row] += tagged("td align=center", figures[row]);
    }
    const QString table = "<tr>" + (QStringList{names} + rows).join("</tr><tr>") + "</tr>";
    return tagged("h3", tr("Standings")) + "<table width=100% cellpadding=1>" + table + "</table>";
}

QString LadderReport::games(const Ladder& ladder)
{
    QString items;
    for (qsizetype game = 0; game < ladder.games.size(); ++game) {
        items += "<li>" + tagged("b", rungTitle(ladder, ladder.rungOf(game))) + "<br>"
                 + ScoreWords::game(ladder.games[game].score, ladder.sides).toHtmlEscaped()
                 + "</li>";
    }
    return items.isEmpty() ? items : tagged("h3", tr("Games")) + "<ol>" + items + "</ol>";
}

QString LadderReport::prospects(const Ladder& ladder)
{
    if (ladder.isOver())
        return {};
    QStringList lines;
    for (const Side side : bothSides) {
        const Shortfall shortfall = ladder.shortfall(side);
        QStringList lacking;
        for (const auto& [troopClass, units] : shortfall.asKeyValueRange())
            lacking.append(tr("%1 × %2").arg(unitsText(units), troopClassName(troopClass)));
        lines.append(lacking.isEmpty()
                         ? tr("%1: at full strength.").arg(ladder.sides[side])
                         : tr("%1: short of %2.")
                               .arg(ladder.sides[side], QLocale().createSeparatedList(lacking)));
    }
    const Ladder::Rung& rung = ladder.rungs[ladder.rungOf(ladder.games.size())];
    const auto sequel = [&](qsizetype next) {
        const bool ends = next >= ladder.rungs.size() || ladder.games.size() + 1 >= ladder.battles;
        return ends ? tr("the ladder ends") : rungTitle(ladder, next);
    };
    for (const Side side : bothSides)
        lines.append(
            tr("After a win for %1: %2.").arg(ladder.sides[side], sequel(rung.afterWin[side])));
    lines.append(tr("After a draw: %1.").arg(sequel(rung.afterDraw)));
    return tagged("h3", tr("The next game"))
           + tagged("p", lines.join(u'\n')).replace(u'\n', "<br>");
}

} // namespace model
