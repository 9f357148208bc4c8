#pragma once

class QTextDocument;

namespace opscope {

/// QTextDocument would leave a heading at the foot of a page, and break a table's row between its lines.
void keepTogether(QTextDocument &text, double pageHeight);

} // namespace opscope
