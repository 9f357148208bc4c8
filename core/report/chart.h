#pragma once

#include "core/analysis/place.h"

#include <QPointF>
#include <QStringList>

#include <variant>

namespace opscope {

/// What a colour means; the theme says what it is.
enum class Ink : std::uint8_t {
    Work,
    Stitch,
    Predecessor,
    Dispatch,
    Unknown,
    Finished, // the last five in the order of GapCause
    Mte2,
    Mte1,
    Cube,
    Fixpipe,
    Vector,
    Mte3,
    Scalar, // in the order of Pipe
    Neutral,
    Better,
    Worse,
};

/// NaN stands for an absent value in all charts.
struct Series {
    QString name;
    Ink ink = Ink::Work;
    std::vector<double> values;
};

struct Bars {
    QStringList categories;
    std::vector<Place> places;
    std::vector<Series> series;
    std::vector<Series> baseline; ///< the same series in the run compared with, if any
    Unit unit = Unit::Plain;
    bool isStacked = false;
};

struct Heatmap {
    QStringList rows;
    std::vector<Place> rowPlaces;
    QStringList columns;           ///< empty where columns are steps of time
    std::optional<TimeRange> time; ///< what those steps cover
    double timeLength = 0;
    Unit timeUnit = Unit::Microseconds;
    std::size_t columnCount = 0;
    std::vector<float> values;  ///< percentages, row by row
    std::vector<float> micros;  ///< the time behind each value that is a share of one; may be empty
    std::vector<Ink> inks;      ///< one for each value; empty for one scale of colour
    std::vector<Series> legend; ///< names for the inks
    QString valueName;
    bool isDifference = false; ///< values run from -100 to 100
    bool higherIsWorse = true;
};

/// Boxes on a grid, with arrows between them.
struct Diagram {
    struct Node {
        QString key;
        QString label;
        QString detail;
        QPointF cell;
        double height = 1; ///< in cells
        std::optional<double> percent;
    };
    struct Edge {
        QString from;
        QString to;
        QString label;
        std::optional<double> percent;
        bool isIdle = false;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

struct Plot {
    struct Line {
        QString name;
        std::vector<QPointF> points;
        std::vector<Place> places;
        bool isJoined = true;
        bool isMarked = true;
        bool isBaseline = false;
    };

    std::vector<Line> lines;
    QString xLabel;
    QStringList xNames; ///< for whole values of x, if they are categories
    Unit yUnit = Unit::Plain;
    bool isLogarithmic = false;
};

/// The panel that shows a chart or a table. A panel with several offers a choice.
enum class Slot : std::uint8_t { Tables, Bars, Heatmap, Memory, Roofline, Checklist, Health, HotSpots, Rounds, None };

struct Chart {
    QString key;
    Slot slot = Slot::Bars;
    QString title;
    QString explanation;
    std::variant<Bars, Heatmap, Diagram, Plot> shape;
};

} // namespace opscope
