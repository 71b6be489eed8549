#pragma once

#include "resolver/rules/crossfire/Setup.h"

namespace resolver::crossfire {

/// A commander's picture of the ground: the posts at which troops might halt, the routes between
/// neighbouring posts, and what can be seen from where. It is judged by eye, from post to post, so
/// a route that looks safe may yet draw a shot. The rules never use it.
class Survey
{
public:
    using PostId = std::size_t;
    enum Exposure : std::uint8_t { Unseen, InCover, InTheOpen };

    struct Post
    {
        Footing footing{};
        /// In protective cover, or against a hedge or the like.
        bool covered = false;
        /// Its routes are those from this one up to the next post's first.
        std::size_t firstRoute = 0;
    };
    /// Listed under the post where it ends, since ways are found backward from their goals.
    struct Route
    {
        PostId from = 0;
        PostId to = 0;
        /// In millimetres, and more for ending in the open.
        int effort = 0;
    };
    /// A post's first step toward the nearest goal.
    struct Way
    {
        int cost = 0;
        std::optional<std::size_t> route{};
    };

    Survey() = default;
    explicit Survey(const Setup& setup);

    const std::vector<Post>& posts() const { return m_posts; }
    const std::vector<Route>& routes() const { return m_routes; }
    PostId postNear(const Footing& footing) const;

    /// For each route, the best view that an enemy at the post gets of troops who take it.
    const std::vector<Exposure>& viewFrom(PostId eye) { return outlookOf(eye).exposures; }
    /// Those of which he gets any view.
    const std::vector<std::size_t>& routesSeenFrom(PostId eye) { return outlookOf(eye).seen; }

    /// Given what danger adds to the effort of each route.
    void findWays(const std::vector<PostId>& goals, const std::vector<int>& dangers,
                  std::vector<Way>& ways);
    /// The same, for ways already found to the same goals, when some routes have become safer and
    /// none more dangerous.
    void shortenWays(const std::vector<std::size_t>& safer, const std::vector<int>& dangers,
                     std::vector<Way>& ways);

private:
    struct Outlook
    {
        std::vector<Exposure> exposures;
        std::vector<std::size_t> seen;
    };

    const Outlook& outlookOf(PostId eye)
    {
        if (m_views[eye].exposures.empty())
            m_views[eye] = lookFrom(m_posts[eye].footing);
        return m_views[eye];
    }

    static constexpr int postBits = 24;

    void addToFrontier(PostId post, int cost);
    void tryRoute(std::size_t route, const std::vector<int>& dangers, std::vector<Way>& ways);
    void spread(const std::vector<int>& dangers, std::vector<Way>& ways);
    void addPost(Point at, bool againstLine);
    void addPostsIn(CellId feature);
    void addPostsAlong(const Feature& line);
    void addOpenPosts();
    void addRoutes();
    Outlook lookFrom(const Footing& from) const;
    Exposure exposureAt(const Footing& eye, const Footing& footing) const;

    const Ground* m_ground = nullptr;
    Length m_standWidth;
    Length m_spacing;
    std::vector<Post> m_posts;
    std::vector<Route> m_routes;
    /// Two points on the way along each route.
    std::vector<std::array<Footing, 2>> m_passes;
    /// Each is worked out when first needed.
    std::vector<Outlook> m_views;
    std::vector<std::int64_t> m_frontier;
};

} // namespace resolver::crossfire
