#include "app/panels/cooling_bar.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QSlider>
#include <QToolButton>

#include "app/widgets/elided_label.h"
#include "app/widgets/form.h"
#include "common/wording.h"
#include "model/values/cooling.h"
#include "model/values/value_text.h"

namespace nimscope {

CoolingBar::CoolingBar(Study& study, QWidget* parent)
    : QWidget(parent),
      study_(study),
      caption_(new QLabel(this)),
      slider_(new QSlider(Qt::Horizontal, this)),
      result_(new ElidedLabel(this)),
      copy_(new QToolButton(this)) {
    slider_->setObjectName("cooling");
    slider_->setPageStep(4);
    caption_->setBuddy(slider_);
    result_->setObjectName("cooled");
    result_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    copy_->setObjectName("copyCooled");
    copy_->setProperty("role", "small");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 2, 0);
    row->setSpacing(8);
    row->addWidget(caption_);
    row->addWidget(slider_, 1);
    row->addWidget(result_, 3);
    row->addWidget(copy_);
    connect(slider_, &QSlider::valueChanged, this, [this] {
        cool();
        emit temperatureChosen();
    });
    connect(copy_, &QToolButton::clicked, this, &CoolingBar::copy);
    connect(&task_, &BackgroundTask::cancelled, this, [this] {
        if (!cooled_) {
            showResult(phrase("Cooling", "Cancelled. Move the slider to try again."), nullptr);
        }
    });
    onLanguageChange(this, [this] { retranslate(); });
    retranslate();
}

void CoolingBar::followInTabOrder(QWidget* before) {
    setTabOrder(before, slider_);
    setTabOrder(slider_, copy_);
}

void CoolingBar::retranslate() {
    caption_->setText(tr("Cool:"));
    slider_->setAccessibleName(tr("Temperature to cool by"));
    slider_->setToolTip(tr("Tax each move, and see what the game becomes"));
    copy_->setText(tr("Copy"));
    copy_->setToolTip(tr("Copy the cooled value"));
    showResult(words_, cooled_);
}

void CoolingBar::follow(CoolingChart* chart) {
    std::vector<Number> steps = chart != nullptr ? chart->coolingSteps() : std::vector<Number>();
    const auto term = steps.empty() ? std::nullopt : chart->term();
    const std::shared_ptr<const Analysis>& analysis = study_.analysis();
    if (steps.empty() || (!term && !(analysis && analysis->verdict().value))) {
        steps_.clear();
        game_ = nullptr;
        task_.abandon();
        showResult({}, nullptr);
        return;
    }
    const std::optional<CellRef> cell = term ? std::optional(term->first) : std::nullopt;
    if (!game_ || cell != term_ || !position_.isSameSnapshot(study_.position())) {
        position_ = study_.position();
        term_ = cell;
        game_ = term ? std::make_shared<const Value>(term->second)
                     : std::shared_ptr<const Value>(analysis, &*analysis->verdict().value);
        steps_ = std::move(steps);
        const QSignalBlocker blocker(slider_);
        slider_->setRange(0, static_cast<int>(steps_.size()) - 1);
        slider_->setValue(0);
        cool();
    }
    chart->coolBy(steps_[static_cast<std::size_t>(slider_->value())]);
}

void CoolingBar::cool() {
    if (!hasGame()) {
        return;
    }
    const Number temperature = steps_[static_cast<std::size_t>(slider_->value())];
    const Message sentence = phrase("Cooling", "Cooled by %1, it is %2").with(brief(temperature));
    showResult(Message(sentence).with(math("...")), nullptr);
    task_.run(
        true, tr("Cooling"),
        [game = game_, temperature](const Job& /*job*/) {
            auto value = std::make_shared<const Value>(cooled(*game, temperature).settled());
            return std::pair(brief(*value), value);
        },
        [this, sentence](const std::pair<Message, std::shared_ptr<const Value>>& result) {
            showResult(Message(sentence).with(result.first), result.second);
        },
        [this](const Error& error) {
            showResult(phrase("Cooling", "It cannot be cooled: %1.").with(error.report()), nullptr);
        });
}

void CoolingBar::showResult(const Message& words, std::shared_ptr<const Value> cooled) {
    words_ = words;
    cooled_ = std::move(cooled);
    result_->setText(toQString(words_));
    slider_->setAccessibleDescription(result_->text());
    copy_->setEnabled(cooled_ != nullptr);
}

void CoolingBar::copy() {
    task_.run(
        true, tr("Copying"), [value = cooled_](const Job& /*job*/) { return exactText(*value); },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); },
        [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
}

}  // namespace nimscope
