#include "resolver/rules/crossfire/Choices.h"

#include "resolver/rules/crossfire/CloseCombat.h"
#include "resolver/rules/crossfire/Command.h"
#include "resolver/rules/crossfire/Hiding.h"
#include "resolver/rules/crossfire/Mortars.h"
#include "resolver/rules/crossfire/Movement.h"

namespace resolver::crossfire {
namespace {

/// Lists what one stand can do, alone and with others. Of the actions against one target, the one
/// that a player most likely wants comes first.
class Lister
{
public:
    Lister(const View& view, const Question& question, std::vector<Action>& actions)
        : m_view(view)
        , m_question(question)
        , m_actions(actions)
        , m_stand(question.piece)
        , m_enemy(opponent(question.side))
    {
    }

    void listReactions()
    {
        const PieceId mover = m_question.piece;
        const Group able = ableToFireAt(m_view, mover, true);
        if (able.size() > 1)
            offer({Verb::Fire, bestVolley(m_view, able), mover});
        for (const PieceId stand : able)
            offer({Verb::Fire, {stand}, mover});
        offer({m_question.prompt == Prompt::React ? Verb::HoldFire : Verb::LetPass});
    }

    void listActions()
    {
        offer({Verb::Rally, {m_stand}});
        listFire();
        listMissions();
        if (!checkCanMove(m_view, m_stand)) {
            listAssaults();
            listMoves();
        }
        offer({m_view[m_stand].hugging ? Verb::StandUp : Verb::HugGround, {m_stand}});
    }

private:
    void offer(const Action& action)
    {
        if (std::ranges::find(m_actions, action) == m_actions.end()
            && !checkAction(m_view, m_question, action))
            m_actions.push_back(action);
    }

    template <typename Visit>
    void forEachTargetOf(PieceId stand, const Visit& visit) const
    {
        for (const PieceId enemy : m_view.force(m_enemy).stands) {
            if (m_view.inPlay(enemy) && m_view.lineOfFire(stand, enemy))
                visit(enemy);
        }
    }

    void listFire()
    {
        if (!canFire(m_view, m_stand))
            return;
        forEachTargetOf(m_stand, [&](PieceId enemy) {
            const Group able = ableToFireAt(m_view, enemy, false);
            if (able.contains(m_stand))
                offer({Verb::Fire, bestVolley(m_view, able, m_stand), enemy});
            offer({Verb::Fire, {m_stand}, enemy});
        });
        for (const CellId feature : m_view.force(m_enemy).hidingPlaces) {
            if (!m_view.mayConceal(m_enemy, feature) || !seesInto(m_view, m_stand, feature))
                continue;
            Group able;
            for (const PieceId stand : moveGroupOf(m_view, m_stand)) {
                if (canFire(m_view, stand) && seesInto(m_view, stand, feature))
                    able.push_back(stand);
            }
            offer({Verb::Recon, bestVolley(m_view, able, m_stand), PieceId::None, feature});
        }
    }

    void listMissions()
    {
        const Force& force = m_view.force(m_question.side);
        if (m_view.role(m_stand) == Role::Mortar) {
            listMissions({m_stand}, m_stand);
            for (const PieceId observer : force.observers)
                listMissions({m_stand}, observer);
        } else if (m_view.role(m_stand) == Role::Observer) {
            for (const PieceId mortar : force.stands)
                listMissions({m_stand, mortar}, m_stand);
        }
    }

    void listMissions(const Group& stands, PieceId spotter)
    {
        const PieceId mortar = stands[stands.size() - 1];
        if (!m_view.inPlay(spotter) || !m_view.inPlay(mortar) || checkMortar(m_view, mortar))
            return;
        const int left = m_view[mortar].missionsLeft;
        forEachTargetOf(spotter, [&](PieceId enemy) {
            for (const Verb verb : {Verb::Bombard, Verb::Smoke})
                offer({.verb = verb, .pieces = stands, .target = enemy, .amount = left});
        });
        for (std::size_t i = 0; i < m_view.ground().features().size(); ++i) {
            if (m_view.ground()[cellAt(i)].isArea() && seesInto(m_view, spotter, cellAt(i)))
                offer({.verb = Verb::Smoke, .pieces = stands, .cell = cellAt(i), .amount = left});
        }
    }

    void listAssaults()
    {
        if (m_view.role(m_stand) != Role::Squad)
            return;
        for (const PieceId enemy : m_view.force(m_enemy).stands) {
            // Where it is to go marks this, to the map, as what a drop on the target means.
            if (m_view.inPlay(enemy))
                offer({Verb::Assault, {m_stand}, enemy, CellId::None, {m_view.at(enemy)}});
        }
    }

