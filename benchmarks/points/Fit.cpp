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

/// Logistic regression by gradient ascent, in which each term is stepped by its own curvature.
class Regression
{
public:
    explicit Regression(const Worths& guesses)
        : m_guessed(guesses.begin(), guesses.end())
    {
        QStringList names{"power", "first side"};
        const auto termFor = [&](const QString& name) {
            if (!names.contains(name))
                names.append(name);
            return static_cast<std::size_t>(names.indexOf(name));
        };
        for (const Kind& kind : guesses.keys()) {
            m_factorsOf.push_back({termFor(kind.troop)});
            if (!kind.traits.isEmpty())
                m_factorsOf.back().push_back(termFor(kind.traits));
        }
        m_terms.resize(names.size());
        m_terms[Power] = 4;
    }

    Numbers worths() const
    {
        Numbers all = m_guessed;
        for (std::size_t kind = 0; kind < all.size(); ++kind) {
            for (const std::size_t term : m_factorsOf[kind])
                all[kind] *= std::exp(m_terms[term]);
        }
        return all;
    }

    void step(const QList<Sample>& samples)
    {
        constexpr double stride = 0.1;
        constexpr double trustInGuess = 2;
        // Nothing is so cheap that an army could be a horde of it, unlike any in the bouts.
        const double least = std::log(1.0 / 3);
        const Numbers worth = worths();
        Numbers slopes(m_terms.size());
        Numbers curves(m_terms.size(), trustInGuess);
        for (const Sample& sample : samples) {
            const double first = worthOf(sample.counts.first, worth);
            const double second = worthOf(sample.counts.second, worth);
            Numbers effects(m_terms.size());
            effects[Power] = std::log(first / second);
            effects[FirstSideEdge] = 1;
            for (std::size_t kind = 0; kind < worth.size(); ++kind) {
                for (const std::size_t term : m_factorsOf[kind])
                    effects[term] +=
                        m_terms[Power] * worth[kind]
                        * (sample.counts.first[kind] / first - sample.counts.second[kind] / second);
            }
            const double expected =
                1 / (1 + std::exp(-m_terms[Power] * effects[Power] - m_terms[FirstSideEdge]));
            for (std::size_t term = 0; term < m_terms.size(); ++term) {
                slopes[term] += (sample.share - expected) * effects[term];
                curves[term] += effects[term] * effects[term] / 4;
            }
        }
        for (std::size_t term = 0; term < m_terms.size(); ++term) {
            const double pull = term < FirstFactor ? 0 : -trustInGuess * m_terms[term];
            m_terms[term] =
                std::max(m_terms[term] + stride * (slopes[term] + pull) / curves[term], least);
        }
    }

private:
    enum Term : std::size_t { Power, FirstSideEdge, FirstFactor };

    Numbers m_guessed;
    /// After the first two, the logarithm of each factor.
    Numbers m_terms;
    std::vector<std::vector<std::size_t>> m_factorsOf;
};

} // namespace

Worths fitWorths(const QList<Bout>& bouts, const Design& design, const Worths& guesses)
{
    const QList<Kind> kinds = guesses.keys();
    const QList<Sample> samples = samplesOf(bouts, design, kinds);
    Regression regression(guesses);
    const Numbers guessed = regression.worths();
    constexpr int steps = 1000;
    for (int step = 0; step < steps; ++step)
        regression.step(samples);
    const Numbers worths = regression.worths();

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
