#include "resolver/rules/crossfire/Survey.h"

#include <limits>

namespace resolver::crossfire {
namespace {

/// Calls back with the middles of equal cells, about so large, that fill the bounds.
template <typename Visit>
void forEachCell(const Bounds& bounds, Length spacing, const Visit& visit)
{
    const Point size = bounds.most - bounds.least;
    const auto countIn = [&](Length length) {
        return std::max(1, static_cast<int>((length + spacing / 2).ticks() / spacing.ticks()));
    };
    const int columns = countIn(size.x);
    const int rows = countIn(size.y);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            visit(bounds.least
                  + Point{size.x * (2 * column + 1) / (2 * columns),
                          size.y * (2 * row + 1) / (2 * rows)});
        }
    }
}

} // namespace

Survey::Survey(const Setup& setup)
    : m_ground(&setup.ground)
    , m_standWidth(setup.figures.standWidth)
    , m_spacing(std::max(m_standWidth * 5, distance({}, setup.ground.size()) / 40))
{
    for (std::size_t i = 0; i < m_ground->features().size(); ++i) {
        if (const Feature& feature = (*m_ground)[cellAt(i)]; feature.isArea())
            addPostsIn(cellAt(i));
        else if (feature.isLine())
            addPostsAlong(feature);
    }
    addOpenPosts();
    addRoutes();
    m_views.resize(m_posts.size());
}

void Survey::addPost(Point at, bool againstLine)
{
    const Bounds table = Bounds{{}, m_ground->size()}.grown(-m_standWidth / 2);
    const Footing footing = m_ground->footingAt({std::clamp(at.x, table.least.x, table.most.x),
                                                 std::clamp(at.y, table.least.y, table.most.y)});
    m_posts.push_back({footing, againstLine || footing.coverFromDirectFire
                                    || footing.depression != CellId::None});
}

void Survey::addPostsIn(CellId feature)
{
    constexpr int mostEachWay = 4;
    const Polygon& shape = (*m_ground)[feature].shape;
    const std::size_t before = m_posts.size();
    const Length across = distance(shape.bounds().least, shape.bounds().most);
    forEachCell(shape.bounds(), std::max(m_spacing, across / mostEachWay), [&](Point at) {
        if (m_ground->footingAt(at).feature == feature)
            addPost(at, false);
    });
    if (m_posts.size() == before)
        addPost(shape.middle(), false);
}

void Survey::addPostsAlong(const Feature& line)
{
    constexpr std::size_t mostPosts = 12;
    const std::size_t before = m_posts.size();
    Point last = line.shape.corners().back();
    for (const Point corner : line.shape.corners()) {
        const Length length = distance(last, corner);
        const Direction along = Direction::of(corner - last);
        const Point out = along.right() * (m_standWidth * 3 / 5);
        const Point middle = (last + corner) / 2;
        const Point aside =
            line.shape.isCutBy(middle + out / 16, middle + out) ? Point() - out : out;
        if (length >= m_standWidth * 2) {
            forEachCell({{}, {length, {}}}, m_spacing, [&](Point run) {
                if (m_posts.size() - before < mostPosts)
                    addPost(last + along * run.x + aside, true);
            });
        }
        last = corner;
    }
}

void Survey::addOpenPosts()
{
    forEachCell({{}, m_ground->size()}, m_spacing, [&](Point at) {
        const auto isNear = [&](const Post& post) {
            return squared(post.footing.at - at) < squared(m_spacing * 4 / 5);
        };
        if (std::ranges::none_of(m_posts, isNear))
            addPost(at, false);
    });
}

void Survey::addRoutes()
{
    constexpr std::size_t mostNeighbours = 8;
    std::vector<std::pair<std::int64_t, PostId>> near;
    for (PostId to = 0; to < m_posts.size(); ++to) {
        const Point end = m_posts[to].footing.at;
        near.clear();
        for (PostId from = 0; from < m_posts.size(); ++from) {
            const std::int64_t apart = squared(m_posts[from].footing.at - end);
            if (from != to && apart < squared(m_spacing * 2))
                near.emplace_back(apart, from);
        }
        std::ranges::sort(near);
        near.resize(std::min(near.size(), mostNeighbours));

        m_posts[to].firstRoute = m_routes.size();
        for (const auto& [apart, from] : near) {
            const Length effort = rootOf(apart) + (m_posts[to].covered ? Length() : m_spacing);
            m_routes.push_back(
                {from, to, static_cast<int>(effort.ticks()) / Length::ticksPerMillimetre + 1});
            const Point third = (m_posts[from].footing.at - end) / 3;
            m_passes.push_back(
                {m_ground->footingAt(end + third), m_ground->footingAt(end + third + third)});
        }
    }
}

