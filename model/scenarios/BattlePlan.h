#pragma once

#include "resolver/core/Board.h"

#include <QPointF>
#include <QStringList>

// A battle in no rule set's terms. Places are shares of the table's width and depth, from 0 to 1.
namespace model {

enum class TroopGrade : std::uint8_t { Levy, Average, Veteran };

/// One side's army.
struct LineUp
{
    struct Piece
    {
        /// Empty for a unit that goes by its troop and number.
        QString name;
        resolver::TroopClass troopClass{};
        TroopGrade grade = TroopGrade::Average;
        /// Rule sets' own words for it, best first.
        QStringList troops = {};
        /// For a general: the place among `units` of the one that he joins, or -1 for any.
        qsizetype with = -1;
        QString command = {};
        /// A smaller body that the rules know, such as a platoon.
        QString group = {};

        /// Its centre. Without one it is drawn up with the rest of the army.
        std::optional<QPointF> at = {};
        resolver::Facing facing = {};
        /// The turn on which it comes on, if it is not there at the start.
        int arrives = 0;
        bool ambush = false;
        /// The share of its usual bases, blocks or stands that it starts with, up to 1.
        double strength = 1;
    };

    struct Command
    {
        QString name;
        QString briefing = {};
    };

    QString name;
    QList<Piece> units;
    QList<Piece> generals;
    /// Any others that its pieces name are added.
    QList<Command> commands;
    QString briefing;
    QString nation = {};
};

using LineUps = resolver::PerSide<LineUp>;

struct BattlePlan
{
    struct Feature
    {
        resolver::Terrain kind{};
        QList<QPointF> outline;
        QString name = {};
    };

    struct Objective
    {
        QString name;
        QPointF at;
        /// As a share of the table's width.
        double radius = 0;
        int points = 0;
    };

    QString title;
    QString briefing;
    QString secrets;
    QString sources;
    LineUps sides;
    std::optional<resolver::Side> first;
    /// The table's width, counted in units standing side by side; 0 for one that suits the armies.
    double frontages = 0;
    QList<Feature> terrain;
    QList<Objective> objectives;
};

} // namespace model
