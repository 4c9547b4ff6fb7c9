#include "app/dialogs/rule_editor.h"

#include <QDir>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>

#include "app/dialogs/choose_file.h"
#include "app/dialogs/message_box.h"
#include "common/files.h"
#include "common/wording.h"
#include "model/rulesets/registry.h"
#include "model/scripts/script_preview.h"
#include "model/scripts/script_ruleset.h"
#include "model/text/unicode.h"
#include "ui_rule_editor.h"

namespace nimscope {

using namespace std::chrono_literals;

struct RuleEditor::Preview {
    SharedRuleset ruleset;
    std::vector<PreviewRow> rows;
    std::optional<Message> error;
    int line = 0;
};

RuleEditor::RuleEditor(const Scripts& scripts, QWidget* parent)
    : TypingDialog(parent), ui_(std::make_unique<Ui::RuleEditor>()) {
    ui_->setupUi(this);
    use_ = ui_->buttons->addButton(tr("&Use these rules"), QDialogButtonBox::AcceptRole);
    ui_->states->setHeaderLabels({tr("State"), tr("Value"), tr("Options, each with its value")});
    ui_->states->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui_->error->hide();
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
    connect(ui_->source->document(), &QTextDocument::contentsChange, this, &RuleEditor::edited);
    connect(ui_->open, &QToolButton::clicked, this,
            [this] { openFile(chooseFileToRead(this, tr("Open a script"), tr("Lua scripts (*.lua)"))); });
    connect(ui_->save, &QToolButton::clicked, this, &RuleEditor::saveFile);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &RuleEditor::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &RuleEditor::reject);
    menu->actions().at(scripts.empty() ? 2 : 1)->trigger();
    ui_->source->setFocus();
}

RuleEditor::~RuleEditor() = default;

void RuleEditor::start(const QString& name, const QString& source) {
    ui_->name->setText(name);
    ui_->source->setPlainText(source);
    ui_->source->document()->setModified(false);
    pause_.start(0ms);
}

void RuleEditor::openFile(const QString& path) {
    try {
        if (QFileInfo(path).size() > static_cast<qint64>(limits::scriptBytes)) {
            throw Error(Error::Kind::Limit,
                        phrase("Script", "a script can have at most %1 bytes").with(limits::scriptBytes));
        }
        if (!path.isEmpty() && mayDiscard()) {
            start(QString::fromStdString(scriptNameOf(path.toStdString())),
                  QString::fromStdString(decodeText(readFile(path))));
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
    const auto work = [script = Script{ui_->name->text().toStdString(), ui_->source->toPlainText().toStdString()}](
                          const Job& outer) {
        const Job job({}, [&](std::size_t done, std::size_t total) { outer.report(done, total); },
                      {.scriptTime = 2s});
        Preview preview;
        try {
            if (findRuleset(script.name)) {
                throw Error(Error::Kind::BadInput,
                            phrase("Script", "a built-in game has this name; choose another"));
            }
            preview.ruleset = loadScript(script, job);
            previewScript(script, job, preview.rows);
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
        new QTreeWidgetItem(ui_->states, {toQString(row.state), toQString(row.value), toQString(row.options)});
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
