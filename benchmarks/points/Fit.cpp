#include "benchmarks/points/Fit.h"

#include <numeric>

using namespace model;
using namespace resolver;

namespace points {
namespace {

using Numbers = std::vector<double>;

struct Sample
{
    /// Of each kind.
    PerSide<Numbers> counts;
    double share = 0;
};

double worthOf(const Numbers& counts, const Numbers& worths)
{
    return std::inner_product(counts.begin(), counts.end(), worths.begin(), 0.0);
}

QList<Sample> samplesOf(const QList<Bout>& bouts, const Design& design, const QList<Kind>& kinds)
{
    QList<Sample> samples;
    for (const Bout& bout : bouts) {
        if (bout.battles == 0)
            continue;
        Sample& sample = samples.emplace_back();
        sample.share = bout.wins / bout.battles;
        for (const Side side : bothSides) {
            sample.counts[side].resize(kinds.size());
            for (const LineUp::Piece& piece : bout.sides[side].units + bout.sides[side].generals)
                ++sample.counts[side].at(kinds.indexOf(kindOf(piece, design)));
        }
    }
    return samples;
}

} // namespace

Worths fitWorths(const QList<Bout>& bouts, const Design& design, const Worths& guesses)
{
    const QList<Kind> kinds = guesses.keys();
    const QList<Sample> samples = samplesOf(bouts, design, kinds);
    const Numbers guessed(guesses.begin(), guesses.end());

    // Logistic regression on the logarithms of the worths, each stepped by its own curvature.
    constexpr int rounds = 1500;
    constexpr double stride = 0.1;
    constexpr double trustInGuess = 1;
    Numbers worths = guessed;
    double power = 4;
    double firstSideEdge = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::size_t powerAt = worths.size();
        const std::size_t edgeAt = powerAt + 1;
        Numbers slopes(edgeAt + 1);
        Numbers curves(edgeAt + 1, trustInGuess);
        for (const Sample& sample : samples) {
            const double first = worthOf(sample.counts.first, worths);
            const double second = worthOf(sample.counts.second, worths);
            const double lead = std::log(first / second);
            const double expected = 1 / (1 + std::exp(-power * lead - firstSideEdge));
            const auto note = [&](std::size_t at, double effect) {
                slopes[at] += (sample.share - expected) * effect;
                curves[at] += effect * effect / 4;
            };
            for (std::size_t kind = 0; kind < worths.size(); ++kind)
                note(kind, power * worths[kind]
                               * (sample.counts.first[kind] / first
                                  - sample.counts.second[kind] / second));
            note(powerAt, lead);
            note(edgeAt, 1);
        }
        for (std::size_t kind = 0; kind < worths.size(); ++kind) {
            const double pull = trustInGuess * std::log(guessed[kind] / worths[kind]);
            worths[kind] *= std::exp(stride * (slopes[kind] + pull) / curves[kind]);
        }
        power += stride * slopes[powerAt] / curves[powerAt];
        firstSideEdge += stride * slopes[edgeAt] / curves[edgeAt];
    }

    const auto inAll = [&](const Numbers& each) {
        double total = 0;
        for (const Sample& sample : samples)
            total += worthOf(sample.counts.first, each) + worthOf(sample.counts.second, each);
        return total;
    };
    const double scale = inAll(guessed) / inAll(worths);
    Worths fitted;
    for (qsizetype kind = 0; kind < kinds.size(); ++kind)
        fitted.insert(kinds[kind], worths[kind] * scale);
    return fitted;
}

} // namespace points
