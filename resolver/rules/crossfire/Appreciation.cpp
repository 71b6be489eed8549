#include "resolver/rules/crossfire/Appreciation.h"

namespace resolver::crossfire {
namespace {

constexpr int certain = 100;
/// How many millimetres of marching are worth avoiding each hundredth of risk.
constexpr int detourPerChance = 10;

int eitherOf(int chance, int other)
{
    return chance + (certain - chance) * other / certain;
}

} // namespace

bool occupies(const View& view, Side side, CellId feature)
{
    const Polygon& shape = view.ground()[feature].shape;
    return view.find(shape.bounds(), side, [&](PieceId stand) {
        return view.troop(stand).fights() && shape.contains(view.at(stand));
    }) != PieceId::None;
}

Appreciation::Appreciation(const Setup& setup)
    : m_figures(setup.figures)
    , m_survey(setup)
    , m_whereabouts(setup.stands.size())
    , m_routesTaken(setup.stands.size())
    , m_counted(setup.stands.size())
    , m_deterrents(setup.stands.size())
    , m_dangers(m_survey.routes().size())
{
    for (auto& byNeed : m_chances)
        byNeed.fill(-1);
    for (const CellId objective : setup.objectives) {
        std::vector<Survey::PostId>& posts = m_objectivePosts.emplace_back();
        for (Survey::PostId post = 0; post < m_survey.posts().size(); ++post) {
            if (setup.ground[objective].shape.contains(m_survey.posts()[post].footing.at))
                posts.push_back(post);
        }
    }
}

int Appreciation::chanceOf(const Shot& shot)
{
    int& chance = m_chances[shot.dice][shot.need];
    if (chance < 0) {
        Chances<Condition> chances = chancesUnder(m_figures, {shot}, Condition::Unharmed);
        chance = static_cast<int>(
            (chances[Condition::Suppressed] + chances[Condition::Killed]) * certain + 0.6);
    }
    return chance;
}

int Appreciation::chanceOf(const View& view, const Group& firers, PieceId target)
{
    int chance = 0;
    for (const PieceId firer : firers) {
        if (view.troop(firer).firesDirect())
            chance =
                eitherOf(chance, chanceOf(directShot(view, firer, target, view[target].footing)));
    }
    return chance;
}

int Appreciation::mostChanceOf(const View& view, const Group& firers, PieceId target)
{
    const Stand& stand = view[target];
    const Cover cover =
        coverOf(stand.footing.bunker, stand.footing.coverFromDirectFire || stand.hugging);
    int chance = 0;
    for (const PieceId firer : firers) {
        const bool pointBlank = view.within(m_figures.pointBlank, target, firer);
        chance =
            eitherOf(chance, chanceOf(directShot(m_figures, view.troop(firer), pointBlank, cover)));
    }
    return chance;
}

int Appreciation::riskOf(const View& view, PieceId stand, Point to)
{
    const std::array path{view.ground().footingAt((view.at(stand) + to) / 2),
                          view.ground().footingAt(to)};
    int risk = 0;
    for (const PieceId enemy : view.force(opponent(view.sideOf(stand))).stands) {
        if (!view.inPlay(enemy) || !canFire(view, enemy))
            continue;
        int worst = 0;
        for (const Footing& footing : path) {
            if (view.lineOfFire(view[enemy].footing, footing))
                worst = std::max(worst, chanceOf(directShot(view, enemy, stand, footing)));
        }
        risk = eitherOf(risk, worst);
    }
    return risk;
}

Survey::PostId Appreciation::postOf(const View& view, PieceId stand)
{
    Whereabouts& known = m_whereabouts[indexOf(stand)];
    if (known.at != view.at(stand))
        known = {view.at(stand), m_survey.postNear(view[stand].footing)};
    return known.post;
}

std::array<int, 3> Appreciation::chancesByExposure(const View& view, PieceId enemy)
{
    const int dice = view.troop(enemy).dice;
    return {0, chanceOf(shotOf(m_figures, dice, Cover::Protective)),
            chanceOf(shotOf(m_figures, dice, Cover::None))};
}

void Appreciation::count(const View& view, const Threat& threat, int times)
{
    std::array<int, 3> dangers = chancesByExposure(view, threat.stand);
    for (int& danger : dangers)
        danger *= times * detourPerChance;
    const std::vector<Survey::Exposure>& exposures = m_survey.viewFrom(threat.post);
    for (const std::size_t route : m_survey.routesSeenFrom(threat.post))
        m_dangers[route] += dangers[exposures[route]];
}

/// The objectives still to be taken or, if there are none, those to be kept. In a fight that is not
/// for ground, the enemy, or the places where he may be.
void Appreciation::listGoals(const View& view, Side side, std::vector<Survey::PostId>& goals)
{
    const Side enemy = opponent(side);
    const std::vector<CellId>& objectives = view.setup().objectives;
    goals.clear();
    for (const bool evenIfSafe : {false, true}) {
        for (std::size_t i = 0; i < objectives.size(); ++i) {
            if (evenIfSafe || view.holderOf(objectives[i]) != side
                || occupies(view, enemy, objectives[i]))
                goals.insert(goals.end(), m_objectivePosts[i].begin(), m_objectivePosts[i].end());
        }
        if (!goals.empty())
            return;
    }
    for (const PieceId stand : view.force(enemy).stands) {
        if (view.inPlay(stand) && view.troop(stand).fights())
            goals.push_back(postOf(view, stand));
    }
    if (!goals.empty())
        return;
    for (Survey::PostId post = 0; post < m_survey.posts().size(); ++post) {
        if (view.mayConceal(enemy, m_survey.posts()[post].footing.feature))
            goals.push_back(post);
    }
}

void Appreciation::update(const View& view, Side side)
{
    m_stale = false;
    bool worse = m_ways.empty();
    m_safer.clear();
    m_threats.clear();
    for (const PieceId enemy : view.force(opponent(side)).stands) {
        std::optional<Threat> threat;
        if (view.inPlay(enemy) && view.troop(enemy).firesDirect()) {
            threat = {enemy, postOf(view, enemy)};
            m_threats.push_back(*threat);
        }
        std::optional<Threat>& counted = m_counted[indexOf(enemy)];
        if (counted == threat)
            continue;
        if (counted) {
            count(view, *counted, -1);
            const std::vector<std::size_t>& seen = m_survey.routesSeenFrom(counted->post);
            m_safer.insert(m_safer.end(), seen.begin(), seen.end());
        }
        if (threat)
            count(view, *threat, 1);
        counted = threat;
        worse = worse || threat;
    }
    for (Errand& errand : m_errands)
        errand.stale = errand.stale || worse || !m_safer.empty();
    listGoals(view, side, m_newGoals);
    if (worse || m_newGoals != m_goals) {
        std::swap(m_goals, m_newGoals);
        m_survey.findWays(m_goals, m_dangers, m_ways);
    } else {
        m_survey.shortenWays(m_safer, m_dangers, m_ways);
    }
}

std::optional<Appreciation::Bound> Appreciation::nextBound(const View& view, PieceId stand)
{
    if (m_stale)
        update(view, view.sideOf(stand));
    if (const std::optional<std::size_t> route = routeFor(view, stand, m_ways))
        return boundAlong(*route);

    // It may be at a goal's post, and yet not quite in the goal.
    const Survey::PostId here = postOf(view, stand);
    const Footing& goal = m_survey.posts()[here].footing;
    if (m_ways[here].cost > 0 || goal.feature == CellId::None
        || view.ground()[goal.feature].shape.contains(view.at(stand)))
        return std::nullopt;
    return Bound{goal.at, goal.feature, true};
}

/// A stand that is stopped on its way, as by a hedge, may be nearest to a post whose own way leads
/// back. It keeps to its route until it comes to a post that is as good as the route's end.
std::optional<std::size_t> Appreciation::routeFor(const View& view, PieceId stand,
                                                  const std::vector<Survey::Way>& ways)
{
    const Survey::Way& here = ways[postOf(view, stand)];
    std::optional<std::size_t>& taken = m_routesTaken[indexOf(stand)];
    if (taken && taken != here.route) {
        const Survey::Route& route = m_survey.routes()[*taken];
        const Point start = m_survey.posts()[route.from].footing.at;
        const Point end = m_survey.posts()[route.to].footing.at;
        const bool onItsWay = squared(end - view.at(stand)) <= 2 * squared(end - start);
        if (onItsWay && ways[route.from].route == taken && ways[route.to].cost < here.cost)
            return taken;
    }
    taken = here.route;
    return taken;
}

/// Its goals are the posts in cover on the objective, or else any on it, or else the nearest.
Appreciation::Errand& Appreciation::errandTo(const Objective& objective)
{
    if (const auto known = std::ranges::find(m_errands, objective, &Errand::objective);
        known != m_errands.end())
        return *known;
    Errand& errand = m_errands.emplace_back(Errand{objective});
    for (const bool needsCover : {true, false}) {
        for (Survey::PostId id = 0; id < m_survey.posts().size(); ++id) {
            const Survey::Post& post = m_survey.posts()[id];
            if (objective.covers(post.footing.at) && (post.covered || !needsCover))
                errand.goals.push_back(id);
        }
        if (!errand.goals.empty())
            return errand;
    }
    errand.goals.push_back(m_survey.postNear({objective.at}));
    return errand;
}

std::optional<Appreciation::Bound> Appreciation::nextBound(const View& view, PieceId stand,
                                                           const Objective& objective)
{
    if (m_stale)
        update(view, view.sideOf(stand));
    Errand& errand = errandTo(objective);
    if (std::exchange(errand.stale, false))
        m_survey.findWays(errand.goals, m_dangers, errand.ways);
    if (const std::optional<std::size_t> route = routeFor(view, stand, errand.ways))
        return boundAlong(*route);

    const Point post = m_survey.posts()[postOf(view, stand)].footing.at;
    const Footing goal = view.ground().footingAt(objective.covers(post) ? post : objective.at);
    return Bound{goal.at, goal.feature, goal.coverFromDirectFire};
}

Appreciation::Bound Appreciation::boundAlong(std::size_t route) const
{
    const Survey::Post& next = m_survey.posts()[m_survey.routes()[route].to];
    return {next.footing.at, next.footing.feature, next.covered, route};
}

bool Appreciation::risksAtMost(int limit, const View& view, PieceId stand, const Bound& bound)
{
    if (!bound.route)
        return riskOf(view, stand, bound.to) <= limit;
    if (limit < 0 || m_dangers[*bound.route] == 0)
        return limit >= 0;

    const Point midway = (view.at(stand) + bound.to) / 2;
    const auto chanceFrom = [&](const Threat& threat) {
        const Survey::Exposure exposure = m_survey.viewFrom(threat.post)[*bound.route];
        const bool fires = exposure != Survey::Unseen && view.inPlay(threat.stand)
                           && canFire(view, threat.stand)
                           && !view.smokeBetween(view.at(threat.stand), midway);
        return fires ? chancesByExposure(view, threat.stand)[exposure] : 0;
    };
    std::size_t& deterrent = m_deterrents[indexOf(stand)];
    if (deterrent < m_threats.size() && chanceFrom(m_threats[deterrent]) > limit)
        return false;
    int risk = 0;
    for (deterrent = 0; deterrent < m_threats.size(); ++deterrent) {
        risk = eitherOf(risk, chanceFrom(m_threats[deterrent]));
        if (risk > limit)
            return false;
    }
    return true;
}

} // namespace resolver::crossfire
