#include "forms/ladders/LadderPage.h"
#include "ui_LadderPage.h"

#include "forms/pack/PackDialog.h"
#include "forms/print/HtmlPages.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "forms/shell/Theme.h"
#include "model/base/Files.h"
#include "model/battles/Fight.h"
#include "model/ladders/LadderFile.h"
#include "model/ladders/LadderReport.h"
#include "model/rules/ScoreWords.h"

using namespace model;

namespace forms {

LadderPage::LadderPage(Archive& archive, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::LadderPage>())
    , m_archive(archive)
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->ladderTitle, 1.15);
    styleAsHeading(m_ui->rungTitle, 1.05);
    m_ui->ladderBackButton->setIcon(icon("back"));
    m_ui->takeBackButton->setIcon(icon("undo"));
    m_ui->printLadderButton->setIcon(icon("print"));
    m_ui->exportLadderButton->setIcon(icon("export"));

    connect(&archive, &Archive::changed, this, [this](const Changes& changes) {
        if (changes.everything)
            m_id = 0;
        if (m_ladder && changes.touches(LadderFile::table) && !open(m_id))
            emit backWanted();
    });
    connect(m_ui->ladderBackButton, &QPushButton::clicked, this, &LadderPage::backWanted);
    connect(m_ui->exportLadderButton, &QPushButton::clicked, this, &LadderPage::exportLadder);
    connect(m_ui->printLadderButton, &QPushButton::clicked, this,
            [this] { printHtml(this, printedPage()); });
    connect(m_ui->takeBackButton, &QPushButton::clicked, this, [this] {
        change(tr("Take Back Game"),
               [](Ladder& ladder, const std::stop_token&) { ladder.games.removeLast(); });
    });
    connect(m_ui->rungChoices, &BattleChoices::playWanted, this,
            [this](const Scenario& scenario, const resolver::Players& players) {
                emit battleWanted(scenario, m_ladder->nextSeed(), players);
            });
    connect(m_ui->rungChoices, &BattleChoices::packWanted, this,
            [this](const Scenario& scenario) { PackDialog(m_archive, scenario, {}, this).exec(); });
    connect(m_ui->rungChoices, &BattleChoices::resolveWanted, this, [this] {
        change(tr("Resolve Game"),
               [](Ladder& ladder, const std::stop_token& stop) { ladder.resolve(stop); });
    });
    connect(m_ui->rungChoices, &BattleChoices::resultEntered, this,
            [this](const ScoreSheet& sheet) {
                change(tr("Record Game"), [&](Ladder& ladder, const std::stop_token&) {
                    ladder.record(sheet.states, sheet.score());
                });
            });
}

LadderPage::~LadderPage() = default;

bool LadderPage::open(RowId id)
{
    m_id = id;
    m_ladder.reset();
    attempt(this, [&] { m_ladder = LadderFile::open(m_archive.database(), id); });
    if (m_ladder)
        showLadder();
    return m_ladder.has_value();
}

void LadderPage::showLadder()
{
    m_ui->ladderTitle->setText(m_ladder->title);
    m_ui->rungTitle->setText(LadderReport::state(*m_ladder));
    m_ui->standings->setHtml(LadderReport::html(*m_ladder));
    m_ui->takeBackButton->setEnabled(!m_ladder->games.isEmpty());
    const bool isShown = attempt(this, [&] {
        Ladder shown = *m_ladder;
        if (shown.isOver())
            shown.games.removeLast();
        const Scenario scenario = shown.nextBattle();
        m_ui->rungPreview->showScenario(scenario);
        m_ui->rungChoices->offer(scenario);
    });
    m_ui->rungChoices->setVisible(isShown && !m_ladder->isOver());
}

bool LadderPage::change(const QString& name,
                        const std::function<void(Ladder&, const std::stop_token&)>& work)
{
    Ladder copy = *m_ladder;
    return runInBackground(this, name, [&](const std::stop_token& stop) { work(copy, stop); })
           && attempt(this, [&] {
                  m_archive.edit(
                      name, [&](Database& database) { LadderFile::save(database, m_id, copy); });
              });
}

QString LadderPage::take(const Fight& fight)
{
    bool isAwaited = false;
    attempt(this, [&] { isAwaited = m_ladder && m_ladder->awaits(fight); });
    if (!isAwaited || !change(tr("Record Game"), [&](Ladder& ladder, const std::stop_token&) {
            ladder.record(fight);
        }))
        return {};
    return ScoreWords::game(*fight.result()->score, fight.roster().sideNames());
}

QString LadderPage::printedPage() const
{
    return QString("<h2>%1</h2><p>%2</p>%3")
        .arg(m_ladder->title.toHtmlEscaped(), LadderReport::state(*m_ladder).toHtmlEscaped(),
             LadderReport::html(*m_ladder));
}

void LadderPage::exportLadder()
{
    const QString path = askSavePath(this, tr("Export the Ladder"), m_ladder->title,
                                     {{tr("Ladders"), "toml"}, {tr("Standings as PDF"), "pdf"}});
    if (path.isEmpty())
        return;
    attempt(this, [&] {
        writeFile(path, path.endsWith(".pdf", Qt::CaseInsensitive)
                            ? htmlAsPdf(m_ladder->title, printedPage())
                            : LadderFile::write(*m_ladder).toUtf8());
    });
}

} // namespace forms
