#pragma once

#include <QList>

namespace model::campaign {

// Each is a place in its list. Armies and units are never taken out of theirs, so that the
// chronicle can always name them.
enum class ProvinceId : int { None = -1 };
enum class FactionId : int { None = -1 };
enum class ArmyId : int { None = -1 };
/// A unit or a general.
enum class UnitId : int { None = -1 };

/// A list that is indexed by one kind of id.
template <typename Id, typename T>
class ById : public QList<T>
{
public:
    using QList<T>::QList;

    T& operator[](Id id) { return QList<T>::operator[](static_cast<qsizetype>(id)); }
    const T& operator[](Id id) const { return this->at(static_cast<qsizetype>(id)); }
    bool has(Id id) const { return id > Id::None && static_cast<qsizetype>(id) < this->size(); }

    Id add(const T& item)
    {
        this->append(item);
        return static_cast<Id>(this->size() - 1);
    }
    QList<Id> ids() const
    {
        QList<Id> all;
        all.reserve(this->size());
        for (int index = 0; index < this->size(); ++index)
            all.append(static_cast<Id>(index));
        return all;
    }
};

} // namespace model::campaign
