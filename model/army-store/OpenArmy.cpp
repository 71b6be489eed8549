#include "model/army-store/OpenArmy.h"

namespace model {

OpenArmy::OpenArmy(Archive& archive, QObject* parent)
    : QObject(parent)
    , m_archive(archive)
{
    connect(&archive, &Archive::changed, this, [this](const Changes& changes) {
        if (!isOpen() || !(changes.touches("armies") || changes.touches("lists")))
            return;
        try {
            changes.everything ? close() : open(m_id);
        } catch (const InputError&) {
            // It has been deleted, or opening it again will give the user the cause.
            close();
        }
    });
}

void OpenArmy::open(RowId id)
{
    Army army = m_store.army(m_archive.database(), id);
    m_id = id;
    m_check = checkArmy(m_reckoning.emplace(std::move(army)));
    emit changed();
}

void OpenArmy::close()
{
    m_reckoning.reset();
    emit closed();
}

SharedList OpenArmy::newerEdition()
{
    for (const Force& force : army().forces) {
        if (SharedList newer = m_store.newerEdition(m_archive.database(), force.list))
            return newer;
    }
    return nullptr;
}

void OpenArmy::edit(const QString& name, const std::function<void(Army&)>& change)
{
    Army edited = army();
    change(edited);
    m_archive.edit(name, [&](Database& database) { m_store.saveArmy(database, m_id, edited); });
}

} // namespace model
