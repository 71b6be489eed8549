#pragma once

#include "model/rules/Roster.h"
#include "resolver/core/Board.h"
#include "resolver/core/Event.h"
#include "resolver/core/Random.h"
#include "resolver/core/Result.h"

namespace model {

struct LogLine
{
    enum class Kind { Heading, Event, Note };

    Kind kind = Kind::Note;
    QString text;
    /// The first frame that shows it.
    std::size_t frame = 0;
    /// What happened, if it is an event.
    resolver::Event event{};
};

/// One position of a battle, and what led to it.
struct Frame
{
    resolver::Board board;
    QString caption;
    /// The moves and blows of the phase so far, and where pieces fell before it.
    std::vector<resolver::Event> events;
};

/// A battle that can be looked through from its deployment on, whether or not it can be played on.
class Story
{
public:
    virtual ~Story() = default;

    virtual QString title() const = 0;
    virtual const Roster& roster() const = 0;
    virtual resolver::Seed seed() const = 0;
    /// The turn that it has reached.
    virtual int turn() const = 0;
    virtual std::optional<resolver::Result> result() const = 0;
    virtual const std::vector<LogLine>& log() const = 0;

    /// The first frame is the deployment and the last is the present.
    virtual std::size_t frameCount() const = 0;
    virtual Frame frame(std::size_t index) const = 0;

    Frame lastFrame() const { return frame(frameCount() - 1); }
};

} // namespace model
