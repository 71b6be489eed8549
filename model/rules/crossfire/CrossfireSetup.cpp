#include "model/rules/crossfire/CrossfireSetup.h"

#include "model/base/Spelling.h"
#include "model/rules/crossfire/CrossfireFigures.h"
#include "model/scenarios/MeasuredTable.h"
#include "model/scenarios/TerrainFile.h"

using namespace resolver;

namespace model::crossfire {
namespace {

namespace rules = resolver::crossfire;
using Listing = Roster::Entry;

class SetupReader
{
    Q_DECLARE_TR_FUNCTIONS(Crossfire)

public:
    SetupReader(const ScenarioFile& file, const Figures& figures, Roster& roster)
        : m_file(file)
        , m_figures(figures)
        , m_roster(roster)
        , m_table(file, roster, inches(1),
                  file.units(Side::First).size() + file.units(Side::Second).size())
        , m_troopKeys(figures.keysUnder("troops"))
        , m_setup{.figures = readFigures(figures), .first = file.first()}
    {
    }

    rules::Setup read()
    {
        constexpr double mostHours = 48;
        const Toml& root = m_file.root();
        if (const Toml* defender = root.find("defender"))
            m_setup.defender = m_file.sideNamed(*defender);
        const Toml* hours = root.find("hours");
        m_setup.minutes = qRound(60
                                 * (hours ? hours->number(0.5, mostHours)
                                          : m_figures.number("victory.hours", 0.5, mostHours)));
        readGround();
        for (const Side side : bothSides)
            readForce(side);
        return m_setup;
    }

private:
    void readGround()
    {
        const bool inSeason = m_file.root().flagAt("in-season", true);
        std::vector<rules::Feature> features;
        for (TerrainEntry& read :
             readTerrain(m_file, m_table, terrainKinds(), {"objective", "in-season"})) {
            rules::Feature feature =
                readFeature(m_figures, read.kind, read.entry->flagAt("in-season", inSeason));
            feature.shape = std::move(read.shape);
            feature.objective = read.entry->flagAt("objective");
            if (feature.objective && !feature.isArea()) {
                read.entry->fail(tr("a %1 cannot be an objective, since no stand is ever in it.")
                                     .arg(terrainName(read.kind)));
            }
            if (!read.name.isEmpty())
                m_roster.namePlace(rules::cellAt(features.size()), read.name);
            features.push_back(std::move(feature));
        }
        m_setup.ground = {m_table.size(), std::move(features), m_setup.figures.standWidth};
    }

    void readForce(Side side)
    {
        const Toml& table = m_file.side(side);
        m_platoons.clear();
        m_numbers.clear();
        int fighting = 0;
        bool commanded = false;
        for (const Toml& entry : m_file.units(side)) {
            readStand(entry, side);
            fighting += m_setup.stands.back().troop.fights() ? 1 : 0;
            commanded |= m_setup.stands.back().troop.role == rules::Role::Commander;
        }
        if (fighting == 0)
            table["units"].fail(tr("a side needs a squad, a machine gun or a mortar."));

        rules::Force& force = m_setup.forces[side];
        force.facing = Facing(table.integerAt("facing", -360, 360, side == Side::First ? 180 : 0));
        if (const Toml* nation = table.find("nation")) {
            const QStringList nations = m_figures.keysUnder("nations");
            force.needsCommander =
                m_figures.flag("nations." + nations[nation->oneOf(nations)] + ".needs-commander");
            if (force.needsCommander && !commanded) {
                nation->fail(tr("this nation's squads cannot move without a commander. Add a "
                                "platoon-commander to the side's units."));
            }
        }
        const Toml* breaksAt = table.find("breaks-at");
        force.breakPoint =
            breaksAt ? breaksAt->integer(1, fighting)
                     : (fighting * m_figures.integer("victory.break-percent", 1, 100) + 99) / 100;
    }

