#include "app/panels/properties_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

#include "app/widgets/form.h"
#include "common/wording.h"

namespace nimscope {
namespace {

QString link(const QString& target, const QString& text) {
    return QString("<a href='%1'>%2</a>").arg(target, text.toHtmlEscaped());
}

}  // namespace

PropertiesPanel::PropertiesPanel(QWidget* parent) : QTextBrowser(parent) {
    document()->setDocumentMargin(10);
    document()->setDefaultStyleSheet("p { margin-top: 0; margin-bottom: 7px; }");
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &PropertiesPanel::activate);
}

bool PropertiesPanel::suits(const Position& position) {
    return position.hasValues() && std::ranges::any_of(position.rulesets(), [](const SharedRuleset& game) {
               return !game->description().impartial && !normal::isAlwaysNumber(*game, game->description().example);
           });
}

void PropertiesPanel::attach(Study& study) {
    study_ = &study;
    task_.emplace(study.budget());
    copyTask_.emplace(study.budget());
    onLanguageChange(this, [this] { refresh(); });
    connect(&study, &Study::analysisChanged, this, &PropertiesPanel::follow);
    connect(&study, &Study::revealChanged, this, &PropertiesPanel::follow);
    connect(&*task_, &BackgroundTask::cancelled, this, [this] {
        cancelled_ = true;
        refresh();
    });
}

void PropertiesPanel::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    follow();
}

void PropertiesPanel::hideEvent(QHideEvent* event) {
    QTextBrowser::hideEvent(event);
    task_->abandon();
}

void PropertiesPanel::follow() {
    const std::shared_ptr<const Analysis>& analysis = study_->analysis();
    const bool known =
        analysis && analysis->verdict().value && study_->shows(Reveal::Values) && !study_->position().empty();
    if (analysis_ != (known ? analysis : nullptr)) {
        analysis_ = known ? analysis : nullptr;
        found_.clear();
        cancelled_ = false;
        task_->abandon();
    }
    if (!task_->busy()) {
        sinceStart_.start();
        findNext();
    }
}

void PropertiesPanel::findNext() {
    if (analysis_ && isVisible() && !cancelled_ && found_.size() < propertyCount) {
        // The first moments are spent here, so that a small position never shows a half-filled list.
        constexpr qint64 quickMilliseconds = 30;
        task_->run(
            analysis_->position().isLight() && !sinceStart_.hasExpired(quickMilliseconds),
            tr("Finding the properties"),
            [analysis = analysis_, property = static_cast<Property>(found_.size())](const Job& /*job*/) {
                return textOf(property, analysis->value());
            },
            [this](PropertyText text) { take(std::move(text)); },
            [this](const Error& error) { take({{phrase("Properties", "not found: %1").with(error.report())}}); });
    }
    refresh();
}

void PropertiesPanel::take(PropertyText text) {
    found_.push_back(std::move(text));
    findNext();
}

void PropertiesPanel::activate(const QUrl& link) {
    const std::size_t index = link.toString().toULongLong();
    if (index >= found_.size()) {
        cancelled_ = false;
        follow();
        return;
    }
    copyTask_->run(
        true, tr("Copying"),
        [spell = found_[index].spell](const Job& /*job*/) { return QString::fromStdString(spell()); },
        [this](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            emit study_->announced(tr("Copied."));
        },
        [this](const Error& error) { emit study_->announced(asSentence(error.report())); });
}

QString PropertiesPanel::whyEmpty() const {
    if (study_->position().empty()) {
        return {};
    }
    if (!study_->position().hasValues()) {
        return tr("Only a game that must end, under normal play and with no score, has these properties.");
    }
    return study_->shows(Reveal::Values) ? tr("The properties need the value, which is not known yet.")
                                         : tr("The answers are hidden.");
}

// It is one paragraph, so that the glossary explains the name and the symbols together.
QString PropertiesPanel::rowOf(std::size_t index) const {
    QStringList lines;
    QString action;
    if (index < found_.size()) {
        for (const Message& line : found_[index].lines) {
            lines << toQString(line).toHtmlEscaped();
        }
        action = found_[index].spell ? tr("Copy") : QString();
    } else {
        lines << (cancelled_ ? tr("cancelled") : QString("…")).toHtmlEscaped();
        action = cancelled_ ? tr("Go on") : QString();
    }
    if (lines.empty()) {
        return {};
    }
    const bool listed = lines.size() > 1 && lines.join("").size() > 8 * lines.size();
    return QString("<p><b>%1</b>%2%3 &nbsp;<small>%4</small></p>")
        .arg(toQString(nameOf(static_cast<Property>(index))).toHtmlEscaped(), listed ? "<br>" : "&nbsp; ",
             lines.join(listed ? "<br>" : ",&nbsp; "),
             action.isEmpty() ? action : link(QString::number(index), action));
}

void PropertiesPanel::refresh() {
    QString html = analysis_ ? QString() : "<p>" + whyEmpty().toHtmlEscaped() + "</p>";
    for (std::size_t index = 0; analysis_ && index <= found_.size() && index < propertyCount; ++index) {
        html += rowOf(index);
    }
    if (std::exchange(shown_, html) != html) {
        const int scrolled = verticalScrollBar()->value();
        setHtml(html);
        verticalScrollBar()->setValue(scrolled);
    }
}

}  // namespace nimscope
