#pragma once

#include <QObject>

#include <memory>

namespace opscope::test {

std::unique_ptr<QObject> scheduleSuite();
std::unique_ptr<QObject> propertySuite();
std::unique_ptr<QObject> chromeSuite();
std::unique_ptr<QObject> kernelSuite();
std::unique_ptr<QObject> comparisonSuite();
std::unique_ptr<QObject> simulatorSuite();
std::unique_ptr<QObject> healthSuite();
std::unique_ptr<QObject> writerSuite();
std::unique_ptr<QObject> fileSuite();

} // namespace opscope::test
