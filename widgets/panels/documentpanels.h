#pragma once

#include "widgets/common/documentview.h"
#include "widgets/common/job.h"
#include "widgets/common/panel.h"

namespace opscope {

/// A panel of text, made from the view.
class DocumentPanel : public Panel
{
    Q_OBJECT

public:
    using Writer = std::function<Document(const View &)>;
    using Condition = std::function<bool(const View &)>;

    DocumentPanel(const QString &name, const QString &title, Writer write, Condition applies);

    bool hasContent(const View &candidate) const override { return m_applies(candidate); }
    DocumentView &text() const { return *m_text; }

protected:
    void refresh() override { m_text->setContent(view().run ? m_write(view()) : Document()); }

private:
    Writer m_write;
    Condition m_applies;
    DocumentView *m_text;
};

Panel *makeFindingsPanel();
Panel *makeFiguresPanel();
Panel *makeComparisonPanel();

/// Everything about what is selected.
class DetailsPanel : public DocumentPanel
{
    Q_OBJECT

public:
    DetailsPanel();

protected:
    void refresh() override;
    void showSelection(Reveal) override;

private:
    Job m_job;
};

} // namespace opscope
