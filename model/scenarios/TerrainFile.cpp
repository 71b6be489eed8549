#include "model/scenarios/TerrainFile.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/scenarios/MeasuredTable.h"
#include "model/scenarios/ScenarioFile.h"

using namespace resolver;

namespace model {
namespace {

constexpr std::array<const char*, terrainCount> terrainWords{
    QT_TRANSLATE_NOOP("Terrain", "open ground"),  QT_TRANSLATE_NOOP("Terrain", "wood"),
    QT_TRANSLATE_NOOP("Terrain", "orchard"),      QT_TRANSLATE_NOOP("Terrain", "hill"),
    QT_TRANSLATE_NOOP("Terrain", "steep hill"),   QT_TRANSLATE_NOOP("Terrain", "depression"),
    QT_TRANSLATE_NOOP("Terrain", "rough"),        QT_TRANSLATE_NOOP("Terrain", "marsh"),
    QT_TRANSLATE_NOOP("Terrain", "field"),        QT_TRANSLATE_NOOP("Terrain", "ford"),
    QT_TRANSLATE_NOOP("Terrain", "water"),        QT_TRANSLATE_NOOP("Terrain", "camp"),
    QT_TRANSLATE_NOOP("Terrain", "wall"),         QT_TRANSLATE_NOOP("Terrain", "hedge"),
    QT_TRANSLATE_NOOP("Terrain", "crest"),        QT_TRANSLATE_NOOP("Terrain", "building"),
    QT_TRANSLATE_NOOP("Terrain", "entrenchment"), QT_TRANSLATE_NOOP("Terrain", "bunker"),
    QT_TRANSLATE_NOOP("Terrain", "road"),         QT_TRANSLATE_NOOP("Terrain", "stubble"),
    QT_TRANSLATE_NOOP("Terrain", "bare orchard"), QT_TRANSLATE_NOOP("Terrain", "smoke"),
};

class ShapeReader
{
    Q_DECLARE_TR_FUNCTIONS(ShapeReader)

public:
    explicit ShapeReader(const MeasuredTable& table)
        : m_table(table)
    {
    }

    /// Refuses keys other than the shape's own and those given.
    Polygon read(const Toml& entry, const QStringList& keys) const
    {
        if (const Toml* outline = entry.find("outline")) {
            entry.allowOnly(keys + QStringList{"outline"});
            return Polygon(points(*outline, 3));
        }
        if (const Toml* line = entry.find("line")) {
            entry.allowOnly(keys + QStringList{"line", "width"});
            const Toml* width = entry.find("width");
            return Polygon::along(points(*line, 2), width ? extent(*width) : millimetres(8));
        }
        if (entry.find("rectangle"))
            return Polygon::of(box(entry, "rectangle", keys));
        if (entry.find("ellipse"))
            return Polygon::ellipseIn(box(entry, "ellipse", keys));
        entry.allowOnly(
            keys + QStringList{"outline", "line", "width", "rectangle", "ellipse", "at", "facing"});
        entry.fail(tr("this terrain has no shape. Give it an outline, a rectangle, an ellipse or "
                      "a line."));
    }

    static void requireWithin(const Toml& list, std::size_t limit)
    {
        if (list.items().size() > limit) {
            list.fail(tr("%1 is over the limit of %2 entries.")
                          .arg(quoted(list.key()), QString::number(limit)));
        }
    }

    static void requireArea(const Toml& entry, const Polygon& shape)
    {
        if (!shape.contains(shape.middle()))
            entry.fail(tr("this terrain covers no ground. List its corners in order round it."));
    }

private:
    Length extent(const Toml& number) const
    {
        return m_table.length(number, millimetres(1), m_table.size().x + m_table.size().y);
    }

    std::vector<Point> points(const Toml& list, std::size_t fewest) const
    {
        requireWithin(list, limits::corners);
        std::vector<Point> points;
        for (const Toml& pair : list.items()) {
            if (const Point point = m_table.point(pair); points.empty() || point != points.back())
                points.push_back(point);
        }
        if (points.size() < fewest) {
            list.fail(tr("%1 needs at least %2 different points.")
                          .arg(quoted(list.key()), QString::number(fewest)));
        }
        return points;
    }

    Box box(const Toml& entry, const QString& key, const QStringList& keys) const
    {
        entry.allowOnly(keys + QStringList{key, "at", "facing"});
        const std::vector<Toml>& size = entry[key].items(2);
        const Toml* facing = entry.find("facing");
        const Pose centre{m_table.point(entry["at"]),
                          Facing(facing ? facing->integer(-360, 360) : 0)};
        return {centre, extent(size[0]), extent(size[1])};
    }

    const MeasuredTable& m_table;
};

} // namespace

QString terrainKey(Terrain terrain)
{
    return asKey(QString::fromLatin1(terrainWords[static_cast<std::size_t>(terrain)]));
}

QString terrainName(Terrain terrain)
{
    return QCoreApplication::translate("Terrain", terrainWords[static_cast<std::size_t>(terrain)]);
}

std::vector<TerrainEntry> readTerrain(const ScenarioFile& file, const MeasuredTable& table,
                                      const QList<Terrain>& kinds, const QStringList& ownKeys)
{
    const Toml* list = file.root().find("terrain");
    if (!list)
        return {};
    ShapeReader::requireWithin(*list, limits::terrainFeatures);

    QStringList kindKeys;
    for (const Terrain kind : kinds)
        kindKeys.append(terrainKey(kind));

    std::vector<TerrainEntry> terrain;
    for (const Toml& entry : list->items()) {
        Polygon shape = ShapeReader(table).read(entry, QStringList{"kind", "name"} + ownKeys);
        ShapeReader::requireArea(entry, shape);
        terrain.push_back({kinds[entry["kind"].oneOf(kindKeys)], std::move(shape),
                           file.nameIfAny(entry), &entry});
    }
    return terrain;
}

} // namespace model
