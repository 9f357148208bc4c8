#pragma once

#include <QObject>

#include <memory>

namespace opscope::test {

/// Each makes the Qt Test class of one file.
std::unique_ptr<QObject> makeOpeningTests();
std::unique_ptr<QObject> makeTimelineTests();
std::unique_ptr<QObject> makePanelTests();
std::unique_ptr<QObject> makeWatchingTests();
std::unique_ptr<QObject> makeCommandLineTests();
std::unique_ptr<QObject> makeNoteTests();
std::unique_ptr<QObject> makeKeyboardTests();
std::unique_ptr<QObject> makeSurvivalTests();

} // namespace opscope::test
