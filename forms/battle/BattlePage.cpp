#include "forms/battle/BattlePage.h"
#include "ui_BattlePage.h"

#include "forms/battle/HindsightDialog.h"
#include "forms/battle/MapOrders.h"
#include "forms/map/MapStyle.h"
#include "forms/shell/Background.h"
#include "forms/shell/Theme.h"
#include "model/rules/Wording.h"

#include <QScopedValueRollback>

using namespace resolver;
using namespace std::chrono_literals;

namespace forms {

BattlePage::BattlePage(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::BattlePage>())
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->captionLabel, 1.1);
    m_ui->splitter->setStretchFactor(0, 1);
    m_ui->splitter->setSizes({800, 330});
    m_orders = new MapOrders(m_ui->map);
    m_ui->map->setDescriber([this](const Piece& piece) { return describe(piece); });
    m_ticker.setSingleShot(true);
    connect(&m_ticker, &QTimer::timeout, this, &BattlePage::playStep);
    connectPanels();
}

BattlePage::~BattlePage() = default;

void BattlePage::connectPanels()
{
    const auto choose = [this](Action action) {
        answer([&](Playthrough& play) { play.answer(action); });
    };
    m_ui->ordersPanel->follow(m_orders);
    connect(m_orders, &MapOrders::chosen, this, choose);
    connect(m_ui->ordersPanel, &OrdersPanel::chosen, this, choose);
    connect(m_ui->ordersPanel, &OrdersPanel::delegated, this,
            [this] { answer(&Playthrough::delegatePhase); });
    connect(m_ui->ordersPanel, &OrdersPanel::hintWanted, this, &BattlePage::showHint);
    connect(m_ui->dicePanel, &DicePanel::rolled, this,
            [this](const Roll& roll) { answer([&](Playthrough& play) { play.answer(roll); }); });
    connect(m_ui->dicePanel, &DicePanel::delegated, this,
            [this] { answer(&Playthrough::rollForPerson); });
    connect(m_ui->hand, &HandView::chosen, this, choose);
    connect(m_ui->drawPanel, &DrawPanel::drawn, this,
            [this](CardId card) { answer([&](Playthrough& play) { play.answer(card); }); });
    connect(m_ui->drawPanel, &DrawPanel::delegated, this,
            [this] { answer(&Playthrough::rollForPerson); });
    connect(m_ui->revealButton, &QPushButton::clicked, this, [this] {
        m_fight->reveal();
        showPresent();
    });

    for (const Side side : bothSides) {
        connect(strip(side), &SideStrip::commanderChanged, this, [this, side] {
            Players players = m_fight->play().players();
            players.commanders[side] = strip(side)->commander();
            changePlayers(players);
        });
    }

    connect(m_ui->timeline, &QSlider::valueChanged, this, [this](int frame) {
        setPlaying(false);
        showFrame(frame);
    });
    connect(m_ui->presentButton, &QPushButton::clicked, this, [this] { showPresent(); });
    connect(m_ui->log, &LogView::picked, this, &BattlePage::showLogLine);
}

MapView* BattlePage::map() const
{
    return m_ui->map;
}

QToolBar* BattlePage::toolBar() const
{
    return m_ui->toolBar;
}

SideStrip* BattlePage::strip(Side side) const
{
    return side == Side::First ? m_ui->firstSide : m_ui->secondSide;
}

void BattlePage::showStory(std::unique_ptr<model::Story> story)
{
    setPlaying(false);
    m_orders->stopAsking();
    m_story = std::move(story);
    m_fight = dynamic_cast<model::Fight*>(m_story.get());
    for (const Side side : bothSides) {
        strip(side)->showSide(side, m_story->roster().sideName(side));
        strip(side)->setCommanderShown(m_fight != nullptr);
    }
    if (m_fight)
        m_ui->ordersPanel->setScenario(m_fight->scenario());
    m_ui->hand->setCards(m_fight ? m_fight->scenario().rules->cards(m_fight->scenario().figures)
                                 : QList<model::RuleSet::CardWords>());
    m_ui->map->begin(m_story->roster(), m_story->lastFrame());
    showPresent();
    if (m_fight && m_fight->play().players().anyPerson()) {
        step();
        setPlaying(true);
    }
}

bool BattlePage::canPlayOn() const
{
    return m_fight && !m_fight->result() && !m_fight->play().waiting();
}

bool BattlePage::hasCards() const
{
    return !m_ui->hand->isHidden();
}

