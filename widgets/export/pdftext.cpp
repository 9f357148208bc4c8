#include "widgets/export/pdftext.h"

#include <QRawFont>
#include <QTextLayout>

namespace opscope {
namespace {

char16_t usualCharacter(char16_t character, const QFont &font)
{
    if (character == u'\t' || character == QChar::Nbsp)
        return u' ';
    if (character >= 0x2F00 && character <= 0x2FD5)
        return QString(QChar(character)).normalized(QString::NormalizationForm_KC).front().unicode();
    if (character < 0x2E80 || character > 0x2EFF)
        return character;
    // Unicode gives these radicals no equivalent, so ask the font which ideograph shares the glyph.
    constexpr char16_t firstIdeograph = 0x4E00;
    QString candidates;
    for (char16_t ideograph = firstIdeograph; ideograph <= 0x9FFF; ++ideograph)
        candidates += QChar(ideograph);
    QTextLayout layout(QChar(character), font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QRawFont face = layout.glyphRuns().value(0).rawFont();
    const quint32 glyph = face.glyphIndexesForString(QChar(character)).value(0);
    const qsizetype index = glyph == 0 ? -1 : face.glyphIndexesForString(candidates).indexOf(glyph);
    return index < 0 ? character : static_cast<char16_t>(firstIdeograph + index);
}

} // namespace

QByteArray withSearchableText(QByteArray pdf, const QFont &font)
{
    // Each code keeps its length, so the file's offsets stay right.
    for (qsizetype map = 0; (map = pdf.indexOf(" beginbfrange\n", map + 1)) >= 0;) {
        const qsizetype end = pdf.indexOf("endbfrange", map);
        bool isInList = false;
        for (qsizetype at = map; at < end; ++at) {
            isInList = pdf.at(at) == '[' || (isInList && pdf.at(at) != ']');
            if (isInList && pdf.at(at) == '<') {
                const char16_t usual = usualCharacter(pdf.mid(at + 1, 4).toUShort(nullptr, 16), font);
                pdf.replace(at + 1, 4, QByteArray::number(int(usual), 16).toUpper().rightJustified(4, '0'));
            }
        }
    }
    return pdf;
}

} // namespace opscope
