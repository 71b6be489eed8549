#pragma once

#include "model/campaigns/View.h"

// What a faction, or theUmpire, is told. All of it is plain text.
namespace model::campaign {

struct ChronicleLine
{
    int turn = 0;
    QString text;
    Entry::Kind kind{};
    /// Where it happened, or None.
    ProvinceId province = ProvinceId::None;
    /// Battles, conquests, alliances and corrections, as against marches and musters.
    bool headline = false;
};

/// Oldest first, from that turn on.
QList<ChronicleLine> chronicleOf(const Campaign& campaign, FactionId viewer, int fromTurn = 0);
/// All that has befallen one unit or general.
QList<ChronicleLine> historyOf(const Campaign& campaign, UnitId unit);

/// "Heavy foot, veteran, worn".
QString unitText(const Unit& unit);
/// "14 units", or "about 15 units".
QString sizeText(const View::Army& army);
/// "Summer 217 BC: orders", "Rome has won".
QString stateText(const Campaign& campaign);
/// With no name, for a draw.
QString endingText(const QString& winner);

/// To print or mail.
struct Report
{
    struct Section
    {
        QString heading;
        QStringList lines;
    };

    QString title;
    QList<Section> sections;

    QString toText() const;
};

/// The standings, the last season's news, its armies, what its scouts see, and its orders.
Report reportFor(const Campaign& campaign, FactionId viewer);

enum class Plotted : std::uint8_t { Provinces, Strength, Prestige };

struct Series
{
    FactionId faction{};
    /// One for the opening of each season.
    QList<double> values;
};

/// A faction is shown no strength but its own until the campaign is over.
QList<Series> seriesOf(const Campaign& campaign, FactionId viewer, Plotted plotted);

} // namespace model::campaign