void BattlePage::setPlaying(bool playing)
{
    const bool was = std::exchange(m_playing, playing && canPlayOn());
    const bool interrupted = !m_playing && isThinking();
    if (!m_playing) {
        m_ticker.stop();
        m_thinker.stop();
    } else if (!isThinking()) {
        m_ticker.start(m_pace);
    }
    if (was != m_playing || interrupted) {
        showPanel(m_ui->timeline->value() == m_ui->timeline->maximum());
        emit changed();
    }
}

void BattlePage::playStep()
{
    edit([this] { m_fight->stepUntilThought(); }, m_pace);
    if (m_fight->play().needsThought()) {
        m_thinker.start(m_fight->play().deliberation(), [this](const Advice& advice) {
            m_fight->change([&](Playthrough& play) { play.follow(advice); });
            playStep();
        });
        showPanel(true);
        return;
    }
    setPlaying(m_playing);
    // A fight takes longer to follow than a move.
    const std::vector<Event>& events = m_fight->play().events();
    if (m_playing && !events.empty() && events.back().cue != Cue::Move)
        m_ticker.start(m_pace * 5 / 2);
}

void BattlePage::edit(const std::function<void()>& change, std::chrono::milliseconds glide)
{
    m_thinker.stop();
    m_orders->stopAsking();
    change();
    showPresent(glide);
    emit edited();
}

void BattlePage::editInBackground(const std::function<void(const std::stop_token&)>& change)
{
    setPlaying(false);
    edit(
        [&] {
            const QScopedValueRollback lending(m_fightIsLent, true);
            runInBackground(this, tr("Fighting…"), change);
        },
        m_pace * 2);
}

void BattlePage::answer(const std::function<void(Playthrough&)>& reply)
{
    edit(
        [&] {
            m_fight->change(reply);
            if (canPlayOn())
                m_fight->stepUntilThought();
        },
        120ms);
    setPlaying(true);
}

void BattlePage::changePlayers(const Players& players)
{
    const bool carryOn = m_playing || m_fight->play().waiting() || players.anyPerson();
    edit([&] { m_fight->change([&](Playthrough& play) { play.setPlayers(players); }); });
    setPlaying(carryOn);
}

void BattlePage::setRealDice(bool realDice)
{
    Players players = m_fight->play().players();
    players.realDice = realDice;
    changePlayers(players);
}

void BattlePage::setRealCards(bool realCards)
{
    Players players = m_fight->play().players();
    players.realCards = realCards;
    changePlayers(players);
}

void BattlePage::step()
{
    setPlaying(false);
    playStep();
}

void BattlePage::finishPhase()
{
    editInBackground([this](const std::stop_token& stop) {
        if (m_fight->play().question())
            m_fight->change(&Playthrough::delegatePhase);
        m_fight->finishPhase(stop);
    });
    setPlaying(m_fight->play().players().anyPerson());
}

void BattlePage::finishBattle()
{
    editInBackground([this](const std::stop_token& stop) { m_fight->finish(stop); });
}

void BattlePage::undo()
{
    editInBackground([this](const std::stop_token&) { m_fight->change(&Playthrough::undo); });
}

void BattlePage::redo()
{
    editInBackground([this](const std::stop_token&) { m_fight->change(&Playthrough::redo); });
}

void BattlePage::showHint()
{
    if (!m_orders->orders())
        return;
    m_ui->ordersPanel->awaitHint();
    m_thinker.start(m_fight->play().hint(), [this](const Advice& advice) {
        if (m_orders->orders())
            m_ui->ordersPanel->showHint(advice.action, advice.gain);
    });
}

void BattlePage::showHindsight()
{
    std::optional<model::HindsightReport> report;
    if (!runInBackground(this, tr("Refighting…"),
                         [&](const std::stop_token& stop) { report.emplace(*m_fight, stop); }))
        return;
    HindsightDialog dialog(*report, this);
    connect(&dialog, &HindsightDialog::frameWanted, this,
            [this](std::size_t frame) { showFrame(frame); });
    dialog.exec();
}

void BattlePage::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() != QEvent::LocaleChange || !m_fight)
        return;
    m_fight->change([](Playthrough&) {});
    showPresent();
}

void BattlePage::showPresent(std::chrono::milliseconds glide)
{
    m_ui->log->showLines(m_story->log());
    showFrame(m_story->frameCount() - 1, glide);
}

