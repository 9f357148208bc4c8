#pragma once

#include "widgets/common/job.h"
#include "widgets/common/panel.h"
#include "widgets/graph/graphview.h"

class QLabel;
class QLineEdit;

namespace opscope {

/// The graph behind the selected report, or any graph file of the run.
class GraphPanel : public Panel
{
    Q_OBJECT

public:
    GraphPanel();

    bool hasContent(const View &candidate) const override;
    void paintPicture(QPainter &painter, const QRect &area) override;

protected:
    void refresh() override;
    void showSelection(Reveal reveal) override;

private:
    using Graphs = std::shared_ptr<const std::vector<Graph>>;

    std::shared_ptr<const Graph> currentGraph() const;
    void open(const QString &path);
    void layOut(NodeIndex focus, bool tryWhole);
    void showNode(GraphNode node, bool centre);
    void searchNext();

    QComboBox *m_function;
    QLineEdit *m_search;
    GraphView *m_graphView;
    QLabel *m_details;
    QString m_path;
    Graphs m_graphs;
    GraphNode m_node;
    QString m_summary; ///< of the graph that is laid out
    Job m_job{Job::Pool::Loads};
};

} // namespace opscope
