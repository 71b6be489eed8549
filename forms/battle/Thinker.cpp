#include "forms/battle/Thinker.h"

#include <QtConcurrentRun>

namespace forms {

Thinker::Thinker()
{
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
        if (const Receiver receiver = std::exchange(m_receiver, nullptr))
            receiver(*m_watcher.result());
    });
}

Thinker::~Thinker()
{
    stop();
}

void Thinker::start(const resolver::Deliberation& deliberation, Receiver receiver)
{
    stop();
    m_stop = {};
    m_receiver = std::move(receiver);
    m_watcher.setFuture(QtConcurrent::run(deliberation, m_stop.get_token()));
}

void Thinker::stop()
{
    if (!std::exchange(m_receiver, nullptr))
        return;
    // He looks at the token after every line that he tries, so this wait is short.
    m_stop.request_stop();
    m_watcher.waitForFinished();
}

} // namespace forms
