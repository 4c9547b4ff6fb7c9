#include "app/dialogs/rule_editor.h"

#include <QDir>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>

#include "app/dialogs/standard_dialogs.h"
#include "common/files.h"
#include "common/wording.h"
#include "model/games/registry.h"
#include "model/scripts/script.h"
#include "model/support/unicode.h"
#include "ui_rule_editor.h"

namespace nimscope {

using namespace std::chrono_literals;

namespace {

// A script of the document that has a built-in game's name has taken that game's place already.
bool isBuiltIn(const std::string& name, const std::vector<std::string>& scripts) {
    return findRuleset(name) && std::ranges::count(scripts, name) == 0;
}

}  // namespace

struct RuleEditor::Preview {
    SharedRuleset ruleset;
    std::vector<PreviewRow> rows;
    std::optional<Message> error;
    int line = 0;
};

RuleEditor::RuleEditor(const Scripts& scripts, const Budget& budget, QWidget* parent)
    : TypingDialog(parent), ui_(this), task_(budget) {
    use_ = ui_->buttons->addButton(tr("&Use these rules"), QDialogButtonBox::AcceptRole);
    ui_->states->setHeaderLabels({tr("State"), tr("Value"), tr("Options, each with its value")});
    ui_->states->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui_->error->hide();
    ui_->named->hide();
    auto* menu = new QMenu(this);
    ui_->templates->setMenu(menu);
    const auto offer = [&](const QString& name, const QString& source) {
        menu->addAction(name, this, [=, this] {
            if (mayDiscard()) {
                start(name, source);
            }
        });
    };
    menu->addSection(tr("In this document"))->setVisible(!scripts.empty());
    for (const SharedRuleset& script : scripts) {
        names_.push_back(script->description().name);
        offer(QString::fromStdString(script->description().name),
              QString::fromStdString(script->description().script.value()));
    }
    menu->addSection(tr("Templates"));
    for (const QFileInfo& file : QDir(":/scripts").entryInfoList(QDir::Files, QDir::Size | QDir::Reversed)) {
        offer(file.baseName(), QString::fromStdString(readFile(file.filePath())));
    }
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &RuleEditor::run);
    connect(ui_->name, &QLineEdit::textChanged, this, &RuleEditor::edited);
    connect(ui_->name, &QLineEdit::textChanged, ui_->named, &QLabel::hide);
    connect(ui_->source->document(), &QTextDocument::contentsChange, this, &RuleEditor::edited);
    connect(ui_->open, &QToolButton::clicked, this,
            [this] { openFile(chooseFileToRead(this, tr("Open a script"), tr("Lua scripts (*.lua)"))); });
    connect(ui_->save, &QToolButton::clicked, this, &RuleEditor::saveFile);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &RuleEditor::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &RuleEditor::reject);
    menu->actions().at(scripts.empty() ? 2 : 1)->trigger();
    ui_->source->setFocus();
}

void RuleEditor::start(const QString& name, const QString& source) {
    ui_->name->setText(name);
    ui_->source->setPlainText(source);
    ui_->source->document()->setModified(false);
    pause_.start(0ms);
}

void RuleEditor::openFile(const QString& path) {
    try {
        if (QFileInfo(path).size() > static_cast<qint64>(limits::scriptBytes)) {
            throw pastLimit(scriptTooLarge());
        }
        if (!path.isEmpty() && mayDiscard()) {
            std::string name = scriptNamesOf({path.toStdString()}, names_).front();
            name = isBuiltIn(name, names_) ? "my_" + name : name;
            start(QString::fromStdString(name), QString::fromStdString(decodeText(readFile(path))));
            if (const std::optional<Message> named = noteOnName(path.toStdString(), name)) {
                ui_->named->setText(asSentence(*named));
                ui_->named->show();
            }
        }
    } catch (const Error& error) {
        warn(this, path + "\n\n" + asSentence(error.report()));
    }
}

void RuleEditor::saveFile() {
    const QString path =
        chooseFileToWrite(this, tr("Save the script"), ui_->name->text(), "lua", tr("Lua scripts (*.lua)"));
    try {
        if (!path.isEmpty()) {
            writeFile(path, contentOf(ui_->source->toPlainText().toStdString()));
        }
    } catch (const Error& error) {
        warn(this, path + "\n\n" + asSentence(error.report()));
    }
}

void RuleEditor::edited() {
    ruleset_.reset();
    accepting_ = false;
    task_.abandon();
    use_->setEnabled(true);
    pause_.start(300ms);
}

// A script that is being typed may never end, so it gets far less time than usual.
void RuleEditor::run() {
    pause_.stop();
    const auto work = [script = Script{ui_->name->text().toStdString(), ui_->source->toPlainText().toStdString()},
                       names = names_](const Job& outer) {
        const Job job({}, [&](std::size_t done, std::size_t total) { outer.report(done, total); },
                      {.scriptTime = 2s});
        Preview preview;
        try {
            if (isBuiltIn(script.name, names)) {
                throw badInput(phrase("Script", "a built-in game has this name; choose another"));
            }
            preview.ruleset = loadScript(script, job);
            previewScript(script, job, preview.rows);
            if (const auto failed = std::ranges::find_if(
                    preview.rows, [](const PreviewRow& row) { return row.failure.has_value(); });
                failed != preview.rows.end()) {
                throw ScriptError(*failed->failure->error);
            }
        } catch (const ScriptError& error) {
            preview.error = error.report();
            preview.line = error.line();
        } catch (const Error& error) {
            preview.error = error.report();
        }
        return preview;
    };
    task_.start(
        {}, work, [this](const Preview& preview) { showPreview(preview); },
        [this](const Error& error) { showPreview({nullptr, {}, error.report()}); });
}

void RuleEditor::showPreview(const Preview& preview) {
    ruleset_ = preview.ruleset;
    use_->setEnabled(ruleset_ != nullptr);
    ui_->source->markLine(preview.line);
    ui_->error->setText(preview.error ? toQString(*preview.error) : QString());
    ui_->error->setVisible(preview.error.has_value());
    // The last good table stays, greyed, while a line is half typed.
    ui_->states->setEnabled(!preview.rows.empty());
    if (!preview.rows.empty()) {
        ui_->states->clear();
    }
    for (const PreviewRow& row : preview.rows) {
        auto* item =
            new QTreeWidgetItem(ui_->states, {toQString(row.state), toQString(row.value), toQString(row.options)});
        item->setDisabled(row.failure && !row.failure->own);
        for (int column = 0; row.failure && row.failure->own && column < item->columnCount(); ++column) {
            item->setForeground(column, ui_->error->palette().windowText());
        }
    }
    if (std::exchange(accepting_, false) && ruleset_) {
        QDialog::accept();
    }
}

void RuleEditor::accept() {
    if (ruleset_) {
        QDialog::accept();
    } else {
        run();
        accepting_ = true;
    }
}

}  // namespace nimscope