    void listMoves()
    {
        const Point from = m_view.at(m_stand);
        const Direction ahead = m_view.force(m_question.side).facing.ahead();
        const Length bound = m_view.figures().standWidth * 5;

        // The nearest few features, and straight ahead and back for where there are none.
        constexpr std::size_t featuresOffered = 5;
        std::vector<std::pair<std::int64_t, CellId>> nearest;
        for (std::size_t i = 0; i < m_view.ground().features().size(); ++i) {
            const Feature& feature = m_view.ground()[cellAt(i)];
            if (feature.kind != Terrain::Road && !feature.shape.contains(from)) {
                const Bounds& bounds = feature.shape.bounds();
                const Point near{std::clamp(from.x, bounds.least.x, bounds.most.x),
                                 std::clamp(from.y, bounds.least.y, bounds.most.y)};
                nearest.emplace_back(squared(near - from), cellAt(i));
            }
        }
        std::ranges::sort(nearest);
        nearest.resize(std::min(nearest.size(), featuresOffered));
        for (const auto& [apart, cell] : nearest) {
            const Feature& feature = m_view.ground()[cell];
            const Point edge = feature.shape.nearestOnOutline(from);
            offerMove(feature.isArea()      ? feature.shape.middle()
                      : feature.isBarrier() ? edge + Direction::of(edge - from) * bound
                                            : edge);
        }
        offerMove(from + ahead * bound);
        offerMove(from - ahead * bound);
    }

    void offerMove(Point goal)
    {
        const std::optional<Point> to = stepToward(m_view, m_stand, goal);
        if (!to)
            return;
        CellId feature = m_view.ground().footingAt(*to).feature;
        if (feature == CellId::None || feature == m_view[m_stand].footing.feature)
            feature = m_view.ground().barrierAt(*to);
        const int label = feature == CellId::None ? 0 : static_cast<int>(feature) + 1;
        const auto goesThere = [&](const Action& action) {
            return label > 0 && action.amount == label && action.piece() == m_stand
                   && (action.verb == Verb::Move || action.verb == Verb::Retreat);
        };
        if (std::ranges::none_of(m_actions, goesThere)) {
            m_actions.push_back(
                {.verb = isRetreat(m_view, m_stand, *to) ? Verb::Retreat : Verb::Move,
                 .pieces = {m_stand},
                 .to = {*to, m_view.footprint(m_stand).facing()},
                 .amount = label});
        }
    }

    const View& m_view;
    const Question& m_question;
    std::vector<Action>& m_actions;
    PieceId m_stand;
    Side m_enemy;
};

Objection checkReaction(const View& view, const Question& question, const Action& action)
{
    if (action.verb == Verb::HoldFire || action.verb == Verb::LetPass)
        return std::nullopt;
    if (action.verb != Verb::Fire || action.target != question.piece)
        return Refusal{Reason::NotTheMover, question.piece};
    if (const Objection objection = checkFire(view, question.side, action.pieces, action.target))
        return objection;
    for (const PieceId stand : shootersAmong(view, action.pieces)) {
        if (!view.isWatching(stand))
            return Refusal{Reason::FiredAlready, stand, action.target};
    }
    return std::nullopt;
}

} // namespace

Group ableToFireAt(const View& view, PieceId target, bool reactive)
{
    Group able;
    const auto isReady = [&](PieceId stand) {
        return !able.full() && canFire(view, stand) && (!reactive || view.isWatching(stand));
    };
    if (view.role(target) != Role::Commander) {
        view.forEachFacing(target, isReady, [&](PieceId stand) { able.push_back(stand); });
        return able;
    }
    for (const PieceId stand : view.force(opponent(view.sideOf(target))).stands) {
        if (view.inPlay(stand) && isReady(stand) && view.lineOfFire(stand, target))
            able.push_back(stand);
    }
    return able;
}

void listCandidates(const View& view, const Question& question, std::vector<Action>& actions)
{
    Lister lister(view, question, actions);
    if (question.prompt != Prompt::Act)
        return lister.listReactions();
    if (view.isOf(question.side, question.piece))
        lister.listActions();
    actions.push_back({Verb::Pass});
}

Objection checkAction(const View& view, const Question& question, const Action& action)
{
    if (question.prompt != Prompt::Act)
        return checkReaction(view, question, action);

    const Side side = question.side;
    switch (const Verb verb = action.verb.as<Verb>()) {
    case Verb::Pass:
        return std::nullopt;
    case Verb::Move:
    case Verb::Retreat: {
        const Objection objection = checkMove(view, side, action.pieces, action.to.at);
        if (!objection && verb == Verb::Retreat && !isRetreat(view, action.piece(), action.to.at))
            return Refusal{Reason::NotARetreat, action.piece()};
        return objection;
    }
    case Verb::Assault: {
        Legs legs;
        return planAssault(view, side, action.pieces, action.target, legs);
    }
    case Verb::HugGround:
    case Verb::StandUp:
        return checkPosture(view, side, action.pieces, verb == Verb::HugGround);
    case Verb::Fire:
        return checkFire(view, side, action.pieces, action.target);
    case Verb::Recon:
        return checkRecon(view, side, action.pieces, action.cell);
    case Verb::Rally:
        return checkRally(view, side, action.pieces);
    case Verb::Bombard:
    case Verb::Smoke:
        return checkMission(view, side, action);
    case Verb::HoldFire:
    case Verb::LetPass:
        break;
    }
    return Refusal{CommonReason::NotNow};
}

Odds forecastOf(const View& view, const Question& question, const Action& action)
{
    if (action.verb == Verb::Fire)
        return oddsOfFire(view, action.pieces, action.target);
    if (action.verb == Verb::Bombard)
        return oddsOfMission(view, action);
    Legs legs;
    if (action.verb == Verb::Assault
        && !planAssault(view, question.side, action.pieces, action.target, legs))
        return oddsOfCloseCombat(view, legs, action.target);
    return {};
}

} // namespace resolver::crossfire
