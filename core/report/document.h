#pragma once

#include "core/report/analysedrun.h"

namespace opscope {

/// What is printed, in order: results with their words chosen and their numbers formatted. Every string is plain
/// text; each writer escapes it for its own format.
struct Document {
    struct Heading {
        int level = 1; ///< 1 is the title
        QString text;
    };
    struct Paragraph {
        QString text;
        QString lead; ///< in bold, before the text
        Tone tone = Tone::Plain;
        Place place;
    };
    struct Code {
        QString text;
    };
    struct Cell {
        QString text;
        Tone tone = Tone::Plain;
        Place place;
        std::vector<std::pair<QString, Place>> links; ///< before the text
        QString change;                               ///< from the baseline

        QString plainText() const;
    };
    struct Grid {
        QStringList headings; ///< may be empty
        std::vector<bool> isNumeric;
        std::vector<std::vector<Cell>> rows;
    };
    struct Tile {
        QString label;
        QString value;
        std::optional<int> stars;
        std::optional<Delta> change;
        QString explanation;
        Place place;
    };
    struct Tiles {
        std::vector<Tile> tiles;

        /// For media that have no tiles: a row for each.
        Grid asGrid() const;
    };
    struct FindingCard {
        enum class Part : std::uint8_t { Whole, Diagnosis, Advice };

        Finding finding;
        int rank = 0;
        QString status; ///< new, remaining or fixed, in a comparison
        Tone statusTone = Tone::Plain;
        Part part = Part::Whole;

        /// Priority and saving, on one line.
        QString summary() const;
    };
    struct Timeline {
        RunPtr run;
        QString title;
        RunPtr other;                   ///< set to draw two runs on one scale and in the same colours
        std::optional<TimeRange> range; ///< set to draw only a part
    };
    using Block = std::variant<Heading, Paragraph, Code, Grid, Tiles, FindingCard, Chart, Timeline>;

    std::vector<Block> blocks;

    void add(Block block) { blocks.push_back(std::move(block)); }
    void append(Document other) { std::ranges::move(other.blocks, std::back_inserter(blocks)); }
    /// With the change from the matching row of `baseline` after each number. Long tables are cut, and say so.
    void addTable(const Table &table, std::size_t rowLimit, const Table *baseline = nullptr);
    void addFigures(const Section &section, bool withExplanations, const Description *baseline = nullptr);
};

Document::Tiles headlineTiles(const Description &description, const Description *baseline = nullptr);

/// Ranked cards; against a baseline they are marked new or remaining, and followed by those that are fixed.
std::vector<Document::FindingCard> findingCards(const Description &description, const Description *baseline = nullptr);

} // namespace opscope
