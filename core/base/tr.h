#pragma once

#include <QCoreApplication>
#include <QString>

namespace opscope {

using namespace Qt::StringLiterals;

/// The one translation context. Fill in arguments with a single `arg(a, b, ...)` call: a chain of calls would treat a
/// "%2" inside a label from a profile as a placeholder.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr) // the name that lupdate also falls back on where it cannot resolve the class
};

} // namespace opscope
