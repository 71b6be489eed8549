#pragma once

#include "model/archive/Archive.h"
#include "model/campaigns/View.h"
#include "model/ladders/Ladder.h"

#include <QWidget>

namespace forms {

namespace Ui {
class CampaignShelf;
}

/// The user's campaigns and ladders, and those that he can start.
class CampaignShelf : public QWidget
{
    Q_OBJECT

public:
    explicit CampaignShelf(model::Archive& archive, QWidget* parent = nullptr);
    ~CampaignShelf() override;

signals:
    void campaignWanted(model::RowId id);
    void ladderWanted(model::RowId id);
    void newCampaignWanted(const model::campaign::Plan& plan);
    void newLadderWanted(const model::Ladder& ladder);
    void ownLadderWanted();
    void importWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A row of the list. A heading has nothing to do.
    struct Item
    {
        std::function<void()> show = {};
        std::function<void()> open = {};
        /// Only the user's own can be deleted.
        std::function<void(model::Database&)> remove = {};
    };

    void fill();
    void showChosen();
    void showCampaign(const model::campaign::Plan& plan, const model::campaign::View& view,
                      const QString& title);
    void showLadder(const model::Ladder& ladder);
    void openChosen();
    void removeChosen();

    std::unique_ptr<Ui::CampaignShelf> m_ui;
    model::Archive& m_archive;
    QList<Item> m_items;
};

} // namespace forms