Survey::PostId Survey::postNear(const Footing& footing) const
{
    // One in another feature, or beyond a hedge, counts as further off.
    std::pair nearest{std::numeric_limits<std::int64_t>::max(), PostId()};
    for (PostId id = 0; id < m_posts.size(); ++id) {
        const Footing& post = m_posts[id].footing;
        std::int64_t apart =
            squared(post.at - footing.at) * (post.feature == footing.feature ? 1 : 4);
        if (apart >= nearest.first)
            continue;
        if (apart < squared(m_spacing * 4) && m_ground->barrierBetween(footing.at, post.at))
            apart += squared(m_spacing * 4);
        nearest = std::min(nearest, {apart, id});
    }
    return nearest.second;
}

Survey::Exposure Survey::exposureAt(const Footing& eye, const Footing& footing) const
{
    if (!Ground::levelsAllowFire(eye, footing)
        || m_ground->obstruction(eye.at, footing.at) != CellId::None)
        return Unseen;
    return footing.coverFromDirectFire || m_ground->shelters(footing.at, eye.at) ? InCover
                                                                                 : InTheOpen;
}

Survey::Outlook Survey::lookFrom(const Footing& from) const
{
    Outlook view;
    Exposure atEnd = Unseen;
    for (std::size_t i = 0; i < m_routes.size(); ++i) {
        if (const Post& end = m_posts[m_routes[i].to]; end.firstRoute == i)
            atEnd = exposureAt(from, end.footing);
        Exposure worst = atEnd;
        for (const Footing& pass : m_passes[i])
            worst = worst == InTheOpen ? worst : std::max(worst, exposureAt(from, pass));
        view.exposures.push_back(worst);
        if (worst != Unseen)
            view.seen.push_back(i);
    }
    return view;
}

void Survey::findWays(const std::vector<PostId>& goals, const std::vector<int>& dangers,
                      std::vector<Way>& ways)
{
    ways.assign(m_posts.size(), {std::numeric_limits<int>::max()});
    for (const PostId goal : goals) {
        ways[goal] = {};
        addToFrontier(goal, 0);
    }
    spread(dangers, ways);
}

void Survey::shortenWays(const std::vector<std::size_t>& safer, const std::vector<int>& dangers,
                         std::vector<Way>& ways)
{
    for (const std::size_t route : safer) {
        if (ways[m_routes[route].to].cost < std::numeric_limits<int>::max())
            tryRoute(route, dangers, ways);
    }
    spread(dangers, ways);
}

/// An entry holds a cost above a post, to sort as one number.
void Survey::addToFrontier(PostId post, int cost)
{
    m_frontier.push_back(std::int64_t{cost} << postBits | static_cast<std::int64_t>(post));
    std::ranges::push_heap(m_frontier, std::greater());
}

/// Ties go the same way in whatever order routes are tried.
inline void Survey::tryRoute(std::size_t route, const std::vector<int>& dangers,
                             std::vector<Way>& ways)
{
    const auto [from, to, effort] = m_routes[route];
    const int through = ways[to].cost + effort + dangers[route];
    Way& way = ways[from];
    if (through < way.cost) {
        way = {through, route};
        addToFrontier(from, through);
    } else if (through == way.cost && way.route) {
        const PostId other = m_routes[*way.route].to;
        if (std::pair(ways[to].cost, to) < std::pair(ways[other].cost, other))
            way.route = route;
    }
}

/// Dijkstra's method.
void Survey::spread(const std::vector<int>& dangers, std::vector<Way>& ways)
{
    while (!m_frontier.empty()) {
        std::ranges::pop_heap(m_frontier, std::greater());
        const auto post = static_cast<PostId>(m_frontier.back() & ((1 << postBits) - 1));
        const auto cost = static_cast<int>(m_frontier.back() >> postBits);
        m_frontier.pop_back();
        if (cost > ways[post].cost)
            continue;
        for (std::size_t i = m_posts[post].firstRoute;
             i < m_routes.size() && m_routes[i].to == post; ++i)
            tryRoute(i, dangers, ways);
    }
}

} // namespace resolver::crossfire
