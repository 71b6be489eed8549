#include "forms/campaigns/TheatrePage.h"
#include "ui_TheatrePage.h"

#include "forms/campaigns/EncounterPanel.h"
#include "forms/campaigns/MarchPanel.h"
#include "model/campaigns/Orders.h"
#include "model/campaigns/Reports.h"

using namespace model::campaign;

namespace forms {
namespace {

Atlas::Marches marchesSeen(const Campaign& whole, const View& view)
{
    Atlas::Marches marches;
    const auto add = [&](const View& own) {
        for (const ArmyOrder& order : own.orders.armies) {
            if (order.kind != ArmyOrder::Kind::March)
                continue;
            if (const auto path = pathOf(whole.plan, own, order.army, order.to); !path.isEmpty())
                marches.append(QList{own.army(order.army)->at} + path);
        }
    };
    if (view.stage != Position::Stage::Orders)
        return marches;
    if (view.viewer != theUmpire) {
        add(view);
        return marches;
    }
    for (const FactionId id : whole.plan.factions.ids()) {
        if (!whole.now.factions[id].orders.armies.isEmpty())
            add(viewOf(whole, id));
    }
    return marches;
}

} // namespace

TheatrePage::TheatrePage(CampaignDesk& desk, QWidget* parent)
    : DeskPage(desk, parent)
    , m_ui(std::make_unique<Ui::TheatrePage>())
    , m_encounters(new EncounterPanel(desk))
{
    m_ui->setupUi(this);
    m_marches = new MarchPanel(desk, *m_ui->campaignMap);
    m_ui->panels->addWidget(m_marches);
    m_ui->panels->addWidget(m_encounters);
    m_ui->panels->setFixedWidth(fontMetrics().averageCharWidth() * 52);
    m_ui->news->setFixedHeight(fontMetrics().lineSpacing() * 5);
}

TheatrePage::~TheatrePage() = default;

AtlasView* TheatrePage::map() const
{
    return m_ui->campaignMap;
}

void TheatrePage::refresh()
{
    const View& view = desk().view();
    map()->showMap(desk().plan(), view, marchesSeen(desk().whole(), view));
    m_marches->refresh();
    if (view.encounters.isEmpty()) {
        m_ui->panels->setCurrentWidget(m_marches);
    } else {
        m_encounters->refresh();
        m_ui->panels->setCurrentWidget(m_encounters);
    }
    showNews();
}

/// The latest season first, and its headlines before the rest.
void TheatrePage::showNews()
{
    constexpr qsizetype mostLines = 60;
    const View& view = desk().view();
    QList<ChronicleLine> lines =
        chronicleOf(desk().whole(), view.viewer, std::max(view.turn - 1, 0));
    std::ranges::stable_sort(lines, std::greater(), [](const ChronicleLine& line) {
        return std::pair(line.turn, line.headline);
    });
    QString html;
    int turn = -1;
    for (const ChronicleLine& line : lines.mid(0, mostLines)) {
        if (line.turn != turn)
            html += QString("%1<b>%2</b> — ")
                        .arg(turn < 0 ? QString() : "<br>",
                             seasonName(desk().plan(), line.turn).toHtmlEscaped());
        else if (!line.headline)
            html += "<br>";
        turn = line.turn;
        html += line.text.toHtmlEscaped() + u' ';
    }
    m_ui->news->setHtml(lines.isEmpty() && view.turn == 0 ? desk().plan().briefing.toHtmlEscaped()
                                                          : html);
}

} // namespace forms
