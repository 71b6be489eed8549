#pragma once

#include "resolver/play/Playthrough.h"

#include <QFutureWatcher>

namespace forms {

/// Lets the strong commander think off the window's thread, on one question at a time.
class Thinker
{
public:
    using Receiver = std::function<void(const resolver::Advice&)>;

    Thinker();
    ~Thinker();

    /// The receiver is called on the window's thread, unless the thought is stopped first.
    void start(const resolver::Deliberation& deliberation, Receiver receiver);
    void stop();
    bool isBusy() const { return m_receiver != nullptr; }

private:
    QFutureWatcher<std::optional<resolver::Advice>> m_watcher;
    std::stop_source m_stop;
    Receiver m_receiver;
};

} // namespace forms
