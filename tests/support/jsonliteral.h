#pragma once

#include <QByteArray>

namespace opscope::test {

/// Turns single quotes into double ones, since moc cannot read raw string literals.
inline QByteArray json(QByteArray text)
{
    text.replace('\'', '"');
    return text;
}

} // namespace opscope::test
