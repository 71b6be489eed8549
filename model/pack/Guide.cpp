#include "model/pack/Guide.h"

#include "model/scenarios/TerrainFile.h"

#include <QLocale>

namespace model {
namespace {

QString figureText(const Figures& figures, const QString& key, double value)
{
    Figure figure = *std::ranges::find(figures.all(), key, &Figure::key);
    figure.value = value;
    return figure.valueText();
}

} // namespace

QString Guide::nameOf(resolver::Terrain terrain) const
{
    const QString key = terrainKey(terrain);
    if (figures().keysUnder("terrain").contains(key))
        return figures().label(key);
    const QString name = terrainName(terrain);
    return name.left(1).toUpper() + name.mid(1);
}

bool Guide::mayHave(const QString& troop) const
{
    return m_battle.hasSecretUnits()
           || std::ranges::count(m_battle.units(), troop, &PackUnit::troop) > 0;
}

double Guide::number(const QString& key) const
{
    // The rule set has checked the range already.
    constexpr double any = std::numeric_limits<double>::max();
    return figures().number(key, -any, any);
}

QString Guide::figure(const QString& key) const
{
    return figureText(figures(), key, number(key));
}

QString Guide::figure(const PackUnit& unit, const QString& name) const
{
    const QString key = "troops." + unit.troop + u'.' + name;
    return figureText(figures(), key, unit.entry[name].number(number(key)));
}

page::Track Guide::numbers(int first, int last)
{
    constexpr int mostBoxes = 60;
    page::Track track;
    for (int box = first; box <= std::min(last, first + mostBoxes - 1); ++box)
        track.boxes.append(QLocale().toString(box));
    return track;
}

Guide::Tracker Guide::turnTracker() const
{
    return {tr("Turn"), numbers(1, m_battle.design().turns())};
}

QString Guide::tapes(int players)
{
    return tr("%n tape measure(s)", nullptr, players);
}

QString Guide::turnLimit() const
{
    return tr("If both break together, or turn %1 ends first, the army that has lost the smaller "
              "share wins.")
        .arg(m_battle.design().turns());
}

} // namespace model
