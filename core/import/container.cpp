#include "core/import/container.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QtEndian>

namespace opscope {
namespace {

constexpr qint64 headerSize = 12;
constexpr qint64 sourcePathSize = 4096;
constexpr std::size_t blockLimit = 100'000;

bool isHeader(std::string_view bytes)
{
    return std::ssize(bytes) >= headerSize && bytes[11] == 0x5A && (bytes[10] == 0x5A || bytes[10] == 0) &&
           static_cast<unsigned char>(bytes[9]) <= 3 && bytes[6] == 0 && bytes[7] == 0;
}

} // namespace

Container::Container(const ByteSource &file, ImportContext &context) : m_context(context)
{
    for (qint64 offset = 0; offset < file.size();) {
        const QByteArray header = file.read(offset, headerSize);
        const qint64 size = isHeader(viewOf(header)) ? qFromLittleEndian<qint64>(header.constData()) : -1;
        const qint64 pathSize = size >= 0 && header[8] == static_cast<char>(Type::Source) ? sourcePathSize : 0;
        const qint64 start = offset + headerSize + pathSize;
        if (size < 0 || size < header[9] || size > file.size() - start || m_blocks.size() >= blockLimit) {
            context.damage(
                file.path(),
                Tr::tr("byte %1: a block is cut short or has no valid header; the rest of the file was not read")
                    .arg(offset));
            break;
        }
        m_blocks.push_back({static_cast<Type>(header[8]), file.part(start, size - header[9]),
                            QString::fromUtf8(file.read(offset + headerSize, pathSize).constData())});
        offset = start + size;
    }
}

const Container::Block *Container::find(Type type) const
{
    const auto found = std::ranges::find(m_blocks, type, &Block::type);
    return found == m_blocks.end() ? nullptr : &*found;
}

std::optional<JsonDocument> Container::json(Type type) const
{
    std::optional<JsonDocument> document;
    if (const Block *block = find(type)) {
        const ByteSource &bytes = block->bytes;
        m_context.attempt(bytes.path(), [&] { document.emplace(viewOf(bytes.read(0, wholeFileLimit)), bytes.path()); });
    }
    return document;
}

bool looksLikeContainer(const FileSample &sample)
{
    return isHeader(sample.rawHead());
}

bool isBoardContainer(const FileSample &sample)
{
    ImportContext unheard;
    const Container container(ByteSource::open(sample.path(), false), unheard);
    return sample.rawHead()[8] >= static_cast<char>(Container::Type::Summary) ||
           container.find(Container::Type::Summary) != nullptr;
}

} // namespace opscope
