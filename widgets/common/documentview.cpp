#include "widgets/common/documentview.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QToolTip>

namespace opscope {

DocumentView::DocumentView()
{
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        const int index = link.path().toInt();
        if (link.scheme() == u"copy") {
            QApplication::clipboard()->setText(m_html.snippets.value(index));
            QToolTip::showText(QCursor::pos(), Tr::tr("Copied"), this);
        } else if (index < std::ssize(m_html.places)) {
            // A copy, since following a link may replace the content.
            Q_EMIT followed(Place(m_html.places[index]));
        }
    });
}

void DocumentView::setContent(const Document &content)
{
    Html html = writeHtml(content, Theme::current().htmlColours(), true);
    const bool isSame = html.text == m_html.text;
    m_html = std::move(html);
    if (!isSame)
        setHtml(m_html.text);
}

} // namespace opscope
