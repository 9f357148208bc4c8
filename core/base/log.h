#pragma once

#include <QElapsedTimer>
#include <QString>

namespace opscope {

/// Sends Qt's messages and ours to standard error through spdlog. `SPDLOG_LEVEL=debug` adds the time of each step.
void startLogging();

/// Logs how long its scope took.
class StepTimer
{
public:
    explicit StepTimer(const char *step) : m_step(step) { m_timer.start(); }
    ~StepTimer();
    Q_DISABLE_COPY_MOVE(StepTimer)

private:
    const char *m_step;
    QElapsedTimer m_timer;
};

} // namespace opscope
