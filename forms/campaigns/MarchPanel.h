#pragma once

#include "forms/campaigns/CampaignDesk.h"

#include <QWidget>

namespace forms {

class AtlasView;
namespace Ui {
class MarchPanel;
}

/// The viewer's armies and their orders, which are given here or on the map.
class MarchPanel : public QWidget
{
    Q_OBJECT

public:
    MarchPanel(CampaignDesk& desk, AtlasView& map, QWidget* parent = nullptr);
    ~MarchPanel() override;

    void refresh();

private:
    const campaign::View::Army* chosen() const;
    QString advice() const;
    QString orderOf(const campaign::View::Army& army) const;
    void showArmy();
    void offerOrders(const campaign::View::Army& army);

    void pickArmy(campaign::ArmyId army);
    void pickProvince(campaign::ProvinceId province);
    void takeUp();
    void putDown();
    void give(const campaign::ArmyOrder& order);
    void march(campaign::ArmyId army, campaign::ProvinceId to);
    void regroupChosen();

    std::unique_ptr<Ui::MarchPanel> m_ui;
    CampaignDesk& m_desk;
    AtlasView& m_map;
    // One for each row of the list of armies, of the list of units, and of the box of orders.
    QList<campaign::ArmyId> m_armies;
    QList<campaign::UnitId> m_units;
    QList<campaign::ArmyOrder> m_offers;
    /// The next province that is picked is where the chosen army marches.
    bool m_isInHand = false;
};

} // namespace forms
