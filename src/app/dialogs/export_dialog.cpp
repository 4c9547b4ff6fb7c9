#include "app/dialogs/export_dialog.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QSettings>

#include "app/dialogs/standard_dialogs.h"
#include "app/window/notice.h"
#include "common/wording.h"
#include "figures/export/sizes.h"
#include "ui_export_dialog.h"

namespace nimscope {
namespace {

// A figure of several panels has a range if all its charts have the same one, and no texts of its own.
PanelDefaults defaultsOfAll(const std::vector<PanelOrder>& orders) {
    if (orders.size() == 1) {
        return defaultsOf(orders.front());
    }
    std::vector<std::optional<Range>> ranges;
    for (const PanelOrder& order : orders) {
        if (findChartKind(order.name) != nullptr) {
            ranges.push_back(defaultsOf(order).x);
        }
    }
    return {.x = !ranges.empty() && std::ranges::count(ranges, ranges.front()) == std::ssize(ranges)
                     ? ranges.front()
                     : std::nullopt};
}

// The charts of bags and the thermograph can be drawn for anything, but are offered only where they belong.
bool isOffered(const QString& figure, const Chapter& chapter) {
    const ChartKind* kind = findChartKind(figure);
    return kind != nullptr
               ? kind->suitsAny(chapter.history.position()) || chapter.figures.contains(figure)
               : canDraw(figure, figure == lineFigure ? chapter.history.start() : chapter.history.position());
}

// Shows through where the figure is transparent.
QBrush chequers() {
    QPixmap tile(16, 16);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, QColor(0xe4e4e4));
    painter.fillRect(8, 8, 8, 8, QColor(0xe4e4e4));
    return {tile};
}

void copyPicture(const QImage& image, const QByteArray& svg) {
    auto* data = new QMimeData;
    if (QGuiApplication::platformName().startsWith("wayland")) {
        // Given an image, Qt would hand out a bitmap for the SVG. PNG is first, as Weston keeps only one type.
        QBuffer png;
        image.save(&png, "PNG");
        data->setData("image/png", png.data());
    } else {
        data->setImageData(image);
    }
    data->setData("image/svg+xml", svg);
    QApplication::clipboard()->setMimeData(data);
}

}  // namespace

