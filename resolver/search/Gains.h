#pragma once

#include <cmath>

namespace resolver {

/// How much better than the suggested move another has done, each time with the same luck.
struct Gains
{
    int tries = 0;
    double sum = 0;
    double squares = 0;

    void add(double gain) { add({1, gain, gain * gain}); }
    void add(const Gains& more)
    {
        tries += more.tries;
        sum += more.sum;
        squares += more.squares;
    }

    /// How many standard errors it is ahead, were it really no better.
    double confidence() const { return squares > 0 ? sum / std::sqrt(squares) : 0; }
    /// The mean and one standard error more. It must have been tried.
    double hope() const { return (sum + std::sqrt(squares)) / tries; }
};

} // namespace resolver
