#include "core/import/csv.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QScopeGuard>

#include <csv.h>

namespace opscope {
namespace {

constexpr qint64 csvSizeLimit = qint64(256) << 20;
constexpr qsizetype columnLimit = 1024;

std::vector<CsvTable::Row> splitRows(std::string_view text, char delimiter, std::size_t firstLine, const QString &path)
{
    struct State {
        std::vector<CsvTable::Row> rows;
        CsvTable::Row row;
    } state;
    const auto onCell = [](void *data, std::size_t size, void *user) {
        static_cast<State *>(user)->row.cells.emplace_back(trimmed({static_cast<const char *>(data), size}));
    };
    const auto onRow = [](int, void *user) {
        auto &[rows, row] = *static_cast<State *>(user);
        const std::size_t width = row.cells.size();
        if (!std::ranges::all_of(row.cells, &std::string::empty))
            rows.push_back({row.line, std::exchange(row.cells, {})});
        row.cells = {};
        row.cells.reserve(width);
    };
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT_FINI | CSV_STRICT);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    bool intact = true;
    for (state.row.line = firstLine; intact && !text.empty(); state.row.line += intact && !text.empty() ? 1 : 0) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        intact = csv_parse(&parser, line.data(), line.size(), onCell, onRow, &state) == line.size();
        text.remove_prefix(line.size());
    }
    if (!intact || csv_fini(&parser, onCell, onRow, &state) != 0)
        throw Failure(path, Tr::tr("line %1: a quotation mark is out of place or never closed").arg(state.row.line));
    return std::move(state.rows);
}

bool isMissing(std::string_view cell)
{
    return cell.empty() || (cell.size() <= 3 && (qstrnicmp(cell.data(), std::ssize(cell), "na", 2) == 0 ||
                                                 qstrnicmp(cell.data(), std::ssize(cell), "n/a", 3) == 0));
}

/// A Chinese input method types full-width brackets, and a web page pastes spaces that do not break.
QString plainHeading(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toLower();
}

bool isTotalLabel(std::string_view cell)
{
    return qstrnicmp(cell.data(), std::ssize(cell), "total", 5) == 0 || cell == "合计" || cell == "总计";
}

/// Whether a number could be a whole one with `mark` between its thousands, like 1,234.
bool looksGrouped(std::string_view cell, char mark)
{
    consume(cell, "-");
    const std::size_t first = cell.find(mark);
    if (first == 0 || first > 3 || cell.front() == '0' || (cell.size() - first) % 4 != 0)
        return false;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        if (at >= first && (at - first) % 4 == 0 ? cell[at] != mark : !isDigit(cell[at]))
            return false;
    }
    return true;
}

} // namespace

CsvTable::CsvTable(const QString &path, std::initializer_list<QStringView> headings, ImportContext &context)
    : m_path(path), m_context(context)
{
    QString text = decodeText(readFile(path, csvSizeLimit));
    context.advance(text.size());
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    qsizetype start = 0;
    std::size_t line = 1;
    char delimiter = 0;
    for (const QStringView typed : QStringView(text).tokenize(u'\n')) {
        const QString candidate = plainHeading(typed.toString());
        const auto holds = [&](QStringView heading) { return candidate.contains(heading, Qt::CaseInsensitive); };
        const char commonest =
            std::ranges::max({',', ';', '\t'}, {}, [&](char c) { return candidate.count(QLatin1Char(c)); });
        // A title may mention a heading, but it does not consist of one.
        const auto isHeading = [&](QStringView cell) {
            const QString bare = cell.toString().remove(u'"').trimmed();
            return std::ranges::any_of(headings,
                                       [&](QStringView name) { return name.compare(bare, Qt::CaseInsensitive) == 0; });
        };
        if (std::ranges::any_of(headings, holds) &&
            std::ranges::any_of(candidate.split(QLatin1Char(commonest)), isHeading)) {
            delimiter = commonest;
            break;
        }
        start += typed.size() + 1;
        ++line;
    }
    if (delimiter == 0)
        throw Failure(path, text.trimmed().isEmpty()
                                ? Tr::tr("is empty")
                                : Tr::tr("has no header row with the column \"%1\"").arg(*headings.begin()));

    std::vector<Row> rows = splitRows(viewOf(QStringView(text).sliced(start).toUtf8()), delimiter, line, path);
    if (rows.empty())
        throw Failure(path, Tr::tr("is empty"));
    for (const std::string &cell : rows.front().cells)
        m_headings.append(plainHeading(toQString(cell)).trimmed());
    if (m_headings.size() > columnLimit)
        throw Failure(path, Tr::tr("has more than the limit of %1 columns").arg(columnLimit));
    keepWholeRows(std::move(rows), !text.endsWith(u'\n'));
    findDecimalMark();
}