void BattlePage::showFrame(std::size_t index, std::chrono::milliseconds glide)
{
    const std::size_t last = m_story->frameCount() - 1;
    const QSignalBlocker quiet(m_ui->timeline);
    m_ui->timeline->setMaximum(static_cast<int>(last));
    m_ui->timeline->setPageStep(std::max(1, static_cast<int>(last) / 20));
    m_ui->timeline->setValue(static_cast<int>(index));
    m_ui->presentButton->setEnabled(index < last);
    m_ui->log->markFrame(index < last ? std::optional(index) : std::nullopt);

    model::Frame frame = m_story->frame(index);
    m_ui->captionLabel->setText(frame.caption);
    for (const Side side : bothSides) {
        strip(side)->showCounters(m_fight ? m_fight->counters(frame.board, side) : QStringList());
        if (m_fight)
            strip(side)->setCommander(m_fight->play().players().commanders[side]);
    }
    m_ui->thrown->showThrows(frame.events, m_fight ? m_fight->scenario().rules : nullptr);
    m_ui->map->showFrame(std::move(frame), glide);
    showPanel(index == last);
    emit changed();
}

void BattlePage::showPanel(bool present)
{
    const bool asking = m_fight && present && !m_fight->awaitsHandOver();
    const Question* question = asking ? m_fight->play().question() : nullptr;
    const Pool* pool = asking ? m_fight->play().pool() : nullptr;
    const Deck* deck = asking ? m_fight->play().deck() : nullptr;
    m_ui->ordersPanel->setVisible(question != nullptr);
    m_ui->dicePanel->setVisible(pool != nullptr);
    m_ui->drawPanel->setVisible(deck != nullptr);
    m_ui->idleLabel->setVisible(!question && !pool && !deck);

    const std::optional<Side> owner = m_fight && present ? m_fight->sideToReveal() : std::nullopt;
    m_ui->revealButton->setVisible(owner.has_value());
    if (owner) {
        QString name = m_story->roster().sideName(*owner);
        m_ui->revealButton->setText(
            tr("I command %1: s&how my secrets").arg(name.replace(u'&', "&&")));
    }

    m_orders->stopAsking();
    if (question)
        m_orders->ask(m_fight->play().battle(), *question);
    else if (pool)
        m_ui->dicePanel->ask(m_fight->scenario(), *pool);
    else if (deck)
        m_ui->drawPanel->ask(m_fight->scenario(), *deck);
    else
        m_ui->idleLabel->setText(idleText(present));
    showHand();
}

/// The viewer's own or, where he may see both or neither, that of the side to act.
void BattlePage::showHand()
{
    if (!m_fight)
        return;
    Side side = m_fight->sideToReveal().value_or(
        m_fight->play().battle().moment().side.value_or(Side::First));
    if (m_fight->viewer() == viewerOf(opponent(side)))
        side = opponent(side);
    const model::Orders* orders = m_orders->orders();
    m_ui->hand->showHand(m_ui->map->frame().board, side,
                         orders ? orders->optionsFor({}) : std::vector<Action>());
}

QString BattlePage::idleText(bool present) const
{
    if (!m_fight)
        return tr("This battle was saved under another version of its rules. You can look through "
                  "it, but not play on.");
    if (!present)
        return tr("You are looking back. Press Now to return to the battle.");
    if (m_fight->awaitsHandOver())
        return tr("Hand the screen to the player of %1, and look away.")
            .arg(m_story->roster().sideName(*m_fight->sideToReveal()));
    if (m_fight->result())
        return tr(
            "The battle is over. Drag the timeline, or click a line of the log, to look back.");
    if (isThinking() && !m_playing)
        return tr("The computer is thinking.");
    return m_playing ? tr("The computer is playing.")
                     : tr("Press Play to watch, or Step to go one move at a time.");
}

void BattlePage::showLogLine(const model::LogLine& line)
{
    setPlaying(false);
    showFrame(line.frame);
    if (line.kind != model::LogLine::Kind::Event || m_orders->orders())
        return;

    const Event& event = line.event;
    MapOverlay overlay;
    overlay.selected = {event.piece};
    overlay.targets = {event.other};
    if (event.from != Point() && event.to != Point())
        overlay.pointer = QLineF(toMap(event.from), toMap(event.to));
    m_ui->map->setOverlay(overlay);
    if (event.to != Point())
        m_ui->map->bringIntoView(event.to);
}

QString BattlePage::describe(const Piece& piece) const
{
    const model::Roster& roster = m_story->roster();
    QStringList lines{roster.fullName(piece.id)};
    if (piece.with != PieceId::None)
        lines.append(tr("with %1").arg(roster.fullName(piece.with)));
    if (!m_fight)
        return lines.join(u'\n');

    const model::RuleSet& rules = *m_fight->scenario().rules;
    if (piece.fullStrength > 0)
        lines.append(tr("%1 of %2")
                         .arg(rules.strength(piece.strength), QString::number(piece.fullStrength)));
    for (const ConditionCode condition : piece.conditions)
        lines.append(rules.condition(condition).name);
    return lines.join(u'\n');
}

} // namespace forms
