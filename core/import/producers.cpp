#include "core/import/chrome/producer.h"
#include "core/import/msprof/producer.h"
#include "core/import/pypto/producer.h"
#include "core/import/simulator/producer.h"

namespace opscope {

const std::vector<Producer> &producers()
{
    static const std::vector<Producer> all{simulatorProducer(), pyptoProducer(), msprofProducer(), chromeProducer()};
    return all;
}

} // namespace opscope
