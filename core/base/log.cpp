#include "core/base/log.h"

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace opscope {

void startLogging()
{
    spdlog::set_default_logger(spdlog::stderr_color_mt("opscope"));
    spdlog::set_pattern("%H:%M:%S.%e %^%l%$ %v");
    spdlog::set_level(spdlog::level::err);
    spdlog::cfg::load_env_levels();
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        const bool serious = type == QtCriticalMsg || type == QtFatalMsg;
        spdlog::log(serious ? spdlog::level::err : spdlog::level::warn, "{}", message.toStdString());
    });
}

StepTimer::~StepTimer()
{
    spdlog::debug("{}: {:.1f} ms", m_step, static_cast<double>(m_timer.nsecsElapsed()) / 1e6);
}

} // namespace opscope
