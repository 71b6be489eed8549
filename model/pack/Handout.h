#pragma once

#include "model/rules/Roster.h"
#include "resolver/core/Board.h"

#include <QSizeF>

#include <variant>

/// What goes on paper, before it is laid out. All text is plain, and all sizes are millimetres.
namespace model::page {

struct Heading
{
    QString text;
};

struct Text
{
    /// The last three are for a sign, and are centred.
    enum class Style : std::uint8_t { Body, Strong, Story, Note, Banner, Subtitle, Blurb };

    QString text;
    Style style = Style::Body;
};

struct List
{
    enum class Bullet : std::uint8_t { Dot, Number, Box };

    QStringList items;
    Bullet bullet = Bullet::Dot;
};

struct Cell
{
    QString text = {};
    /// To tick. They come before the text.
    int boxes = 0;
    bool stressed = false;
};

using Row = QList<Cell>;

inline Row rowOf(const QStringList& texts)
{
    Row row;
    for (const QString& text : texts)
        row.append({text});
    return row;
}

struct Grid
{
    /// It may have none.
    QStringList headings;
    QList<Row> rows = {};
    /// The columns after so many are centred. By default none is.
    qsizetype textColumns = std::numeric_limits<qsizetype>::max();
    /// The column that takes any room to spare; by default they share it.
    std::optional<qsizetype> wideColumn = {};
    /// Its cells are ruled all round, and tall enough to write in.
    bool isForm = false;
    /// The room to write in that its last column must have.
    double blankWidth = 0;
    /// Headings across the whole grid, by the row that each comes before.
    QMap<qsizetype, QString> sections = {};

    void startSection(const QString& heading) { sections.insert(rows.size(), heading); }
};

struct Map
{
    struct Tick
    {
        resolver::Length at;
        QString text;
    };

    resolver::Board board;
    Roster roster;
    double mostHeight = 0;
    /// The pieces that are ringed.
    QList<resolver::PieceId> own = {};
    /// Measures along the top and the left edge.
    QList<Tick> ticks = {};
    /// What the rules call each kind of ground that is on it.
    QMap<resolver::Terrain, QString> terrainNames = {};
};

/// Boxes along which a coin is moved.
struct Track
{
    QStringList boxes;
    double boxWidth = 18;
};

/// Things to cut out, which keep their size whatever else must shrink.
struct Cutouts
{
    enum class Kind : std::uint8_t { Label, Counter };

    struct Item
    {
        /// A label grows deeper if its words need it.
        QSizeF size;
        resolver::Side side{};
        resolver::TroopClass troopClass{};
        /// As on the map.
        QString code;
        QString name;
        QString detail = {};
        int figures = 0;
    };

    Kind kind{};
    QList<Item> items = {};
};

/// A line of a known length, by which to check the printer.
struct Gauge
{
    static constexpr int length = 100;
};

using Block = std::variant<Heading, Text, List, Grid, Map, Track, Cutouts, Gauge>;

/// Blocks that flow down one column and on into the next.
struct Band
{
    QList<Block> blocks;
    int columns = 1;
};

} // namespace model::page

namespace model {

/// One thing to hand over or pin up. It starts on a fresh page, and is set smaller if that will
/// keep it to one.
struct Handout
{
    enum class Format : std::uint8_t {
        Upright,
        Enlarged, ///< Upright, and set larger than usual if there is room.
        Wide,
        Sign,
    };

    QString title;
    /// Who may read it.
    QString readers = {};
    QList<page::Band> bands = {};
    Format format = Format::Upright;
    /// Whose colours it bears.
    std::optional<resolver::Side> side = {};

    void add(const QList<page::Block>& blocks, int columns = 1) { bands.append({blocks, columns}); }
};

} // namespace model
