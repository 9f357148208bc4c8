#include "widgets/export/pagebreaks.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

#include <cmath>

namespace opscope {
namespace {

double bottomOfLine(const QTextBlock &block, int line)
{
    const double top = block.document()->documentLayout()->blockBoundingRect(block).top();
    const int count = block.layout()->lineCount();
    return top + (count > 0 ? block.layout()->lineAt(std::min(line, count - 1)).rect().bottom() : 0);
}

bool isHeading(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().headingLevel() > 0;
}

/// True if it was moved to the next page.
bool keepHeadingWithText(const QTextBlock &heading, double pageHeight)
{
    constexpr double leastRoom = 64;
    QTextBlock body = heading;
    while (isHeading(body))
        body = body.next();
    if (!body.isValid())
        return false;
    const double needed = bottomOfLine(body, 0) + (QTextCursor(body).currentTable() != nullptr ? leastRoom : 0);
    if (std::floor(bottomOfLine(heading, 0) / pageHeight) == std::floor(needed / pageHeight))
        return false;
    QTextBlockFormat format;
    format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextCursor(heading).mergeBlockFormat(format);
    return true;
}

/// A row has no page break of its own, so padding pushes its first line off the page. True if it did.
bool keepRowWhole(QTextTable &table, int row, double pageHeight)
{
    double firstBottom = std::numeric_limits<double>::max();
    double lastBottom = 0;
    for (int column = 0; column < table.columns(); ++column) {
        const QTextBlock block = table.cellAt(row, column).firstCursorPosition().block();
        firstBottom = std::min(firstBottom, bottomOfLine(block, 0));
        lastBottom = std::max(lastBottom, bottomOfLine(block, std::numeric_limits<int>::max()));
    }
    const double pageEnd = std::ceil(firstBottom / pageHeight) * pageHeight;
    if (lastBottom <= pageEnd)
        return false;
    QTextCursor edit(table.document());
    edit.beginEditBlock();
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCellFormat format = table.cellAt(row, column).format().toTableCellFormat();
        format.setTopPadding(table.format().cellPadding() + pageEnd - firstBottom + 1);
        table.cellAt(row, column).setFormat(format);
    }
    edit.endEditBlock();
    return true;
}

} // namespace

void keepTogether(QTextDocument &text, double pageHeight)
{
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        QTextTable *table = QTextCursor(block).currentTable();
        const QTextTableCell cell = table != nullptr ? table->cellAt(block.position()) : QTextTableCell();
        const bool startsRow = table != nullptr && table->format().headerRowCount() > 0 && cell.column() == 0;
        const bool hasMoved =
            startsRow ? keepRowWhole(*table, cell.row(), pageHeight)
                      : isHeading(block) && !isHeading(block.previous()) && keepHeadingWithText(block, pageHeight);
        // Qt's partial relayout leaves the blocks between later tables without lines, and so unprinted.
        if (hasMoved)
            text.markContentsDirty(0, text.characterCount());
    }
}

} // namespace opscope
