#include "tests/support/LostBattles.h"

#include "model/rules/Wording.h"
#include "resolver/battlefield/Zones.h"

using namespace resolver;
using namespace resolver::lost_battles;

namespace tests {
namespace {

QString zoneArmy(const QString& name, const QString& army)
{
    QStringList units;
    QStringList generals;
    QStringList keys;
    for (const QString& item : army.split(", ")) {
        QStringList words = item.split(u' ');
        if (words[0].contains(u'=')) {
            keys.append(item);
            continue;
        }
        const QString count = words[0][0].isDigit() ? words.takeFirst() : "1";
        const QString code = words.takeFirst();
        if (!words.isEmpty() && !words[0].contains(u'='))
            words[0] = "zone='" + words[0] + u'\'';
        if (code.size() == 2)
            generals << u'{'
                            + (words << "name='General'"
                                     << "type='" + code + u'\'')
                                  .join(u',')
                            + u'}';
        else
            units << u'{' + (words << "count=" + count << "troop='" + code + u'\'').join(u',')
                         + u'}';
    }
    return QString("[[sides]]\nname='%1'\nunits=[%2]\ngenerals=[%3]\n%4\n")
        .arg(name, units.join(u','), generals.join(u','), keys.join(u'\n'));
}

} // namespace

QString ZoneGame::toml(const QString& north, const QString& south, const QString& more)
{
    return "title='Trial'\nrules='lost-battles'\n" + more + u'\n' + zoneArmy("North", north)
           + zoneArmy("South", south);
}

ZoneGame::ZoneGame(const QString& north, const QString& south, const QString& more)
    : m_scenario(scenarioFrom(toml(north, south, more)))
    , m_play(*m_scenario.start, Seed{1}, {{std::nullopt, std::nullopt}, true})
{
    playOn(m_play);
    roll({6});
}

Action ZoneGame::order(Verb verb, const QList<int>& pieces, const char* zone, int amount)
{
    Action action{.verb = verb, .amount = amount};
    for (const int piece : pieces)
        action.pieces.push_back(pieceAt(piece));
    if (zone)
        action.cell = cellOf(zoneAt(zone[0] - 'A', zone[1] - '1'));
    return action;
}

Action ZoneGame::attack(int unit, int target, bool bonus)
{
    Action action = order(Verb::Attack, {unit}, nullptr, bonus ? 1 : 0);
    action.target = pieceAt(target);
    return action;
}

void ZoneGame::play(const Action& action)
{
    if (!m_play.question())
        qFatal("No choice was asked for");
    if (const Objection objection = m_play.answer(action))
        qFatal("%s", qPrintable(m_scenario.wording->refusal(*objection)));
    playOn(m_play);
}

void ZoneGame::roll(const Roll& dice)
{
    if (!m_play.pool() || !m_play.answer(dice))
        qFatal("Those dice were not asked for");
    playOn(m_play);
}

void ZoneGame::endTurn()
{
    play({Verb::EndTurn});
    if (m_play.pool())
        roll({1});
}

std::optional<Reason> ZoneGame::refusalOf(const Action& action) const
{
    const Objection objection = m_play.battle().check(*m_play.question(), action);
    return objection ? std::optional(objection->reason.as<Reason>()) : std::nullopt;
}

bool ZoneGame::asks(Prompt prompt) const
{
    return m_play.question() && m_play.question()->prompt == prompt;
}

int ZoneGame::lastAdjustment() const
{
    const auto last =
        std::find_if(m_play.events().rbegin(), m_play.events().rend(),
                     [](const Event& event) { return event.kind == Happening::Attacks; });
    int total = 0;
    for (const Modifier& modifier : last->modifiers)
        total += modifier.amount;
    return total;
}

int ZoneGame::count(Happening kind) const
{
    return static_cast<int>(std::ranges::count(m_play.events(), EventCode(kind), &Event::kind));
}

bool ZoneGame::isOnBoard(int piece) const
{
    return m_play.battle().board(Viewer::Umpire).find(pieceAt(piece)) != nullptr;
}

bool ZoneGame::has(int piece, Marker marker) const
{
    return isOnBoard(piece)
           && m_play.battle().board(Viewer::Umpire).find(pieceAt(piece))->markers.contains(marker);
}

int ZoneGame::pointsOf(Side side) const
{
    for (const Counter& counter : m_play.battle().board(Viewer::Umpire).counters) {
        if (counter.kind == Count::Points && counter.side == side)
            return counter.value;
    }
    return -1;
}

} // namespace tests
