#include "core/import/chrome/eventparser.h"

#include "core/base/text.h"
#include "core/import/chrome/eventframing.h"

#include <simdjson.h>

#include <cstring>

namespace opscope {
namespace {

namespace ondemand = simdjson::ondemand;

bool isContainer(std::string_view token)
{
    return token.front() == '{' || token.front() == '[';
}

/// A scalar's token runs on to the next structural character, so it ends with white space.
std::string_view scalarToken(std::string_view token)
{
    while (token.back() <= ' ' && token.size() > 1)
        token.remove_suffix(1);
    return token;
}

bool isScalar(std::string_view token)
{
    const char first = token.front();
    return first != ',' && first != ':' && first != '}' && first != ']';
}

/// Calls `onField(key, value, token)` for each field.
inline bool forEachField(ondemand::value &value, const auto &onField)
{
    ondemand::object object;
    if (value.get_object().get(object) != simdjson::SUCCESS)
        return false;
    for (auto entry : object) {
        if (entry.error() != simdjson::SUCCESS)
            return false;
        ondemand::field &&field = std::move(entry).value_unsafe();
        const std::string_view token = field.value().raw_json_token();
        if (token.empty() || !onField(field.key().raw(), field.value(), token))
            return false;
    }
    return true;
}

inline bool forEachItem(auto &value, const auto &onItem)
{
    ondemand::array array;
    if (value.get_array().get(array) != simdjson::SUCCESS)
        return false;
    for (auto entry : array) {
        ondemand::value item;
        if (entry.get(item) != simdjson::SUCCESS)
            return false;
        const std::string_view token = item.raw_json_token();
        if (token.empty() || !onItem(item, token))
            return false;
    }
    return true;
}

/// On-Demand does not check what it skips, and a bad bracket there would swallow events, so every container is walked.
bool walkValue(ondemand::value &value, std::string_view token, int depth)
{
    if (!isContainer(token))
        return isScalar(token);
    if (depth >= eventNestingLimit)
        return false;
    const auto walkChild = [&](ondemand::value &child, std::string_view text) {
        return walkValue(child, text, depth + 1);
    };
    if (token.front() == '[')
        return forEachItem(value, walkChild);
    return forEachField(
        value, [&](const char *, ondemand::value &child, std::string_view text) { return walkChild(child, text); });
}

inline std::string_view *slotFor(const char *key, EventFields::Tokens &tokens)
{
    switch (key[0]) {
    case 'p': return keyIs(key, "ph") ? &tokens.phase : keyIs(key, "pid") ? &tokens.pid : nullptr;
    case 't': return keyIs(key, "ts") ? &tokens.time : keyIs(key, "tid") ? &tokens.tid : nullptr;
    case 'n': return keyIs(key, "name") ? &tokens.name : nullptr;
    case 'c': return keyIs(key, "cat") ? &tokens.category : keyIs(key, "cname") ? &tokens.colourName : nullptr;
    case 'd': return keyIs(key, "dur") ? &tokens.duration : nullptr;
    case 'i': return keyIs(key, "id") ? &tokens.id : nullptr;
    case 'b': return keyIs(key, "bp") ? &tokens.bindingPoint : keyIs(key, "bind_id") ? &tokens.boundId : nullptr;
    default: return nullptr;
    }
}

bool readEvent(ondemand::value &event, EventFields &fields)
{
    fields.tokens = {};
    fields.arguments.clear();
    const auto onArgument = [&](const char *key, ondemand::value &value, std::string_view token) {
        if (isContainer(token))
            return walkValue(value, token, 2);
        fields.arguments.push_back({key, token});
        return isScalar(token);
    };
    return forEachField(event, [&](const char *key, ondemand::value &value, std::string_view token) {
        if (isContainer(token))
            return token.front() == '{' && keyIs(key, "args") ? forEachField(value, onArgument)
                                                              : walkValue(value, token, 1);
        if (std::string_view *slot = slotFor(key, fields.tokens))
            *slot = scalarToken(token);
        return isScalar(token);
    });
}

} // namespace

struct EventParser::State {
    ondemand::parser parser;
    std::vector<char> buffer;
    std::size_t size = 0;
    EventFields fields;
};

EventParser::EventParser() : m_state(std::make_unique<State>()) {}

EventParser::~EventParser() = default;

char *EventParser::prepare(qint64 size)
{
    m_state->size = static_cast<std::size_t>(size);
    const std::size_t needed = m_state->size + 2 + simdjson::SIMDJSON_PADDING;
    if (m_state->buffer.size() < needed) {
        m_state->buffer.resize(needed + needed / 16);
        if (m_state->parser.allocate(m_state->buffer.size()) != simdjson::SUCCESS)
            throw std::bad_alloc();
    }
    return m_state->buffer.data() + 1;
}

bool EventParser::parse(qint64 fileOffset, EventRecorder &recorder)
{
    char *const text = m_state->buffer.data();
    std::size_t end = m_state->size + 1;
    text[0] = '[';
    while (isSpace(text[end - 1]))
        --end;
    end -= text[end - 1] == ',' ? 1 : 0;
    text[end++] = ']';
    std::memset(text + end, ' ', simdjson::SIMDJSON_PADDING);

    ondemand::document document;
    if (m_state->parser.iterate(text, end, m_state->buffer.size()).get(document) != simdjson::SUCCESS)
        return false;
    EventFields &fields = m_state->fields;
    const bool wellFormed = forEachItem(document, [&](ondemand::value &event, std::string_view token) {
        fields.offset = fileOffset + (token.data() - text - 1);
        if (!readEvent(event, fields))
            return false;
        recorder.record(fields);
        return true;
    });
    return wellFormed && document.current_location().error() == simdjson::OUT_OF_BOUNDS;
}

} // namespace opscope