ExportDialog::ExportDialog(Request request, const Budget& budget, QWidget* parent)
    : TypingDialog(parent), ui_(this), request_(std::move(request)), task_(budget), computing_(budget) {
    new Notice(this, {&task_, &computing_});
    offerFigures();
    ui_->addPanel->setMenu(new QMenu(this));
    ui_->format->setCurrentIndex(
        std::clamp(QSettings().value("exportFormat").toInt(), 0, ui_->format->count() - 1));
    connect(ui_->addPanel->menu(), &QMenu::aboutToShow, this, &ExportDialog::offerPanels);
    connect(ui_->form, &FigureForm::changed, this, [this] { redraw(true); });
    connect(ui_->form, &FigureForm::rejected, this, [this](const Error& error) {
        computing_.abandon();
        figure_.reset();
        fail(asSentence(error.report()));
    });
    connect(ui_->figure, &QComboBox::currentIndexChanged, this, &ExportDialog::chooseFigure);
    connect(ui_->format, &QComboBox::currentIndexChanged, this,
            [](int index) { QSettings().setValue("exportFormat", index); });
    connect(ui_->copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(ui_->save, &QPushButton::clicked, this, &ExportDialog::askForPath);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    chooseFigure();
}

QString ExportDialog::figureName() const { return ui_->figure->currentData().toString(); }

QString ExportDialog::labelOf(const QString& name) const {
    QStringList labels;
    for (const PanelName& panel : panelNamesOf(name, limits::chapters)) {
        labels << (panel.chapter ? tr("%1 of chapter %2").arg(labelOfFigure(panel.figure)).arg(*panel.chapter + 1)
                                 : labelOfFigure(panel.figure));
    }
    return labels.join(" + ");
}

void ExportDialog::offerFigures() {
    for (const QString& name : figureNames()) {
        if (isOffered(name, request_.chapters[request_.current]) ||
            (name == "convergence" && request_.analysis->position().empty())) {
            ui_->figure->addItem(labelOfFigure(name), name);
        }
    }
    for (const auto& [name, saved] : settings()) {
        attempt([this, name = name] {
            if (name.contains(',')) {
                ui_->figure->addItem(labelOf(name), name);
            }
        });
    }
    ui_->figure->setCurrentIndex(std::max(ui_->figure->findData(request_.figure), 0));
}

void ExportDialog::offerPanels() {
    QMenu& menu = *ui_->addPanel->menu();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto offer = [this](QMenu& into, std::size_t chapter) {
        for (const QString& figure : figureNames()) {
            if (isOffered(figure, request_.chapters[chapter])) {
                const PanelName panel{figure, chapter == request_.current ? std::nullopt : std::optional(chapter)};
                into.addAction(labelOfFigure(figure), this,
                               [this, panel] { choose(figureName() + ',' + panel.toText()); });
            }
        }
    };
    offer(menu, request_.current);
    menu.addSeparator();
    for (std::size_t chapter = 0; chapter < request_.chapters.size(); ++chapter) {
        if (chapter != request_.current && !request_.chapters[chapter].history.start().empty()) {
            offer(
                *menu.addMenu(QString("%1. %2")
                                  .arg(chapter + 1)
                                  .arg(request_.chapters[chapter].title.simplified().left(40).replace('&', "&&"))),
                chapter);
        }
    }
    if (figureName().contains(',')) {
        menu.addSeparator();
        menu.addAction(tr("Remove the last panel"), this, [this] { choose(figureName().section(',', 0, -2)); });
    }
}

void ExportDialog::choose(const QString& name) {
    attempt([&] {
        if (ui_->figure->findData(name) < 0) {
            ui_->figure->addItem(labelOf(name), name);
        }
    });
    if (const int index = ui_->figure->findData(name); index >= 0) {
        ui_->figure->setCurrentIndex(index);
    }
}

std::vector<PanelOrder> ExportDialog::ordersWith(const FigureSettings& settings) const {
    const std::vector<PanelName> names = panelNamesOf(figureName(), request_.chapters.size());
    std::vector<PanelOrder> orders;
    for (const PanelName& panel : names) {
        const std::size_t index = panel.chapter.value_or(request_.current);
        const Chapter& chapter = request_.chapters[index];
        if (names.size() == 1) {
            orders.push_back({panel.figure, subjectOf(chapter), settings});
        } else {
            orders.push_back(panelOf(panel.figure, chapter, settings));
        }
        orders.back().subject.analysis = index == request_.current ? request_.analysis : nullptr;
    }
    return orders;
}

void ExportDialog::chooseFigure() {
    const auto saved = settings().find(figureName());
    const auto panels = static_cast<int>(figureName().count(',') + 1);
    FigureSettings chosen = saved != settings().end() ? saved->second : FigureSettings();
    if (panels == 1) {
        request_.fromWindow(figureName(), chosen);
    } else if (saved == settings().end()) {
        // It grows out of the figure that was on show, so it keeps that one's look.
        const FigureSettings& before = ui_->form->settings();
        std::tie(chosen.font, chosen.greyscale, chosen.bare, chosen.key) =
            std::tie(before.font, before.greyscale, before.bare, before.key);
        sizeForPanels(chosen, panels, false);
    }
    computing_.abandon();
    figure_.reset();
    attempt([&] {
        // The fields must be there to mend a setting that no longer suits the position.
        FigureSettings plain;
        std::tie(plain.component, plain.sequence) = std::tie(chosen.component, chosen.sequence);
        const std::vector<PanelOrder> orders = ordersWith(plain);
        ui_->form->present(chosen, defaultsOfAll(orders), orders);
    });
    redraw(false);
}

void ExportDialog::keepSettings() {
    request_.chapters[request_.current].figures[figureName()] = ui_->form->settings();
}

void ExportDialog::redraw(bool keep) {
    computing_.abandon();
    figure_.reset();
    const FigureSettings settings = ui_->form->settings();
    std::vector<PanelOrder> orders;
    attempt([&] { orders = ordersWith(settings); });
    if (orders.empty()) {
        return;
    }
    computing_.run(
        true, tr("Computing values"),
        [orders, settings](const Job& job) { return std::make_shared<const Figure>(orders, settings, job); },
        [this, orders, keep](std::shared_ptr<const Figure> figure) {
            figure_ = std::move(figure);
            if (keep) {
                keepSettings();
            }
            attempt([&] { ui_->form->followDefaults(defaultsOfAll(orders)); });
            const QSizeF millimetres = figure_->inches() * 25.4;
            const QSize pixels = (figure_->inches() * figure_->settings().dpi).toSize();
            ui_->summary->setText(tr("%1 × %2 mm; as a picture, %3 × %4 pixels")
                                      .arg(millimetres.width(), 0, 'f', 1)
                                      .arg(millimetres.height(), 0, 'f', 1)
                                      .arg(pixels.width())
                                      .arg(pixels.height()));
            showPreview();
        },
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
    for (QWidget* widget : std::initializer_list<QWidget*>{ui_->preview, ui_->copy, ui_->save}) {
        widget->setEnabled(figure_ != nullptr);
    }
}

void ExportDialog::askForPath() {
    const QString suffix = suffixOf(static_cast<Format>(ui_->format->currentIndex()));
    const QString path = chooseFileToWrite(this, tr("Export a figure"),
                                           request_.suggestedPath + '-' + figureName().replace(',', '-'), suffix,
                                           ui_->format->currentText());
    if (!path.isEmpty()) {
        saveTo(path);
    }
}

void ExportDialog::saveTo(const QString& path) {
    attempt([&] {
        keepSettings();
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
        keepSettings();
        const auto format = static_cast<Format>(ui_->format->currentIndex());
        const bool asText = format == Format::Tex || format == Format::Csv;
        task_.start(
            tr("Copying"),
            [content = exportFigure(*figure_, asText ? format : Format::Svg)](const Job& job) {
                return QByteArray::fromStdString(bytesOfContent(content, job));
            },
            [this, image = asText ? QImage() : toImage(*figure_)](const QByteArray& bytes) {
                if (image.isNull()) {
                    QApplication::clipboard()->setText(QString::fromUtf8(bytes));
                } else {
                    copyPicture(image, bytes);
                }
                accept();
            },
            [this](const Error& error) { fail(asSentence(error.report())); });
    });
}

}  // namespace nimscope
