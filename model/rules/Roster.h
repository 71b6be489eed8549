#pragma once

#include "resolver/core/Ids.h"
#include "resolver/core/Side.h"
#include "resolver/core/TroopClass.h"

#include <QCoreApplication>
#include <QHash>
#include <QMap>

namespace model {

/// Who is in a battle, by name. The resolver knows them only by id.
class Roster
{
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    struct Entry
    {
        resolver::Side side{};
        resolver::TroopClass troopClass{};
        QString name;
        /// A character or two for the map.
        QString label;
        /// How many miniatures it takes.
        int figures = 0;
        /// For one stand of a unit: the unit's name, and the stand's number in it, from 1.
        QString unitName{};
        int stand = 0;

        bool isGeneral() const { return troopClass == resolver::TroopClass::General; }
    };

    Roster() = default;
    explicit Roster(resolver::PerSide<QString> sideNames);

    resolver::PieceId add(Entry entry);
    /// Numbers it among its side's units of that troop: "Infantry 3", unless it has its own name.
    resolver::PieceId addUnit(resolver::Side side, resolver::TroopClass troopClass,
                              const QString& troopName, const QString& ownName, int figures);
    /// The same for a unit whose every stand is a piece of so many figures. Returns the first.
    resolver::PieceId addStands(resolver::Side side, resolver::TroopClass troopClass,
                                const QString& troopName, const QString& ownName, int figures,
                                int stands);
    resolver::PieceId addGeneral(resolver::Side side, const QString& name);
    void setLabel(resolver::PieceId id, const QString& label)
    {
        m_entries[static_cast<qsizetype>(resolver::indexOf(id))].label = label;
    }

    const resolver::PerSide<QString>& sideNames() const { return m_sideNames; }
    const QString& sideName(resolver::Side side) const { return m_sideNames[side]; }
    const QList<Entry>& entries() const { return m_entries; }
    const Entry& operator[](resolver::PieceId id) const
    {
        return m_entries[static_cast<qsizetype>(resolver::indexOf(id))];
    }
    /// With its side, unless it is a general. Empty for no piece.
    QString fullName(resolver::PieceId id) const;
    /// The same, but a stand goes by the name of its unit.
    QString fullUnitName(resolver::PieceId id) const;
    int unitCount(resolver::Side side) const;

    /// Gives a terrain feature or a cell a name of its own, for the map and the log.
    void namePlace(resolver::CellId place, const QString& name) { m_places.insert(place, name); }
    /// Empty if it has none.
    QString placeName(resolver::CellId place) const { return m_places.value(place); }

private:
    QString withSide(resolver::PieceId id, bool wholeUnit) const;

    resolver::PerSide<QString> m_sideNames;
    resolver::PerSide<QHash<QString, int>> m_numbers;
    QList<Entry> m_entries;
    QMap<resolver::CellId, QString> m_places;
};

} // namespace model
