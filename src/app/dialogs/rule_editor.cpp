#include "app/dialogs/rule_editor.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>

#include "app/dialogs/rule_preview.h"
#include "app/dialogs/standard_dialogs.h"
#include "common/files.h"
#include "common/wording.h"
#include "model/games/registry.h"
#include "model/scripts/scripted_game.h"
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

RuleEditor::RuleEditor(const Scripts& scripts, const Budget& budget, QWidget* parent)
    : TypingDialog(parent), ui_(this), task_(budget) {
    use_ = ui_->buttons->addButton(tr("&Use these rules"), QDialogButtonBox::AcceptRole);
    ui_->states->setHeaderLabels({{}, {}, {}});
    ui_->states->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui_->printed->setStyleSheet("font-family: 'DejaVu Sans Mono', monospace;");
    for (QWidget* rare : std::initializer_list<QWidget*>{ui_->error, ui_->remark, ui_->named, ui_->legend,
                                                         ui_->printedLabel, ui_->printed}) {
        rare->hide();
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
    offerStarts(scripts);
    ui_->source->setFocus();
}

// It starts from the first.
void RuleEditor::offerStarts(const Scripts& scripts) {
    auto* menu = new QMenu(this);
    ui_->templates->setMenu(menu);
    const auto offer = [&](const QString& entry, const QString& name, const QString& source) {
        menu->addAction(entry, this, [=, this] {
            if (mayDiscard()) {
                start(name, source);
            }
        });
        if (ui_->name->text().isEmpty()) {
            start(name, source);
        }
    };
    for (const SharedRuleset& script : scripts) {
        names_.push_back(script->description().name);
        const QString name = QString::fromStdString(names_.back());
        offer(tr("In this document: %1").arg(name), name,
              QString::fromStdString(script->description().script.value()));
    }
    const std::vector<std::vector<std::pair<QString, QString>>> groups{
        {{"half", tr("One count: take up to half")},
         {"subtract", tr("One count: take 1, 3 or 4")},
         {"thirds", tr("A heap that splits in two")},
         {"euclid", tr("Two counts: Euclid's game")},
         {"goldsilver", tr("Different moves for Alice and Bob: gold and silver")},
         {"between", tr("Parameters: take from lo to hi")},
         {"doubling", tr("A start: take up to twice the last take")}},
        {{"stairs", tr("A list: move balls down the stairs")},
         {"antinim", tr("A multiset, and misère play: the last to take loses")},
         {"erase", tr("A word: erase letters")},
         {"apart", tr("A grid, with pieces and named moves: keep the discs apart")}},
        {{"pick", tr("A score: take from either end")},
         {"evens", tr("An ending of its own: Alice wants an even total")},
         {"seesaw", tr("Cycles and draws: halve or add")}}};
    for (const auto& group : groups) {
        menu->addSeparator();
        for (const auto& [name, entry] : group) {
            offer(entry, name, QString::fromStdString(readFile(":/scripts/" + name + ".lua")));
        }
    }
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

void RuleEditor::run() {
    pause_.stop();
    const Script script{ui_->name->text().toStdString(), ui_->source->toPlainText().toStdString()};
    task_.startStaged(
        {},
        [script, names = names_](const Job& job) {
            if (isBuiltIn(script.name, names)) {
                throw badInput(phrase("Script", "a built-in game has this name; choose another"));
            }
            return previewRules(script, job);
        },
        [this](const RulePreview& preview) { showPreview(preview); },
        [this](const Error& error) { showPreview({nullptr, {}, error.report()}); });
}

void RuleEditor::showPreview(const RulePreview& preview) {
    ruleset_ = preview.ruleset;
    use_->setEnabled(ruleset_ != nullptr);
    ui_->source->markLine(preview.line);
    ui_->error->setText(preview.error ? toQString(*preview.error) : QString());
    const std::optional<Message> remark =
        ruleset_ ? ruleset_->as<ScriptedGame>()->signature().remark() : std::nullopt;
    ui_->remark->setText(remark ? asSentence(*remark) : QString());
    ui_->error->setVisible(preview.error.has_value());
    ui_->remark->setVisible(remark.has_value());
    // The last good table stays, greyed, while a line is half typed.
    ui_->states->setEnabled(!preview.rows.empty());
    if (!preview.rows.empty()) {
        showRows(preview);
    }
    showPrinted(preview);
    if (std::exchange(accepting_, false) && ruleset_) {
        QDialog::accept();
    }
}

void RuleEditor::showRows(const RulePreview& preview) {
    const auto& [columns, legend] = headingsFor(*preview.ruleset);
    ui_->states->setHeaderLabels({toQString(columns[0]), toQString(columns[1]), toQString(columns[2])});
    ui_->legend->setText(toQString(legend));
    ui_->legend->setVisible(!legend.empty());
    ui_->states->clear();
    for (const PreviewRow& row : preview.rows) {
        auto* item =
            new QTreeWidgetItem(ui_->states, {toQString(row.state), toQString(row.value), toQString(row.options)});
        item->setToolTip(2, asToolTip(item->text(2)));
        item->setDisabled(row.failure && !row.failure->own);
        for (int column = 0; row.failure && row.failure->own && column < item->columnCount(); ++column) {
            item->setForeground(column, ui_->error->palette().windowText());
        }
    }
}

void RuleEditor::showPrinted(const RulePreview& preview) {
    QStringList lines;
    std::ranges::transform(preview.printed, std::back_inserter(lines), QString::fromStdString);
    if (preview.unprinted > 0) {
        lines << tr("… and %1 more.").arg(preview.unprinted);
    }
    ui_->printed->setPlainText(lines.join('\n'));
    ui_->printed->setVisible(!lines.empty());
    ui_->printedLabel->setVisible(!lines.empty());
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
