#pragma once

#include "app/cli/arguments.h"
#include "app/session/notestore.h"
#include "core/import/discovery.h"
#include "core/report/runreport.h"

#include <QSet>

namespace opscope {

void printError(const QString &message);

/// To the file of -o, whole or not at all, or else to standard output.
void writeOutput(const Arguments &arguments, const std::function<void(QIODevice &)> &write);
void writeOutput(const Arguments &arguments, const QByteArray &bytes);
void writeOutput(const Arguments &arguments, const Document &document);

ReportStyle styleOf(Format format);

/// Finds the runs under a path, and refuses an output that would replace one of their files.
Discovery findInputs(const Arguments &arguments, const QString &path);

/// Without the notes if they cannot be read, which is said.
Notes loadNotes();

/// Names each damaged file on standard error, once, and gives the exit status that follows.
class DamageLog
{
public:
    void add(const std::vector<Problem> &problems);
    ExitStatus status() const { return m_seen.isEmpty() ? ExitStatus::Done : ExitStatus::Partial; }

private:
    QSet<QString> m_seen;
};

} // namespace opscope
