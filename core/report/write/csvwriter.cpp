#include "core/report/write/csvwriter.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QLocale>

namespace opscope {
namespace {

QByteArray csvCell(const Value &value, char delimiter)
{
    if (const double *number = value.number())
        return QByteArray::number(*number, *number == std::round(*number) && std::abs(*number) < 1e15 ? 'f' : 'g',
                                  QLocale::FloatingPointShortest);
    QByteArray text = value.text() != nullptr ? withoutControlCharacters(*value.text()).toUtf8() : QByteArray();
    // A spreadsheet would run these as formulas.
    if (const QByteArray bare = text.trimmed(); !bare.isEmpty() && QByteArray("=+-@").contains(bare.front()))
        text.prepend('\'');
    if (text.contains(delimiter) || text.contains('"') || text.contains('\n') || text.contains(';'))
        return '"' + text.replace('"', "\"\"") + '"';
    return text;
}

} // namespace

QByteArray writeCsv(const Table &table, char delimiter)
{
    QByteArrayList cells;
    for (const Measure &column : table.columns)
        cells.append(csvCell(column.key.isEmpty() ? column.label : column.key, delimiter));
    QByteArray out = cells.join(delimiter) + '\n';
    for (const Row &row : table.rows) {
        cells.clear();
        for (const Value &value : row.cells)
            cells.append(csvCell(value, delimiter));
        out += cells.join(delimiter) + '\n';
    }
    return out;
}

} // namespace opscope
