#pragma once

#include <QTimer>

#include "app/dialogs/typing_dialog.h"
#include "app/widgets/form.h"
#include "document/background_task.h"
#include "model/core/ruleset.h"

class QPushButton;

namespace nimscope {

struct RulePreview;

// Edits a script beside a live table of its small states.
class RuleEditor : public TypingDialog {
    Q_OBJECT

public:
    // It opens on the first of the document's scripts, or else on a template.
    RuleEditor(const Scripts& scripts, const Budget& budget, QWidget* parent);

    void openFile(const QString& path);
    // Once it is accepted.
    [[nodiscard]] const SharedRuleset& ruleset() const { return ruleset_; }
    void accept() override;

private:
    void offerStarts(const Scripts& scripts);
    void start(const QString& name, const QString& source);
    void edited();
    void run();
    void showPreview(const RulePreview& preview);
    void showRows(const RulePreview& preview);
    void showPrinted(const RulePreview& preview);
    void saveFile();

    UiForm<Ui::RuleEditor> ui_;
    QPushButton* use_;
    std::vector<std::string> names_;  // of the document's scripts
    SharedRuleset ruleset_;           // null while the text has not been loaded, or cannot be
    bool accepting_ = false;
    QTimer pause_;
    BackgroundTask task_;
};

}  // namespace nimscope
