#include "tests/bench/benchmarks.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace opscope::bench {

int passOverWithSax(const char *path)
{
    // `accept` is the SAX parser with a handler that does nothing.
    std::ifstream file(path, std::ios::binary);
    return nlohmann::json::accept(file) ? 0 : 1;
}

} // namespace opscope::bench
