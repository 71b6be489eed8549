#include "model/campaigns/StoredForms.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace model::campaign {
namespace {

// Each type is an array of these fields, which serve for writing and reading alike. A reader leaves
// those that are missing as they are, so new ones go at the end.
// clang-format off
auto fieldsOf(Troop& x) { return std::tie(x.name, x.troopClass, x.grade, x.words); }
auto fieldsOf(Unit& x) { return std::tie(x.name, x.troop, x.faction, x.status, x.army, x.worn, x.battles, x.experience); }
auto fieldsOf(FieldArmy& x) { return std::tie(x.name, x.faction, x.at, x.from, x.sheltering, x.generals, x.units); }
auto fieldsOf(Holding& x) { return std::tie(x.owner, x.besieger, x.siege); }
auto fieldsOf(ArmyOrder& x) { return std::tie(x.army, x.kind, x.to); }
auto fieldsOf(Levy& x) { return std::tie(x.recruit, x.at); }
auto fieldsOf(Orders& x) { return std::tie(x.armies, x.levies, x.friends, x.ready); }
auto fieldsOf(Standing& x) { return std::tie(x.treasury, x.prestige, x.out, x.friends, x.successors, x.orders); }
auto fieldsOf(Encounter::Host& x) { return std::tie(x.faction, x.armies, x.generals, x.units); }
auto fieldsOf(Encounter& x) { return std::tie(x.number, x.at, x.sides.first, x.sides.second); }
auto fieldsOf(Position& x) { return std::tie(x.turn, x.stage, x.winner, x.seed, x.battles, x.provinces, x.factions, x.armies, x.units, x.encounters); }
auto fieldsOf(Entry& x) { return std::tie(x.kind, x.knownTo, x.faction, x.other, x.province, x.army, x.units, x.number, x.text); }
auto fieldsOf(Tally& x) { return std::tie(x.provinces, x.strength, x.prestige); }
auto fieldsOf(SeasonRecord& x) { return std::tie(x.tallies, x.chronicle); }
// clang-format on

template <typename T>
QJsonValue toJson(T value)
{
    if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, bool>
                  || std::is_same_v<T, double>) {
        return value;
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (requires { value.size(); }) {
        QJsonArray items;
        for (const auto& item : std::as_const(value))
            items.append(toJson(item));
        return items;
    } else {
        QJsonArray fields;
        std::apply([&](const auto&... field) { (fields.append(toJson(field)), ...); },
                   fieldsOf(value));
        return fields;
    }
}

class StoredReader
{
    Q_DECLARE_TR_FUNCTIONS(StoredForms)

public:
    explicit StoredReader(Place place)
        : m_place(std::move(place))
    {
    }

    template <typename T>
    T readAll(const QByteArray& bytes)
    {
        const QJsonDocument document = QJsonDocument::fromJson(bytes);
        require(document.isArray());
        T value;
        read(document.array(), value);
        return value;
    }

    /// That every id that has been read is one of the position's.
    void requireIdsIn(const Position& position) const
    {
        require(std::get<ProvinceId>(m_highest) < ProvinceId(position.provinces.size())
                && std::get<FactionId>(m_highest) < FactionId(position.factions.size())
                && std::get<ArmyId>(m_highest) < ArmyId(position.armies.size())
                && std::get<UnitId>(m_highest) < UnitId(position.units.size()));
    }

    void require(bool sound) const
    {
        if (!sound)
            throw InputError(m_place,
                             tr("the campaign is damaged. Restore a backup of the archive."));
    }

private:
    template <typename T>
    void read(const QJsonValue& json, T& value)
    {
        if (json.isUndefined())
            return;
        if constexpr (std::is_same_v<T, QString>) {
            value = json.toString();
        } else if constexpr (std::is_same_v<T, bool>) {
            value = json.toBool();
        } else if constexpr (std::is_same_v<T, double>) {
            value = json.toDouble();
        } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
            value = static_cast<T>(json.toInteger());
            if constexpr (requires { T::None; }) {
                require(value >= T::None);
                std::get<T>(m_highest) = std::max(std::get<T>(m_highest), value);
            }
        } else if constexpr (requires { value.size(); }) {
            for (const auto& item : json.toArray())
                read(item, value.emplace_back());
        } else {
            const QJsonArray fields = json.toArray();
            qsizetype index = 0;
            std::apply([&](auto&... field) { (read(fields.at(index++), field), ...); },
                       fieldsOf(value));
        }
    }

    Place m_place;
    std::tuple<ProvinceId, FactionId, ArmyId, UnitId> m_highest{ProvinceId::None, FactionId::None,
                                                                ArmyId::None, UnitId::None};
};

template <typename T>
QByteArray storedBytes(const T& value)
{
    return QJsonDocument(toJson(value).toArray()).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray stored(const Position& position)
{
    return storedBytes(position);
}

Position positionFrom(const QByteArray& bytes, const Plan& plan, const Place& place)
{
    StoredReader reader(place);
    auto position = reader.readAll<Position>(bytes);
    reader.requireIdsIn(position);
    reader.require(position.provinces.size() == plan.provinces.size()
                   && position.factions.size() == plan.factions.size() && position.turn >= 0);
    return position;
}

QByteArray stored(const SeasonRecord& record)
{
    return storedBytes(record);
}

SeasonRecord recordFrom(const QByteArray& bytes, const Position& latest, const Place& place)
{
    StoredReader reader(place);
    auto record = reader.readAll<SeasonRecord>(bytes);
    reader.requireIdsIn(latest);
    reader.require(record.tallies.size() == latest.factions.size());
    return record;
}

} // namespace model::campaign
