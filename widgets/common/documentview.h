#pragma once

#include "core/report/write/htmlwriter.h"

#include <QTextBrowser>

namespace opscope {

/// Shows a Document's text. Links lead to places and never out of the program.
class DocumentView : public QTextBrowser
{
    Q_OBJECT

public:
    DocumentView();
    void setContent(const Document &content);

Q_SIGNALS:
    void followed(const opscope::Place &place);

protected:
    QVariant loadResource(int, const QUrl &) override { return {}; }

private:
    Html m_html;
};

} // namespace opscope
