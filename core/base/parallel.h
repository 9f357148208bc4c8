#pragma once

#include <cstddef>
#include <functional>

namespace opscope {

/// The most threads that `parallelFor` uses.
std::size_t workerCount();

/// Calls `work(index, worker)` for each index below `count`, where `worker` is below `workerCount()` and is never
/// shared by two calls at once. The first exception stops the rest and is thrown again here. A nested call stays on
/// its thread.
void parallelFor(std::size_t count, const std::function<void(std::size_t index, std::size_t worker)> &work);

/// Runs two independent steps side by side.
void inParallel(const std::function<void()> &first, const std::function<void()> &second);

} // namespace opscope
