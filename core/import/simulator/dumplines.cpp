#include "core/import/simulator/dumplines.h"

#include "core/base/text.h"

namespace opscope {
namespace {

void skipSpaces(std::string_view &text)
{
    while (text.starts_with(' '))
        text.remove_prefix(1);
}

bool skipPast(std::string_view &text, std::string_view mark)
{
    const std::size_t at = text.find(mark);
    text.remove_prefix(at == std::string_view::npos ? 0 : at + mark.size());
    return at != std::string_view::npos;
}

bool consumeTick(std::string_view &line, Ticks &tick)
{
    constexpr Ticks latest = 1'000'000'000'000;
    consume(line, "[info] ");
    consume(line, "[") || consume(line, "@");
    return consumeNumber(line, tick) && tick >= 0 && tick < latest;
}

} // namespace

std::optional<InstructionLine> parseInstructionLine(std::string_view line)
{
    InstructionLine parsed;
    if (!consumeTick(line, parsed.tick) || !consume(line, "]"))
        return std::nullopt;
    skipSpaces(line);
    if (!consume(line, "(PC: 0x") || !consumeNumber(line, parsed.pc, 16) || !skipPast(line, ")"))
        return std::nullopt;
    skipSpaces(line);
    if (line.starts_with('@'))
        skipPast(line, " ");
    const std::size_t colon = line.find(':');
    parsed.pipe = trimmed(line.substr(0, colon));
    if (colon == std::string_view::npos || !skipPast(line, ")"))
        return std::nullopt;
    skipSpaces(line);
    if (std::uint64_t serial = 0; consume(line, "(ID: ") && consumeNumber(line, serial) && consume(line, ")"))
        parsed.serial = serial;
    skipSpaces(line);
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if(line, [](char c) { return c == ' ' || c == '('; }) - line.begin());
    parsed.name = line.substr(0, length);
    parsed.detail = trimmed(line.substr(length));
    return parsed;
}

std::optional<CacheLine> parseCacheLine(std::string_view line)
{
    CacheLine parsed;
    if (!consumeTick(line, parsed.tick) || !skipPast(line, ": ") || !consume(line, "icache "))
        return std::nullopt;
    parsed.isRequest = consume(line, "fetch request") || consume(line, "refill request");
    if ((!parsed.isRequest && !consume(line, "refill acknowledge")) || !skipPast(line, "id is 0x") ||
        !consumeNumber(line, parsed.id, 16))
        return std::nullopt;
    if (skipPast(line, " is 0x"))
        consumeNumber(line, parsed.address, 16);
    return parsed;
}

void forEachBlockOfLines(const QString &path, const ImportContext &context,
                         const std::function<void(std::string_view)> &visit)
{
    constexpr qint64 blockSize = 1 << 20;
    const ByteSource file = ByteSource::open(path, false);
    ByteSource::Reader reader(file);
    QByteArray buffer(std::min(blockSize, file.size()), Qt::Uninitialized);
    for (qint64 offset = 0; offset < file.size();) {
        const qint64 size = std::min(blockSize, file.size() - offset);
        reader.read(offset, size, buffer.data());
        std::string_view text(buffer.constData(), static_cast<std::size_t>(size));
        if (!contains(text, "\n"))
            std::ranges::replace(buffer, '\r', '\n');
        if (offset + size < file.size())
            text = text.substr(0, text.rfind('\n') + 1);
        if (text.empty())
            throw Failure(path, Tr::tr("byte %1: a line is longer than the limit of 1 MiB").arg(offset));
        visit(offset == 0 ? withoutByteOrderMark(text) : text);
        offset += std::ssize(text);
        context.advance(std::ssize(text));
    }
    file.checkUnchanged();
}

} // namespace opscope