void CsvTable::keepWholeRows(std::vector<Row> rows, bool endsInsideRow)
{
    const std::vector<std::string> header = rows.front().cells;
    std::size_t named = header.size();
    while (named > 0 && header[named - 1].empty())
        --named;
    // Where rows end with a delimiter, a last row without one may have been cut in the middle of a number.
    const bool endWithDelimiter = named < header.size() && (rows.size() < 3 || rows[1].cells.size() > named);
    for (Row &row : std::span(rows).subspan(1)) {
        const std::size_t needed = &row == &rows.back() && endsInsideRow && endWithDelimiter ? named + 1 : named;
        const auto filled =
            static_cast<std::size_t>(std::ranges::count_if(row.cells, std::not_fn(&std::string::empty)));
        const bool hasExtra =
            row.cells.size() > named && !std::ranges::all_of(std::span(row.cells).subspan(named), &std::string::empty);
        if (row.cells == header)
            continue;
        const bool isRemark = filled == 1 && named > 2 && !row.cells.front().empty() &&
                              !isDigit(row.cells.front().front()) && !endsInsideRow;
        if (isRemark || (!m_rows.empty() && isTotalLabel(row.cells.front())))
            m_context.note(m_path, Tr::tr("line %1 is a remark and was skipped").arg(row.line));
        else if (row.cells.size() < needed || hasExtra)
            m_context.damage(m_path, Tr::tr("line %1 has %2 cells where the header has %3, and was skipped")
                                         .arg(row.line)
                                         .arg(row.cells.size())
                                         .arg(header.size()));
        else
            m_rows.push_back(std::move(row));
    }
}

void CsvTable::findDecimalMark()
{
    for (const Row &row : m_rows) {
        for (const std::string &cell : row.cells) {
            if (cell.empty() || !isDigit(cell.front()) || !isDigit(cell.back()))
                continue;
            const std::size_t last = cell.find_last_of(",.");
            if (last != std::string::npos && !looksGrouped(cell, cell[last]))
                (cell[last] == ',' ? m_hasDecimalCommas : m_hasDecimalPoints) = true;
        }
    }
}

qsizetype CsvTable::columnOf(std::initializer_list<QStringView> names) const
{
    for (const QStringView name : names) {
        if (const qsizetype column = m_headings.indexOf(name); column >= 0)
            return column;
    }
    return -1;
}

QString CsvTable::text(const Row &row, qsizetype column) const
{
    return column < 0 || isMissing(row.cells[column]) ? QString() : toQString(row.cells[column]);
}

std::optional<double> CsvTable::number(const Row &row, qsizetype column) const
{
    if (column < 0 || isMissing(row.cells[column]))
        return std::nullopt;
    std::string digits = row.cells[column];
    const auto fail = [&](const QString &cause) {
        m_context.damage(m_path, cause.arg(QString::number(row.line), m_headings[column], text(row, column).left(40)));
        return std::nullopt;
    };
    if (m_hasDecimalCommas || contains(digits, ",")) {
        const bool markIsKnown = m_hasDecimalCommas != m_hasDecimalPoints;
        if (!markIsKnown && (looksGrouped(digits, ',') || looksGrouped(digits, '.')))
            return fail(
                Tr::tr("line %1, column %2: \"%3\" could be a fraction or thousands; save it without separators"));
        const char groupMark = m_hasDecimalCommas ? '.' : ',';
        if (markIsKnown &&
            looksGrouped(std::string_view(digits).substr(0, digits.find(m_hasDecimalCommas ? ',' : '.')), groupMark))
            std::erase(digits, groupMark);
        std::ranges::replace(digits, ',', '.');
    }
    // A spreadsheet shows a ratio as 12.5 %, and a column that is already a percentage the same way.
    const bool isShare = digits.ends_with('%');
    const std::optional<double> value =
        parseReal(trimmed(std::string_view(digits).substr(0, digits.size() - (isShare ? 1 : 0))));
    if (!value || std::abs(*value) > 1e19)
        return fail(Tr::tr("line %1, column %2: \"%3\" is not a number"));
    return isShare && !m_headings[column].contains(u'%') ? *value / 100 : *value;
}

} // namespace opscope
