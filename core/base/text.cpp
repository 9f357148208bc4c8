#include "core/base/text.h"

#include "core/base/tr.h"

#include <cmath>

namespace opscope {
namespace {

QStringView takeDigits(QStringView &text)
{
    qsizetype length = 0;
    while (length < text.size() && text[length].isDigit())
        ++length;
    QStringView digits = text.first(length);
    text = text.sliced(length);
    while (digits.size() > 1 && digits.front() == u'0')
        digits = digits.sliced(1);
    return digits;
}

} // namespace

// QCollator's numeric mode does nothing in the C locale, which is what servers and CI run in.
bool naturalLess(const QString &left, const QString &right)
{
    QStringView a = left;
    QStringView b = right;
    while (!a.isEmpty() && !b.isEmpty()) {
        if (a.front().isDigit() && b.front().isDigit()) {
            const QStringView x = takeDigits(a);
            const QStringView y = takeDigits(b);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (a.front() != b.front()) {
            // The separator comes first, so that a folder's contents stay together.
            return a.front() == u'/' || (b.front() != u'/' && a.front() < b.front());
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return a.size() != b.size() ? a.isEmpty() : left < right;
}

std::optional<double> parseReal(std::string_view text)
{
    consume(text, "+");
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

QString gapAfter(const QString &sentence)
{
    return sentence.isEmpty() || sentence.endsWith(u'。') ? QString() : u" "_s;
}

QString joinSentences(const QStringList &sentences)
{
    QString text;
    for (const QString &sentence : sentences)
        text += sentence.isEmpty() ? QString() : gapAfter(text) + sentence;
    return text;
}

QString labelled(const QString &label, const QString &text)
{
    return Tr::tr("%1: %2").arg(label, text);
}

QString withoutControlCharacters(QString text)
{
    for (QChar &c : text) {
        const bool reordersText = (c >= u'\x202a' && c <= u'\x202e') || (c >= u'\x2066' && c <= u'\x2069');
        if (c != u'\n' && (c.category() == QChar::Other_Control || reordersText))
            c = c == u'\t' ? u' ' : u'\xfffd';
    }
    return text;
}

} // namespace opscope
