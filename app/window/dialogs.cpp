#include "app/window/dialogs.h"

#include "core/analysis/kernel/checklist.h"
#include "widgets/common/filedialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace opscope {
namespace {

/// Typing replaces the word that stands for no value, which could not be edited into a number.
class NumberBox : public QDoubleSpinBox
{
protected:
    void focusInEvent(QFocusEvent *event) override
    {
        QDoubleSpinBox::focusInEvent(event);
        QTimer::singleShot(0, this, &QDoubleSpinBox::selectAll);
    }
};

class FormDialog : public QDialog
{
public:
    FormDialog(QWidget *parent, const QString &title) : QDialog(parent), m_form(new QFormLayout(this))
    {
        setWindowTitle(title);
        setMinimumWidth(460);
    }

    template <typename Widget>
    Widget *add(const QString &label, Widget *widget)
    {
        m_form->addRow(label, widget);
        return widget;
    }
    /// 0 stands for no value, and shows as `unset`.
    QDoubleSpinBox *addNumber(const QString &label, double value, const QString &suffix, int decimals,
                              const QString &unset = {})
    {
        QDoubleSpinBox *box = new NumberBox;
        box->setDecimals(decimals);
        box->setRange(0, 1e15);
        box->setValue(value);
        box->setSuffix(suffix);
        box->setSpecialValueText(unset);
        return add(label, box);
    }
    QLineEdit *addPath(const QString &label, const QString &value, bool isFolder)
    {
        auto *text = new QLineEdit(value);
        auto *browse = new QPushButton(Tr::tr("Browse…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [=, this] {
            const QString path =
                isFolder ? askForFolder(this, label, text->text()) : askForFile(this, label, text->text());
            text->setText(path.isEmpty() ? text->text() : path);
        });
        auto *row = new QHBoxLayout;
        row->addWidget(text, 1);
        row->addWidget(browse);
        m_form->addRow(label, row);
        return text;
    }
    QDialogButtonBox &buttons() const { return *m_buttons; }
    bool ask()
    {
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(m_buttons);
        return exec() == Accepted;
    }

private:
    QFormLayout *m_form;
    QDialogButtonBox *m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

std::optional<double> unlessZero(const QDoubleSpinBox *box)
{
    return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
}

} // namespace

std::optional<Options> askForOptions(QWidget *parent, const Options &options)
{
    FormDialog dialog(parent, Tr::tr("Hardware and sources"));
    const QString automatic = Tr::tr("Automatic");
    auto *chip = dialog.add(Tr::tr("Chip"), new QComboBox);
    chip->addItem(automatic, QString());
    for (const Chip &known : knownChips())
        chip->addItem(u"%1  (%2 AIC, %3 MHz, %4)"_s.arg(known.name)
                          .arg(known.cubeCores)
                          .arg(known.mhz)
                          .arg(formatValue(known.memoryBytesPerSecond, Unit::BytesPerSecond)),
                      known.name);
    chip->setCurrentIndex(findChip(options.chip) != nullptr ? chip->findData(findChip(options.chip)->name) : 0);
    const QDoubleSpinBox *memory =
        dialog.addNumber(Tr::tr("Peak of main memory"), options.memoryPeakTbps.value_or(0), u" TB/s"_s, 2, automatic);
    const QDoubleSpinBox *cache =
        dialog.addNumber(Tr::tr("Peak of L2"), options.cachePeakTbps.value_or(0), u" TB/s"_s, 2, automatic);
    auto *type = dialog.add(Tr::tr("Operator type"), new QComboBox);
    type->addItem(Tr::tr("Not given"), QString());
    for (const OperatorType &known : operatorTypes())
        type->addItem(known.label, known.key);
    type->setCurrentIndex(std::max(0, type->findData(options.operatorType)));
    const QDoubleSpinBox *clock = dialog.addNumber(Tr::tr("Clock of simulations and raw records"),
                                                   options.clockMhz.value_or(0), u" MHz"_s, 0, automatic);
    const QLineEdit *sources = dialog.addPath(Tr::tr("Source folder"), options.sourceFolder, true);
    const QLineEdit *object = dialog.addPath(Tr::tr("Kernel object file"), options.objectFile, false);
    if (!dialog.ask())
        return std::nullopt;
    return Options{chip->currentData().toString(), unlessZero(memory), unlessZero(cache), unlessZero(clock),
                   type->currentData().toString(), sources->text(),    object->text(),    options.core};
}

void showCalculator(QWidget *parent, const QString &chipName)
{
    const Chip &chip = findChip(chipName) != nullptr ? *findChip(chipName) : *findChip(u"910B1"_s);
    FormDialog dialog(parent, Tr::tr("Theoretical time"));
    const QDoubleSpinBox *elements = dialog.addNumber(Tr::tr("Elements read and written"), 4096 * 4096, {}, 0);
    const QDoubleSpinBox *size = dialog.addNumber(Tr::tr("Bytes in an element"), 4, {}, 1);
    const QDoubleSpinBox *bandwidth =
        dialog.addNumber(Tr::tr("Peak of main memory"), chip.memoryBytesPerSecond / 1e12, u" TB/s"_s, 2);
    const QDoubleSpinBox *operations = dialog.addNumber(Tr::tr("Arithmetic operations"), 0, {}, 0);
    const QDoubleSpinBox *rate =
        dialog.addNumber(Tr::tr("Peak rate"), chip.vectorOperationsPerSecond() / 1e12, u" T op/s"_s, 2);
    QLabel *result = dialog.add(Tr::tr("Theoretical time"), new QLabel);
    result->setObjectName(u"panelName"_s);
    const auto calculate = [=] {
        const auto timeOf = [](double amount, double tera) {
            return tera > 0 ? FloorTerm{.amount = amount, .rate = tera * 1e12}.microseconds() : 0;
        };
        const double copying = timeOf(elements->value() * size->value(), bandwidth->value());
        const double computing = timeOf(operations->value(), rate->value());
        result->setText(
            Tr::tr("%1 (copying %2, computing %3)")
                .arg(formatMicros(std::max(copying, computing)), formatMicros(copying), formatMicros(computing)));
    };
    for (const QDoubleSpinBox *box : {elements, size, bandwidth, operations, rate})
        QObject::connect(box, &QDoubleSpinBox::valueChanged, result, calculate);
    calculate();
    dialog.buttons().setStandardButtons(QDialogButtonBox::Close);
    dialog.ask();
}

std::optional<ArchiveRequest> askWhereToArchive(QWidget *parent, const Discovery &source)
{
    constexpr QStringView lastFolder = u"archive/operatorFolder";
    FormDialog dialog(parent, Tr::tr("Archive as a round"));
    const QLineEdit *folder = dialog.addPath(Tr::tr("Operator folder"), QSettings().value(lastFolder).toString(), true);
    const QLineEdit *shape = dialog.add(Tr::tr("Shape name (optional)"), new QLineEdit);
    QDoubleSpinBox *round = dialog.addNumber(Tr::tr("Round"), 0, {}, 0, Tr::tr("Automatic"));
    round->setMaximum(1e6);
    QLabel *target = dialog.add(Tr::tr("Goes into"), new QLabel);
    target->setTextFormat(Qt::PlainText);
    ArchiveRequest request{source};
    const auto update = [&] {
        request.operatorFolder = folder->text();
        request.shape = shape->text().trimmed();
        request.round = round->value() > 0 ? static_cast<int>(round->value()) : roundForShape(request);
        const QString path = archivePathOf(request);
        const bool hasFolder = QFileInfo(request.operatorFolder).isDir();
        target->setText(!hasFolder                ? Tr::tr("Choose the operator's folder.")
                        : QFileInfo::exists(path) ? Tr::tr("That round already exists.")
                                                  : QDir(request.operatorFolder).relativeFilePath(path));
        dialog.buttons().button(QDialogButtonBox::Ok)->setEnabled(hasFolder && !QFileInfo::exists(path));
    };
    for (const QLineEdit *text : {folder, shape})
        QObject::connect(text, &QLineEdit::textChanged, &dialog, update);
    QObject::connect(round, &QDoubleSpinBox::valueChanged, &dialog, update);
    update();
    if (!dialog.ask())
        return std::nullopt;
    QSettings().setValue(lastFolder, folder->text());
    return request;
}

} // namespace opscope
