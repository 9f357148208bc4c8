#pragma once

#include "core/base/tr.h"

#include <exception>
#include <stop_token>

namespace opscope {

/// Why a file could not be read or written, in words for the user.
class Failure : public std::exception
{
public:
    Failure(QString file, QString message) : m_file(std::move(file)), m_message(std::move(message)) {}

    const QString &file() const { return m_file; }
    const QString &message() const { return m_message; }
    QString text() const { return m_file.isEmpty() ? m_message : m_file + u": "_s + m_message; }
    const char *what() const noexcept override { return "opscope::Failure"; }

private:
    QString m_file;
    QString m_message;
};

/// Unwinds background work whose result nobody wants any more.
struct Cancelled : std::exception {
};

inline void throwIfStopped(const std::stop_token &stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace opscope
