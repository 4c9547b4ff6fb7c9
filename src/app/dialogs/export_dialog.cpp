#include "app/dialogs/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>

#include "app/dialogs/standard_dialogs.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "ui_export_dialog.h"

namespace nimscope {
namespace {

struct Preset {
    const char* name;
    Length width;
    Length height;
    int dpi;
    double fontSize;
};

constexpr std::array<Preset, 4> presets{{
    {QT_TRANSLATE_NOOP("nimscope::ExportDialog", "Paper, one column"), {85}, {60}, 300, 9},
    {QT_TRANSLATE_NOOP("nimscope::ExportDialog", "Paper, full width"), {170}, {75}, 300, 9},
    {QT_TRANSLATE_NOOP("nimscope::ExportDialog", "Slide, 16:9"),
     {1920, Length::Unit::Pixels},
     {1080, Length::Unit::Pixels},
     144,
     24},
    {QT_TRANSLATE_NOOP("nimscope::ExportDialog", "Slide, 4:3"),
     {1440, Length::Unit::Pixels},
     {1080, Length::Unit::Pixels},
     144,
     24},
}};

// Shows through where the figure is transparent.
QBrush chequers() {
    QPixmap tile(16, 16);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, QColor(0xe4e4e4));
    painter.fillRect(8, 8, 8, 8, QColor(0xe4e4e4));
    return {tile};
}

}  // namespace

ExportDialog::ExportDialog(Subject subject, const Budget& budget, QWidget* parent)
    : TypingDialog(parent), ui_(this), subject_(std::move(subject)), task_(budget), computing_(budget) {
    new Notice(this, {&task_, &computing_});
    for (const QString& name : figureNames()) {
        if (canDraw(name, subject_.analysis->position())) {
            ui_->figure->addItem(name == boardFigure ? tr("Board") : findChartKind(name)->label(), name);
        }
    }
    for (const Preset& preset : presets) {
        ui_->preset->addItem(tr(preset.name));
    }
    ui_->figure->setCurrentIndex(std::max(ui_->figure->findData(subject_.figure), 0));
    ui_->format->setCurrentIndex(
        std::clamp(QSettings().value("exportFormat").toInt(), 0, ui_->format->count() - 1));
    ui_->dpi->setRange(FigureSettings::dpiRange.from, FigureSettings::dpiRange.to);
    ui_->fontSize->setRange(FigureSettings::fontSizeRange.from - 0.5,
                            FigureSettings::fontSizeRange.to);  // the least is "Automatic"
    connectFields();
    chooseFigure();
}

QString ExportDialog::figureName() const { return ui_->figure->currentData().toString(); }

