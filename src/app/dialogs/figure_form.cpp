#include "app/dialogs/figure_form.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include "common/wording.h"
#include "figures/export/sizes.h"
#include "ui_figure_form.h"

namespace nimscope {
namespace {

bool hasFormulas(const FigureSettings& settings) {
    return std::ranges::any_of(
        std::array{settings.title, settings.xTitle, settings.yTitle},
        [](const std::optional<QString>& text) { return text && !findFormulas(*text).empty(); });
}

// At spaces and commas, but for those between square brackets.
QStringList gamesIn(const QString& list) {
    static const QRegularExpression game(R"((?:[^\s,\[]|\[[^\]]*\]*)+)");
    QStringList games;
    for (const QRegularExpressionMatch& match : game.globalMatch(list)) {
        games << match.captured();
    }
    return games;
}

}  // namespace

FigureForm::FigureForm(QWidget* parent) : QWidget(parent), ui_(this) {
    for (const SizePreset& preset : sizePresets()) {
        ui_->preset->addItem(QCoreApplication::translate("Preset", preset.label));
    }
    ui_->font->addItem(tr("Sans serif; in TeX, the paper's own"), QString());
    ui_->font->addItem(tr("Serif"), "serif");
    for (const QString& family : QFontDatabase::families(QFontDatabase::Latin)) {
        ui_->font->addItem(family, family);
    }
    ui_->dpi->setRange(FigureSettings::dpiRange.from, FigureSettings::dpiRange.to);
    // The least of each is "Automatic".
    ui_->fontSize->setRange(FigureSettings::fontSizeRange.from - 0.5, FigureSettings::fontSizeRange.to);
    ui_->wrap->setRange(0, SequenceOptions::widthRange.to);
    ui_->base->setRange(SequenceOptions::baseRange.from, SequenceOptions::baseRange.to);
    connectContent();
    connectText();
    connectSize();
}

void FigureForm::on(auto* field, auto signal, std::function<void()> apply) {
    connect(field, signal, this, [this, apply = std::move(apply)] {
        if (filling_) {
            return;
        }
        try {
            const QScopedValueRollback guard(filling_, true);
            apply();
            // Saved only where it matters, so that an older copy can still open the document.
            settings_.math = ui_->math->isChecked() && hasFormulas(settings_);
        } catch (const Error& error) {
            emit rejected(error);
            return;
        }
        emit changed();
    });
}

void FigureForm::connectContent() {
    on(ui_->game, &QComboBox::currentIndexChanged, [this] {
        const QVariant component = ui_->game->currentData();
        settings_.component =
            component.isValid() ? std::optional<std::size_t>(component.toULongLong()) : std::nullopt;
    });
    on(ui_->with, &QLineEdit::textEdited, [this] { settings_.with = gamesIn(ui_->with->text()); });
    on(ui_->x, &RangeEdit::edited, [this] { settings_.x = ui_->x->range(); });
    on(ui_->y, &RangeEdit::edited, [this] { settings_.y = ui_->y->range(); });
    on(ui_->belowZero, &QCheckBox::toggled,
       [this] { settings_.y = ui_->belowZero->isChecked() ? std::optional(Range{-1, 0}) : std::nullopt; });
    on(ui_->wrap, &QSpinBox::valueChanged, [this] {
        settings_.sequence.width = ui_->wrap->value() > 0 ? std::optional(ui_->wrap->value()) : std::nullopt;
    });
    on(ui_->base, &QSpinBox::valueChanged, [this] { settings_.sequence.base = ui_->base->value(); });
    on(ui_->zeros, &QCheckBox::toggled, [this] { settings_.sequence.zerosOnly = ui_->zeros->isChecked(); });
    on(ui_->marks, &QCheckBox::toggled, [this] {
        settings_.bare = !ui_->marks->isChecked();
        settings_.answers = settings_.answers || !settings_.bare;
        ui_->answers->setChecked(settings_.answers);
    });
    on(ui_->answers, &QCheckBox::toggled, [this] {
        settings_.answers = ui_->answers->isChecked();
        ui_->marks->setChecked(settings_.showsMarks());
    });
    on(ui_->key, &QComboBox::currentIndexChanged,
       [this] { settings_.key = static_cast<KeyPlace>(ui_->key->currentIndex()); });
    for (const auto& [box, member] : {std::pair(ui_->cards, &FigureSettings::cards),
                                      {ui_->greyscale, &FigureSettings::greyscale},
                                      {ui_->transparent, &FigureSettings::transparent},
                                      {ui_->textAsPaths, &FigureSettings::textAsPaths}}) {
        on(box, &QCheckBox::toggled, [this, box = box, member = member] { settings_.*member = box->isChecked(); });
    }
}

void FigureForm::connectText() {
    on(ui_->title, &QLineEdit::textEdited, [this] { settings_.title = ui_->title->text(); });
    on(ui_->xTitle, &QLineEdit::textEdited, [this] { settings_.xTitle = ui_->xTitle->text(); });
    on(ui_->yTitle, &QLineEdit::textEdited, [this] { settings_.yTitle = ui_->yTitle->text(); });
    on(ui_->math, &QCheckBox::toggled, [] {});
    on(ui_->font, &QComboBox::currentIndexChanged,
       [this] { settings_.font = ui_->font->currentData().toString(); });
    on(ui_->fontSize, &QDoubleSpinBox::valueChanged, [this] {
        settings_.fontSize = ui_->fontSize->value() < FigureSettings::fontSizeRange.from
                                 ? std::nullopt
                                 : std::optional(ui_->fontSize->value());
    });
}

void FigureForm::connectSize() {
    const auto unit = [this] { return static_cast<Length::Unit>(ui_->unit->currentIndex()); };
    on(ui_->width, &QDoubleSpinBox::valueChanged,
       [this, unit] { settings_.width = {ui_->width->value(), unit()}; });
    on(ui_->height, &QDoubleSpinBox::valueChanged,
       [this, unit] { settings_.height = {ui_->height->value(), unit()}; });
    on(ui_->unit, &QComboBox::currentIndexChanged, [this, unit] {
        settings_.width = settings_.width.convertedTo(unit(), settings_.dpi);
        showSize();
        settings_.width.amount = ui_->width->value();  // as rounded for the eye
        settings_.height = {ui_->height->value(), unit()};
    });
    on(ui_->preset, &QComboBox::activated, [this] {
        sizePresets()[ui_->preset->currentIndex()].applyTo(settings_);
        showSize();
    });
    on(ui_->dpi, &QSpinBox::valueChanged, [this] { settings_.dpi = ui_->dpi->value(); });
    on(ui_->columns, &QSpinBox::valueChanged, [this] {
        FigureSettings usual = settings_;
        sizeForPanels(usual, panels_, false);
        settings_.columns = ui_->columns->value() > 0 ? std::optional(ui_->columns->value()) : std::nullopt;
        if (usual.width == settings_.width && usual.height == settings_.height) {
            sizeForPanels(settings_, panels_, false);  // the size was not the user's own
            showSize();
        }
    });
    connect(this, &FigureForm::changed, this, &FigureForm::showPreset);
}

void FigureForm::showPreset() {
    const auto preset =
        std::ranges::find_if(sizePresets(), [this](const SizePreset& one) { return one.isThatOf(settings_); });
    ui_->preset->setCurrentIndex(preset == sizePresets().end() ? -1
                                                               : static_cast<int>(preset - sizePresets().begin()));
}

void FigureForm::showSize() {
    const Length::Unit unit = settings_.width.unit;
    ui_->unit->setCurrentIndex(static_cast<int>(unit));
    for (QDoubleSpinBox* side : {ui_->width, ui_->height}) {
        side->setDecimals(std::array{1, 2, 0}[static_cast<std::size_t>(unit)]);
    }
    ui_->width->setValue(settings_.width.amount);
    ui_->height->setValue(settings_.height.convertedTo(unit, settings_.dpi).amount);
    ui_->dpi->setValue(settings_.dpi);
    ui_->fontSize->setValue(settings_.fontSize.value_or(0));
}

void FigureForm::showGames(const PanelOrder& order) {
    constexpr int mostListed = 50;
    ui_->game->clear();
    ui_->game->addItem(order.name == "sg" ? tr("All that can share the chart") : tr("Automatic"));
    const ChartKind* kind = findChartKind(order.name);
    const std::vector<Component>& games = order.subject.position.components();
    for (std::size_t index = 0;
         index < games.size() && kind != nullptr && !kind->standsAlone && ui_->game->count() <= mostListed;
         ++index) {
        if (kind->suits(*games[index].ruleset)) {
            ui_->game->addItem(toQString(games[index].ruleset->description().title),
                               QVariant::fromValue<qulonglong>(index));
        }
    }
    ui_->game->setCurrentIndex(
        settings_.component
            ? std::max(ui_->game->findData(QVariant::fromValue<qulonglong>(*settings_.component)), 0)
            : 0);
}

void FigureForm::showRows(const PanelDefaults& usual, const std::vector<PanelOrder>& orders) {
    const auto has = [&](const QString& name) {
        return std::ranges::find(orders, name, &PanelOrder::name) != orders.end();
    };
    const bool single = panels_ == 1;
    const bool boards = has(boardFigure) || has(lineFigure);
    for (const auto& [field, shown] :
         std::initializer_list<std::pair<QWidget*, bool>>{{ui_->columns, !single},
                                                          {ui_->game, single && ui_->game->count() > 2},
                                                          {ui_->with, has("sg")},
                                                          {ui_->x, usual.x.has_value()},
                                                          {ui_->y, usual.y && !usual.goesBelowZero},
                                                          {ui_->belowZero, usual.goesBelowZero},
                                                          {ui_->wrap, has("wrap")},
                                                          {ui_->base, usual.showsSequence},
                                                          {ui_->zeros, has("sg") || has("wrap")},
                                                          {ui_->answers, boards || has(graphFigure)}}) {
        ui_->contentForm->setRowVisible(field, shown);
    }
    ui_->textForm->setRowVisible(ui_->xTitle, single && usual.isChart);
    ui_->textForm->setRowVisible(ui_->yTitle, single && usual.isChart);
    ui_->textForm->setRowVisible(ui_->panelNote, !single);
    ui_->lookForm->setRowVisible(ui_->cards, boards);
}

void FigureForm::present(const FigureSettings& settings, const PanelDefaults& usual,
                         const std::vector<PanelOrder>& orders) {
    const QScopedValueRollback guard(filling_, true);
    settings_ = settings;
    panels_ = static_cast<int>(orders.size());
    showSize();
    showGames(orders.front());
    showRows(usual, orders);
    ui_->columns->setRange(0, panels_);
    ui_->columns->setValue(settings.columns.value_or(0));
    ui_->with->setText(settings.with.join(", "));
    ui_->x->setRange(settings.x.value_or(Range()));
    ui_->y->setRange(settings.y.value_or(Range()));
    ui_->wrap->setValue(static_cast<int>(settings.sequence.width.value_or(0)));
    ui_->base->setValue(settings.sequence.base);
    ui_->title->setText(settings.title.value_or(QString()));
    ui_->xTitle->setText(settings.xTitle.value_or(QString()));
    ui_->yTitle->setText(settings.yTitle.value_or(QString()));
    if (ui_->font->findData(settings.font) < 0) {
        ui_->font->addItem(settings.font, settings.font);
    }
    ui_->font->setCurrentIndex(settings.font.isEmpty() ? 0 : ui_->font->findData(settings.font));
    ui_->key->setCurrentIndex(static_cast<int>(settings.key));
    for (const auto& [box, checked] : {std::pair(ui_->belowZero, settings.y.value_or(Range()).from < 0),
                                       {ui_->zeros, settings.sequence.zerosOnly},
                                       {ui_->marks, settings.showsMarks()},
                                       {ui_->answers, settings.answers},
                                       {ui_->math, settings.math || !hasFormulas(settings)},
                                       {ui_->cards, settings.cards},
                                       {ui_->greyscale, settings.greyscale},
                                       {ui_->transparent, settings.transparent},
                                       {ui_->textAsPaths, settings.textAsPaths}}) {
        box->setChecked(checked);
    }
    followDefaults(usual);
    showPreset();
}

void FigureForm::followDefaults(const PanelDefaults& usual) {
    if (!settings_.x && !ui_->x->hasFocus()) {
        ui_->x->setRange(usual.x.value_or(Range()));
    }
    if (!settings_.y && !ui_->y->hasFocus()) {
        ui_->y->setRange(usual.y.value_or(Range()));
    }
    for (const auto& [field, typed, label] : {std::tuple(ui_->title, settings_.title, usual.title),
                                              {ui_->xTitle, settings_.xTitle, usual.xTitle},
                                              {ui_->yTitle, settings_.yTitle, usual.yTitle}}) {
        if (!typed) {
            field->setText(label.typed());
        }
    }
}

}  // namespace nimscope
