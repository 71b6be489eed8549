#pragma once

#include "model/archive/Archive.h"
#include "model/army-store/ArmyStore.h"

namespace model {

/// The army that is being built. It follows the archive, so an undo shows like any other change.
class OpenArmy : public QObject
{
    Q_OBJECT

public:
    explicit OpenArmy(Archive& archive, QObject* parent = nullptr);

    Archive& archive() const { return m_archive; }
    ArmyStore& store() { return m_store; }

    /// Throws InputError.
    void open(RowId id);
    void close();
    bool isOpen() const { return m_reckoning.has_value(); }

    // These need an army to be open.
    RowId id() const { return m_id; }
    const Army& army() const { return m_reckoning->army(); }
    const Reckoning& reckoning() const { return *m_reckoning; }
    const ArmyCheck& check() const { return m_check; }
    /// The present edition of a list that has changed since the army was built on it, or null.
    SharedList newerEdition();

    /// Saves the change at once, as one step to undo. Throws InputError.
    void edit(const QString& name, const std::function<void(Army&)>& change);

signals:
    void changed();
    void closed();

private:
    Archive& m_archive;
    ArmyStore m_store;
    RowId m_id = 0;
    std::optional<Reckoning> m_reckoning;
    ArmyCheck m_check;
};

} // namespace model
