#include "widgets/panels/sourcepanel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/describe/pipelinedescription.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace opscope {

SourcePanel::SourcePanel()
    : Panel(u"source"_s, Tr::tr("Source")), m_file(addChooser(Tr::tr("File"))),
      m_hint(new QLabel(Tr::tr("To see this file's text, set the source folder under Run > Hardware and sources."))),
      m_lines(new TableView)
{
    QFont fixed(u"monospace"_s);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPixelSize(11);
    m_lines->setFont(fixed);
    m_hint->setObjectName(u"muted"_s);
    m_hint->setWordWrap(true);
    m_hint->setContentsMargins(8, 3, 8, 3);
    content()->addWidget(m_hint);
    content()->addWidget(m_lines);
    setFocusProxy(m_lines);
    connect(m_file, &QComboBox::currentIndexChanged, this, &SourcePanel::showFile);
    connect(m_lines, &TableView::picked, this, [this](const Place &place) { Q_EMIT picked(place, Reveal::Yes); });
}

bool SourcePanel::hasContent(const View &candidate) const
{
    return candidate.run->pipeline && !sourceFilesOf(*candidate.run->run, *candidate.run->pipeline).isEmpty();
}

void SourcePanel::refresh()
{
    std::vector<std::pair<QString, QString>> files;
    for (const QString &path : view().run ? sourceFilesOf(*view().run->run, *view().run->pipeline) : QStringList())
        files.emplace_back(fileNameOf(path), path);
    fillChooser(*m_file, files);
    showFile();
}

void SourcePanel::showFile()
{
    const QString file = m_file->currentData().toString();
    m_lines->setTable(view().run ? describeSource(*view().run->run, *view().run->pipeline, file) : Table());
    const auto isHot = [](const Row &row) { return std::ranges::count(row.tones, Tone::Bad) > 0; };
    const std::vector<Row> &rows = m_lines->table().rows;
    if (const auto hot = std::ranges::find_if(rows, isHot); hot != rows.end())
        m_lines->scrollTo(m_lines->model()->index(std::max(0, static_cast<int>(hot - rows.begin()) - 1), 0),
                          QAbstractItemView::PositionAtTop);
    m_hint->setVisible(view().run && !view().run->run->pipeline->sources.contains(file));
}

void SourcePanel::showSelection(Reveal)
{
    if (const int index = m_file->findData(selection().code.section(u':', 0, -2)); index >= 0)
        m_file->setCurrentIndex(index);
    m_lines->showPlace(selection());
}

} // namespace opscope
