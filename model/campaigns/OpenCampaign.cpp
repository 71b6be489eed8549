#include "model/campaigns/OpenCampaign.h"

#include "model/base/Spelling.h"

#include <QScopedValueRollback>

namespace model::campaign {

OpenCampaign::OpenCampaign(Archive& archive, QObject* parent)
    : QObject(parent)
    , m_archive(archive)
{
    connect(&archive, &Archive::changed, this, [this](const Changes& changes) {
        if (!isOpen() || m_saving)
            return;
        try {
            if (changes.everything)
                close();
            else if (changes.rows.value(campaignsTable).contains(m_id))
                open(m_id);
        } catch (const InputError&) {
            // It has been deleted, or opening it again will give the user the cause.
            close();
        }
    });
}

void OpenCampaign::create(const QString& name, const Plan& plan, resolver::Seed seed)
{
    QStringList taken;
    for (const CampaignSummary& other : campaignSummaries(m_archive.database()))
        taken.append(other.name);
    const Campaign started = startCampaign(unusedName(name, taken), plan, seed);
    RowId id = 0;
    m_archive.edit(tr("New Campaign"),
                   [&](Database& database) { id = addCampaign(database, started); });
    open(id);
}

void OpenCampaign::open(RowId id)
{
    m_campaign = loadCampaign(m_archive.database(), id);
    m_id = id;
    emit changed();
}

void OpenCampaign::close()
{
    m_campaign.reset();
    emit closed();
}

void OpenCampaign::edit(const QString& name, const std::function<void(Campaign&)>& change)
{
    Campaign edited = campaign();
    change(edited);
    save(name, edited);
}

void OpenCampaign::editPlan(const QString& name, const std::function<void(Plan&)>& change)
{
    Plan edited = plan();
    change(edited);
    edit(name, [&](Campaign& each) { replan(each, edited); });
}

void OpenCampaign::save(const QString& name, const Campaign& changedCopy)
{
    {
        const QScopedValueRollback saving(m_saving, true);
        m_archive.edit(name, [&](Database& database) {
            saveCampaign(database, m_id, changedCopy, campaign());
        });
    }
    m_campaign = changedCopy;
    emit changed();
}

void OpenCampaign::remove()
{
    m_archive.edit(tr("Delete Campaign"),
                   [&](Database& database) { removeCampaign(database, m_id); });
}

} // namespace model::campaign
