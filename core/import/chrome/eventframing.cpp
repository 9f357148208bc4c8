#include "core/import/chrome/eventframing.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <array>
#include <cstring>

namespace opscope {
namespace {

constexpr qint64 windowSize = 8192;

} // namespace

char EventFraming::load(qint64 offset)
{
    if (offset >= m_source.size())
        return 0;
    m_windowStart = offset;
    m_window.resize(static_cast<std::size_t>(std::min(windowSize, m_source.size() - offset)));
    m_reader.read(offset, std::ssize(m_window), m_window.data());
    return m_window.front();
}

void EventFraming::copy(qint64 offset, qint64 size, char *into)
{
    if (offset >= m_windowStart && offset + size <= m_windowStart + std::ssize(m_window))
        std::memcpy(into, m_window.data() + (offset - m_windowStart), static_cast<std::size_t>(size));
    else
        m_reader.read(offset, size, into);
}

qint64 EventFraming::skipSpace(qint64 offset)
{
    while (isSpace(at(offset)))
        ++offset;
    return offset;
}

bool EventFraming::matches(qint64 offset, std::string_view text)
{
    return std::ranges::all_of(text, [&](char c) { return at(offset++) == c; });
}

qint64 EventFraming::lineOf(qint64 offset)
{
    if (offset < m_countedTo)
        m_countedTo = m_lineEnds = 0;
    for (offset = std::min(offset, m_source.size()); m_countedTo < offset;) {
        const QByteArray bytes = m_source.read(m_countedTo, std::min<qint64>(offset - m_countedTo, 1 << 20));
        m_lineEnds += bytes.count('\n');
        m_countedTo += bytes.size();
    }
    return m_lineEnds + 1;
}

qint64 EventFraming::findEventArray()
{
    qint64 offset = skipSpace(matches(0, "\xEF\xBB\xBF") ? 3 : 0);
    if (offset >= m_source.size())
        throw Failure(m_source.path(), Tr::tr("is empty"));
    m_isBareArray = at(offset) == '[';
    if (m_isBareArray)
        return offset + 1;
    for (char before = '{'; at(offset) == before; before = ',') {
        const qint64 key = skipSpace(offset + 1);
        offset = skipSpace(measureValue(key).end);
        if (at(offset) != ':')
            break;
        offset = skipSpace(offset + 1);
        if (matches(key, R"("traceEvents")") && at(offset) == '[')
            return offset + 1;
        offset = skipSpace(measureValue(offset, m_source.size()).end);
    }
    if (at(0) == '\xFF' || at(0) == '\xFE')
        throw Failure(m_source.path(), Tr::tr("is not UTF-8; save it as UTF-8"));
    throw Failure(
        m_source.path(),
        Tr::tr("has no \"traceEvents\" list; reading stopped at line %1, byte %2").arg(lineOf(offset)).arg(offset));
}

bool EventFraming::closesEventArray(qint64 offset)
{
    offset = skipSpace(offset + 1);
    while (!m_isBareArray && at(offset) == ',') {
        const qint64 key = skipSpace(offset + 1);
        offset = skipSpace(measureValue(key).end);
        if (at(key) != '"' || at(offset) != ':')
            return false;
        offset = skipSpace(measureValue(skipSpace(offset + 1), m_source.size()).end);
    }
    if (!m_isBareArray && at(offset) == '}')
        offset = skipSpace(offset + 1);
    return offset >= m_source.size();
}

std::optional<qint64> EventFraming::guessEventStart(qint64 from, qint64 to)
{
    static constexpr auto firstKeys = std::to_array<std::string_view>(
        {R"("args")", R"("name")", R"("cat")", R"("ph")", R"("pid")", R"("tid")", R"("ts")", R"("dur")", R"("id")",
         R"("bp")", R"("cname")", R"("tts")", R"("tdur")", R"("bind_id")"});
    for (qint64 offset = from; offset < to; ++offset) {
        if (at(offset) != '}')
            continue;
        const qint64 comma = skipSpace(offset + 1);
        if (at(comma) != ',')
            continue;
        const qint64 brace = skipSpace(comma + 1);
        if (at(brace) != '{')
            continue;
        const qint64 key = skipSpace(brace + 1);
        if (std::ranges::any_of(firstKeys, [&](std::string_view text) { return matches(key, text); }))
            return brace;
    }
    return std::nullopt;
}

std::optional<qint64> EventFraming::resumeAfterDamage(qint64 offset, Extent extent)
{
    if (const qint64 second = skipSpace(offset + 1); at(second) == '{' && at(offset) != '{')
        return second;
    // A lost bracket makes an event seem to swallow others, so a guess inside its extent comes first.
    const qint64 comma = skipSpace(extent.end);
    const qint64 following = skipSpace(comma + 1);
    if (extent.outcome == Outcome::Whole && at(comma) == ',' && at(following) == '{')
        return guessEventStart(offset, extent.end).value_or(following);
    return guessEventStart(offset, m_source.size());
}

EventFraming::Extent EventFraming::measureValue(qint64 offset, qint64 sizeLimit)
{
    const qint64 start = offset;
    int depth = 0;
    bool inString = false;
    for (; offset < m_source.size(); ++offset) {
        if (offset - start >= sizeLimit)
            return {Outcome::TooLarge, offset};
        const char c = at(offset);
        if (inString) {
            if (c == '\n')
                return {Outcome::Broken, offset};
            offset += c == '\\' ? 1 : 0;
            inString = c != '"';
            if (!inString && depth == 0)
                return {Outcome::Whole, offset + 1};
        } else if (c == '"') {
            inString = true;
        } else if (c == '{' || c == '[') {
            if (++depth > eventNestingLimit)
                return {Outcome::TooDeep, offset};
        } else if (c == '}' || c == ']' || c == ',') {
            if (depth == 0)
                return {Outcome::Whole, offset};
            if (c != ',' && --depth == 0)
                return {Outcome::Whole, offset + 1};
        }
    }
    return {Outcome::CutShort, m_source.size()};
}

} // namespace opscope
