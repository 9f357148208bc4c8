#include "core/import/context.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace opscope {
namespace {

constexpr std::size_t problemsListedPerFile = 10;

} // namespace

ByteSource ImportContext::open(const QString &path) const
{
    return ByteSource::open(path, m_request.keepSmallFiles);
}

void ImportContext::advance(qint64 bytes) const
{
    m_request.progress->done += bytes;
    throwIfStopped(m_request.stop);
}

bool ImportContext::attempt(const QString &file, const std::function<void()> &read)
{
    advance();
    try {
        read();
        return true;
    } catch (const Failure &failure) {
        damage(failure.file().isEmpty() ? file : failure.file(), failure.message());
        return false;
    }
}

void ImportContext::add(Problem problem)
{
    const std::scoped_lock lock(m_mutex);
    if (!problem.isDamage || ++m_counts[problem.file] <= problemsListedPerFile)
        m_problems.push_back(std::move(problem));
}

std::vector<Problem> ImportContext::takeProblems()
{
    for (auto entry = m_counts.cbegin(); entry != m_counts.cend(); ++entry) {
        if (entry.value() > problemsListedPerFile) {
            const QString more = formatCount(entry.value() - problemsListedPerFile);
            m_problems.push_back({entry.key(), Tr::tr("further problems, not listed: %1").arg(more), true});
        }
    }
    m_counts.clear();
    std::ranges::stable_sort(m_problems, naturalLess, &Problem::file);
    return std::exchange(m_problems, {});
}

} // namespace opscope
