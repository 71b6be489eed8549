#pragma once

#include "model/archive/Archive.h"
#include "model/campaigns/CampaignStore.h"

namespace model::campaign {

/// The campaign that is being played or edited. It follows the archive, so an undo shows like any
/// other change. Every operation is a function of a Campaign, passed to `edit`:
///
///     open.edit(tr("Give Orders"), [&](Campaign& each) { giveOrders(each, rome, orders); });
///
/// For one that may last, as battles can, change a copy on a worker and `save` that.
class OpenCampaign : public QObject
{
    Q_OBJECT

public:
    explicit OpenCampaign(Archive& archive, QObject* parent = nullptr);

    Archive& archive() const { return m_archive; }

    // All that follow throw InputError.

    /// Adds it to the archive and opens it. A name that is taken gets a number after it.
    void create(const QString& name, const Plan& plan, resolver::Seed seed);
    void open(RowId id);
    void close();
    bool isOpen() const { return m_campaign.has_value(); }

    // These need a campaign to be open.
    RowId id() const { return m_id; }
    const Campaign& campaign() const { return *m_campaign; }
    const Plan& plan() const { return m_campaign->plan; }

    // Each is saved at once, as one transaction and one step to undo, under that name.
    void edit(const QString& name, const std::function<void(Campaign&)>& change);
    void editPlan(const QString& name, const std::function<void(Plan&)>& change);
    void save(const QString& name, const Campaign& changedCopy);
    /// Deletes it from the archive, and so closes it.
    void remove();

signals:
    void changed();
    void closed();

private:
    Archive& m_archive;
    RowId m_id = 0;
    std::optional<Campaign> m_campaign;
    /// What the archive is about to announce is known already.
    bool m_saving = false;
};

} // namespace model::campaign