    void readStand(const Toml& entry, Side side)
    {
        const QString& key = m_troopKeys[entry["troop"].oneOf(m_troopKeys)];
        rules::StandSetup stand{side, m_figures.troopClass("troops." + key),
                                readTroop(m_figures, key)};
        QStringList keys{"troop", "at", "facing", "name", "quality", "hidden"};
        if (key != "company-commander")
            keys.append("platoon");
        if (stand.troop.role == rules::Role::Commander) {
            keys.append("rating");
            const Toml* rating = entry.find("rating");
            stand.rating = rating ? rating->integer(0, bestRating) : usualRating(m_figures, key);
        }
        entry.allowOnly(keys);

        const Toml* quality = entry.find("quality");
        if (!quality)
            quality = m_file.side(side).find("quality");
        stand.quality = readQuality(
            m_figures, quality ? static_cast<rules::Training>(quality->oneOf(qualityKeys()))
                               : rules::Training::Regular);
        const QString platoon = platoonOf(entry);
        if (!platoon.isEmpty()) {
            if (!m_platoons.contains(platoon))
                m_platoons.append(platoon);
            stand.platoon = static_cast<rules::Platoon>(m_platoons.indexOf(platoon) + 1);
        }
        stand.pose = m_table.pose(entry, side);
        stand.hidden = entry.flagAt("hidden");
        m_setup.stands.push_back(stand);

        const PieceId id = m_roster.add(rosterEntry(entry, stand, key, platoon));
        const Length width = m_setup.widthOf(id);
        m_table.place(entry, id, Box({stand.pose.at}, width, width));
        if (stand.hidden && m_setup.ground.footingAt(stand.pose.at).feature == CellId::None) {
            entry.fail(tr("%1 cannot hide in the open. Put its centre in a terrain feature.")
                           .arg(m_roster.fullName(id)));
        }
    }

    static QString platoonOf(const Toml& entry)
    {
        constexpr int longestName = 4;
        const Toml* platoon = entry.find("platoon");
        if (!platoon)
            return {};
        QString name = platoon->isText() ? platoon->text().toUpper()
                                         : QString::number(platoon->integer(1, 999));
        if (name.isEmpty() || name.size() > longestName) {
            platoon->fail(
                tr("a platoon is known by a number, or by up to %1 letters such as \"A\".")
                    .arg(longestName));
        }
        return name;
    }

    /// Stands are numbered within their platoons, as in "Rifle squad A2".
    Listing rosterEntry(const Toml& entry, const rules::StandSetup& stand, const QString& key,
                        const QString& platoon)
    {
        Listing listed{stand.side, stand.troopClass, {}, {}};
        const QString troop = m_figures.label(key);
        if (stand.troop.fights()) {
            const bool endsInDigit = !platoon.isEmpty() && platoon.back().isDigit();
            listed.label =
                (endsInDigit ? platoon + u'.' : platoon) + QString::number(++m_numbers[platoon]);
            listed.name = troop + u' ' + listed.label;
            listed.figures = m_figures.integer("basing.figures-a-stand", 1, 100);
        } else {
            const bool observes = stand.troop.role == rules::Role::Observer;
            //: On the map: a forward observer, and a company commander.
            listed.label = observes ? tr("FO") : platoon.isEmpty() ? tr("HQ") : platoon;
            QString title = (troop + u' ' + platoon).trimmed();
            if (const int number = ++m_numbers[title]; number > 1)
                title += u' ' + QString::number(number);
            //: A commander or an observer, and his side.
            listed.name = tr("%1 (%2)").arg(title, m_roster.sideName(stand.side));
            listed.figures = 1;
        }
        if (entry.find("name"))
            listed.name = m_file.name(entry);
        return listed;
    }

    const ScenarioFile& m_file;
    const Figures& m_figures;
    Roster& m_roster;
    MeasuredTable m_table;
    const QStringList m_troopKeys;
    rules::Setup m_setup;
    /// Of the side being read.
    QStringList m_platoons;
    QHash<QString, int> m_numbers;
};

} // namespace

QList<Terrain> terrainKinds()
{
    using enum Terrain;
    return {Wood,  Orchard, Field,    Rough,        Hill,   Crest, Depression,
            Hedge, Wall,    Building, Entrenchment, Bunker, Road};
}

rules::Setup readSetup(const ScenarioFile& file, const Figures& figures, Roster& roster)
{
    file.allowOnly({"table", "terrain", "defender", "hours", "in-season"},
                   {"facing", "nation", "quality", "breaks-at"});
    return SetupReader(file, figures, roster).read();
}

} // namespace model::crossfire