void ExportDialog::connectFields() {
    const auto on = [this](auto* field, auto signal, std::function<void()> apply) {
        connect(field, signal, this, [this, apply = std::move(apply)] { change(apply); });
    };
    const auto unit = [this] { return static_cast<Length::Unit>(ui_->unit->currentIndex()); };
    on(ui_->width, &QDoubleSpinBox::valueChanged, [this, unit] { current_.width = {ui_->width->value(), unit()}; });
    on(ui_->height, &QDoubleSpinBox::valueChanged,
       [this, unit] { current_.height = {ui_->height->value(), unit()}; });
    on(ui_->unit, &QComboBox::currentIndexChanged, [this, unit] {
        current_.width = current_.width.convertedTo(unit(), current_.dpi);
        showSize();
        current_.width.amount = ui_->width->value();  // as rounded for the eye
        current_.height = {ui_->height->value(), unit()};
    });
    on(ui_->preset, &QComboBox::activated, [this] {
        const Preset& preset = presets[static_cast<std::size_t>(ui_->preset->currentIndex())];
        std::tie(current_.width, current_.height, current_.dpi, current_.fontSize) =
            std::tie(preset.width, preset.height, preset.dpi, preset.fontSize);
        showSize();
    });
    on(ui_->dpi, &QSpinBox::valueChanged, [this] { current_.dpi = ui_->dpi->value(); });
    on(ui_->fontSize, &QDoubleSpinBox::valueChanged, [this] {
        current_.fontSize = ui_->fontSize->value() < FigureSettings::fontSizeRange.from
                                ? std::nullopt
                                : std::optional(ui_->fontSize->value());
    });
    on(ui_->title, &QLineEdit::textEdited, [this] { current_.title = ui_->title->text(); });
    on(ui_->xTitle, &QLineEdit::textEdited, [this] { current_.xTitle = ui_->xTitle->text(); });
    on(ui_->yTitle, &QLineEdit::textEdited, [this] { current_.yTitle = ui_->yTitle->text(); });
    for (RangeEdit* range : {ui_->x, ui_->y}) {
        on(range, &RangeEdit::edited, [this] {
            current_.x = ui_->x->range();
            current_.y = ui_->form->isRowVisible(ui_->y) ? std::optional(ui_->y->range()) : std::nullopt;
        });
    }
    on(ui_->answers, &QCheckBox::toggled, [this] { current_.answers = ui_->answers->isChecked(); });
    on(ui_->greyscale, &QCheckBox::toggled, [this] { current_.greyscale = ui_->greyscale->isChecked(); });
    on(ui_->transparent, &QCheckBox::toggled, [this] { current_.transparent = ui_->transparent->isChecked(); });
    connect(ui_->figure, &QComboBox::currentIndexChanged, this, &ExportDialog::chooseFigure);
    connect(ui_->format, &QComboBox::currentIndexChanged, this,
            [](int index) { QSettings().setValue("exportFormat", index); });
    connect(ui_->copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(ui_->save, &QPushButton::clicked, this, &ExportDialog::askForPath);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ExportDialog::showSize() {
    const Length::Unit unit = current_.width.unit;
    ui_->unit->setCurrentIndex(static_cast<int>(unit));
    for (QDoubleSpinBox* side : {ui_->width, ui_->height}) {
        side->setDecimals(std::array{1, 2, 0}[static_cast<std::size_t>(unit)]);
    }
    ui_->width->setValue(current_.width.amount);
    ui_->height->setValue(current_.height.convertedTo(unit, current_.dpi).amount);
    ui_->dpi->setValue(current_.dpi);
    ui_->fontSize->setValue(current_.fontSize.value_or(0));
}

void ExportDialog::chooseFigure() {
    const QScopedValueRollback guard(filling_, true);
    const auto saved = subject_.settings.find(figureName());
    current_ = saved != subject_.settings.end() ? saved->second : FigureSettings();
    subject_.fromWindow(figureName(), current_);
    // The fields show what the figure has by default, wherever nothing else was chosen.
    const Figure usual = Figure::usual(figureName(), subject_.analysis, subject_.mover, current_);
    const bool chart = usual.chart() != nullptr;
    showSize();
    ui_->title->setText(current_.title.value_or(usual.title()));
    ui_->xTitle->setText(current_.xTitle.value_or(chart ? usual.frame()->plot().x.title : QString()));
    ui_->yTitle->setText(current_.yTitle.value_or(chart ? usual.frame()->plot().y.title : QString()));
    ui_->answers->setChecked(current_.answers);
    ui_->greyscale->setChecked(current_.greyscale);
    ui_->transparent->setChecked(current_.transparent);
    ui_->form->setRowVisible(ui_->xTitle, chart);
    ui_->form->setRowVisible(ui_->yTitle, chart);
    ui_->form->setRowVisible(ui_->x, usual.bounds().size() > 1 || !chart);
    ui_->form->setRowVisible(ui_->y, chart && usual.chart()->isMap());
    attempt([this] { redraw(); });
    ui_->x->setRange(current_.x.value_or(usual.view().x));
    ui_->y->setRange(figure_ ? figure_->view().y : current_.y.value_or(usual.view().y));
}

void ExportDialog::change(const std::function<void()>& apply) {
    if (filling_) {
        return;
    }
    const QScopedValueRollback guard(filling_, true);
    figure_.reset();
    attempt([&] {
        apply();
        redraw();
        subject_.settings[figureName()] = current_;
    });
}

void ExportDialog::redraw() {
    const auto* const preset = std::ranges::find_if(presets, [this](const Preset& other) {
        return std::tie(other.width, other.height, other.dpi) ==
                   std::tie(current_.width, current_.height, current_.dpi) &&
               current_.fontSize.value_or(9) == other.fontSize;
    });
    ui_->preset->setCurrentIndex(preset == presets.end() ? -1 : static_cast<int>(preset - presets.begin()));
    figure_.emplace(figureName(), subject_.analysis, subject_.mover, current_);
    const QSizeF millimetres = figure_->inches() * 25.4;
    const QSize pixels = (figure_->inches() * current_.dpi).toSize();
    ui_->summary->setText(tr("%1 × %2 mm; as a picture, %3 × %4 pixels")
                              .arg(millimetres.width(), 0, 'f', 1)
                              .arg(millimetres.height(), 0, 'f', 1)
                              .arg(pixels.width())
                              .arg(pixels.height()));
    showPreview();
    computing_.abandon();
    if (Chart::Work work = figure_->missingWork()) {
        computeMissing(std::move(work));
    }
}

// A figure with values missing is shown, but cannot be saved.
void ExportDialog::computeMissing(Chart::Work work) {
    computing_.start(
        tr("Computing values"), std::move(work), [this] { attempt([this] { redraw(); }); },
        [this](const Error& error) { fail(asSentence(error.report())); });
}

void ExportDialog::showPreview() {
    const QSizeF room = QSizeF(ui_->preview->size() - QSize(24, 24)) * devicePixelRatioF();
    const QImage image =
        toImage(*figure_, figure_->size().scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    QPixmap picture(image.size());
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), chequers());
    painter.drawImage(0, 0, image);
    painter.end();
    picture.setDevicePixelRatio(devicePixelRatioF());
    ui_->preview->setPixmap(picture);
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    if (figure_) {
        showPreview();
    }
}

void ExportDialog::attempt(const std::function<void()>& action) {
    try {
        action();
        fail({});
    } catch (const Error& error) {
        fail(asSentence(error.report()));
    }
}

void ExportDialog::fail(const QString& why) {
    ui_->error->setText(why);
    ui_->error->setVisible(!why.isEmpty());
    ui_->summary->setVisible(why.isEmpty());
    ui_->preview->setEnabled(figure_.has_value());
    ui_->copy->setEnabled(figure_ && !figure_->missingWork());
    ui_->save->setEnabled(figure_ && !figure_->missingWork());
}

void ExportDialog::askForPath() {
    const QString suffix = suffixOf(static_cast<Format>(ui_->format->currentIndex()));
    const QString path = chooseFileToWrite(this, tr("Export a figure"), subject_.suggestedPath + '-' + figureName(),
                                           suffix, ui_->format->currentText());
    if (!path.isEmpty()) {
        saveTo(path);
    }
}

void ExportDialog::saveTo(const QString& path) {
    attempt([&] {
        subject_.settings[figureName()] = current_;
        task_.start(
            tr("Writing the figure"),
            [path, content = exportFigure(*figure_, formatOf(path))](const Job& job) {
                writeFile(path, content, job);
            },
            [this] { accept(); },
            [this, path](const Error& error) {
                fail(tr("%1 was not written: %2.").arg(path, toQString(error.report())));
            });
    });
}

// TeX and CSV are pasted as text. Anything else is offered as both a picture and SVG.
void ExportDialog::copy() {
    attempt([this] {
        subject_.settings[figureName()] = current_;
        const auto format = static_cast<Format>(ui_->format->currentIndex());
        const bool asText = format == Format::Tex || format == Format::Csv;
        task_.start(
            tr("Copying"),
            [content = exportFigure(*figure_, asText ? format : Format::Svg)](const Job& job) {
                return QByteArray::fromStdString(bytesOfContent(content, job));
            },
            [this, image = asText ? QImage() : toImage(*figure_)](const QByteArray& bytes) {
                auto* data = new QMimeData;
                if (image.isNull()) {
                    data->setText(QString::fromUtf8(bytes));
                } else {
                    data->setImageData(image);
                    data->setData("image/svg+xml", bytes);
                }
                QApplication::clipboard()->setMimeData(data);
                accept();
            },
            [this](const Error& error) { fail(asSentence(error.report())); });
    });
}

}  // namespace nimscope
