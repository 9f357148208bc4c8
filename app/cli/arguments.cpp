#include "app/cli/arguments.h"

#include "app/session/loading.h"
#include "core/analysis/kernel/checklist.h"

#include <QCommandLineParser>

namespace opscope {
namespace {

struct CommandRule {
    QStringView name;
    Command command;
    qsizetype leastPaths;
    qsizetype mostPaths;
    QStringView options; ///< its own, beside the common ones
};

constexpr std::array<CommandRule, 6> commandRules{{
    {u"report", Command::Report, 1, 1, u"format o"},
    {u"compare", Command::Compare, 1, 100'000, u"format o fail-if-slower"},
    {u"archive", Command::Archive, 2, 2, u"shape round"},
    {u"render", Command::Render, 1, 2, u"view o size dark"},
    {u"export", Command::Export, 1, 1, u"table o"},
    {u"", Command::Window, 0, 100'000, u""},
}};
constexpr QStringView commonOptions = u"lang chip gm-peak l2-peak op-type clock source object core demo h help version";

void declareOptions(QCommandLineParser &parser)
{
    for (
        const QStringView name :
        QStringView(
            u"format o fail-if-slower shape round view size table core lang chip gm-peak l2-peak op-type clock source object")
            .tokenize(u' '))
        parser.addOption({name.toString(), {}, u"value"_s});
    for (const QStringView name : QStringView(u"demo dark h help version").tokenize(u' '))
        parser.addOption(QCommandLineOption(name.toString()));
}

UsageError badValue(const QCommandLineParser &parser, const QString &name, const QString &expected)
{
    return {Tr::tr("--%1 does not take \"%2\". It takes: %3").arg(name, parser.value(name), expected)};
}

std::optional<double> numberOf(const QCommandLineParser &parser, const QString &name, double least, double most)
{
    if (!parser.isSet(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = parser.value(name).remove(u'%').toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most))
        throw badValue(parser, name, u"%1 … %2"_s.arg(least).arg(most));
    return value;
}

QString choiceOf(const QCommandLineParser &parser, const QString &name, const QStringList &choices)
{
    if (parser.isSet(name) && !choices.contains(parser.value(name).toLower()))
        throw badValue(parser, name, choices.join(u", "));
    return parser.value(name).toLower();
}

Options optionsOf(const QCommandLineParser &parser)
{
    QStringList chips;
    for (const Chip &chip : parser.isSet(u"chip"_s) ? knownChips() : std::vector<Chip>())
        chips.append(chip.name);
    if (parser.isSet(u"chip"_s) && findChip(parser.value(u"chip"_s)) == nullptr)
        throw badValue(parser, u"chip"_s, chips.join(u", "));
    QStringList types;
    for (const OperatorType &type : operatorTypes())
        types.append(type.key);
    return {parser.value(u"chip"_s),
            numberOf(parser, u"gm-peak"_s, 0.001, 1000),
            numberOf(parser, u"l2-peak"_s, 0.001, 1000),
            numberOf(parser, u"clock"_s, 1, 100'000),
            choiceOf(parser, u"op-type"_s, types),
            parser.value(u"source"_s),
            parser.value(u"object"_s),
            parser.value(u"core"_s)};
}

void readOutputOptions(Arguments &arguments, const QCommandLineParser &parser)
{
    const QStringList formats{u"text"_s, u"json"_s, u"md"_s, u"pdf"_s};
    arguments.output = parser.value(u"o"_s);
    const QString format = parser.isSet(u"format"_s) ? choiceOf(parser, u"format"_s, formats)
                                                     : arguments.output.section(u'.', -1).toLower();
    if (arguments.command == Command::Report || arguments.command == Command::Compare)
        arguments.format = static_cast<Format>(std::max<qsizetype>(0, formats.indexOf(format)));
    if (parser.isSet(u"size"_s)) {
        const QString size = parser.value(u"size"_s).toLower();
        arguments.size = {size.section(u'x', 0, 0).toInt(), size.section(u'x', 1).toInt()};
        if (arguments.size.expandedTo({200, 120}).boundedTo({8192, 8192}) != arguments.size)
            throw badValue(parser, u"size"_s, u"200x120 … 8192x8192"_s);
    }
}

} // namespace

Arguments parseArguments(const QStringList &words)
{
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(words))
        throw UsageError{parser.errorText()};
    Arguments arguments{.paths = parser.positionalArguments()};
    if (parser.isSet(u"h"_s) || parser.isSet(u"help"_s) || parser.isSet(u"version"_s))
        return {.command = parser.isSet(u"version"_s) ? Command::Version : Command::Help};

    const CommandRule &rule = *std::ranges::find_if(commandRules, [&](const CommandRule &candidate) {
        return candidate.name.isEmpty() || candidate.name == arguments.paths.value(0);
    });
    arguments.command = rule.command;
    if (rule.command != Command::Window)
        arguments.paths.removeFirst();
    if (parser.isSet(u"demo"_s))
        arguments.paths.prepend(samplePath());
    const QString command = (u"opscope "_s + rule.name.toString()).trimmed();
    if (arguments.paths.size() < rule.leastPaths || arguments.paths.size() > rule.mostPaths)
        throw UsageError{Tr::tr("\"%1\" was given the wrong number of paths.").arg(command)};
    for (const QString &name : parser.optionNames()) {
        if (!rule.options.split(u' ').contains(name) && !commonOptions.split(u' ').contains(name))
            throw UsageError{Tr::tr("\"%1\" has no option \"%2\".").arg(command, name)};
    }
    const auto require = [&](Command by, const QString &name) {
        if (rule.command == by && !parser.isSet(name))
            throw UsageError{
                Tr::tr("\"%1\" needs the option \"%2\".").arg(command, (name.size() > 1 ? u"--"_s : u"-"_s) + name)};
        return parser.value(name);
    };
    arguments.view = require(Command::Render, u"view"_s);
    arguments.table = require(Command::Export, u"table"_s);
    require(Command::Render, u"o"_s);
    readOutputOptions(arguments, parser);
    arguments.options = optionsOf(parser);
    arguments.language = choiceOf(parser, u"lang"_s, {u"en"_s, u"zh"_s});
    arguments.failIfSlower = numberOf(parser, u"fail-if-slower"_s, 0, 100'000);
    arguments.shape = parser.value(u"shape"_s);
    if (const std::optional<double> round = numberOf(parser, u"round"_s, 0, 999'999))
        arguments.round = static_cast<int>(*round);
    arguments.isDark = parser.isSet(u"dark"_s);
    return arguments;
}

QString languageIn(const QStringList &words)
{
    QCommandLineParser parser;
    declareOptions(parser);
    parser.parse(words);
    return parser.value(u"lang"_s).toLower();
}

QString usageText()
{
    return Tr::tr(R"(Usage:
  opscope [PATH...]                        open the window; two paths are compared
  opscope --demo                           open the built-in sample
  opscope report PATH                      analyse a folder, a file or an archive
  opscope compare BASE NEW [NEWER...]      compare runs, or rounds of several runs
  opscope compare FOLDER                   the history of all rounds in a folder
  opscope archive OPPROF OPERATOR_DIR      copy into OPERATOR_DIR/docs/perf/round_NNN
  opscope render PATH --view NAME -o FILE  one view as .png, .svg or .pdf
  opscope export PATH --table NAME         one table as CSV; "trace" gives Chrome trace JSON

Options:
  --format text|json|md|pdf   default: by the ending of -o, else text
  -o FILE                     default: standard output
  --lang en|zh                default: the locale
  --fail-if-slower PERCENT    compare: exit with 3 if any pair is slower by more
  --shape NAME, --round N     archive: file several shapes under one round
  --size WxH, --dark          render: size in pixels, dark theme
  --core NAME                 read only one core or sub-core of a simulation
  --chip NAME                 such as 910B2; default: from the files
  --gm-peak, --l2-peak TB/S   replace the chip's peak bandwidths
  --op-type TYPE              elementwise, reduction, activation, matmul or movement
  --clock MHZ                 the clock of a simulation or of raw task records
  --source FOLDER             where a simulated kernel's source code is
  --object FILE               its object file, built with -g

Exit status: 0 done, 1 failed, 2 wrong usage, 3 slower, 4 done but some input was damaged.
)");
}

} // namespace opscope
