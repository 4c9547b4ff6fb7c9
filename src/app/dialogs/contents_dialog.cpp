#include "app/dialogs/contents_dialog.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScreen>

#include "app/dialogs/standard_dialogs.h"
#include "common/wording.h"
#include "ui_contents_dialog.h"

namespace nimscope {
namespace {

class ContentsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ContentsDialog)

public:
    ContentsDialog(const std::vector<Lesson>& course, QWidget* parent) : QDialog(parent), course_(course) {
        ui_.setupUi(this);
        resize(size().boundedTo(parent->screen()->availableSize() * 0.92));
        carryOn_ = ui_.buttons->addButton(QString(), QDialogButtonBox::ActionRole);
        carryOn_->setObjectName("carryOn");
        connect(carryOn_, &QPushButton::clicked, this, [this] { choose(course_record::placeToCarryOn(course_)); });
        open_ = ui_.buttons->addButton(tr("&Open this class"), QDialogButtonBox::ActionRole);
        connect(open_, &QPushButton::clicked, this, &ContentsDialog::openCurrent);
        QPushButton* clear = ui_.buttons->addButton(tr("Clear the &record…"), QDialogButtonBox::ResetRole);
        clear->setObjectName("clearRecord");
        connect(clear, &QPushButton::clicked, this, &ContentsDialog::clearRecord);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(ui_.classes, &QTableWidget::activated, this, &ContentsDialog::openCurrent);
        ui_.classes->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        ui_.classes->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        ui_.classes->horizontalHeader()->setSectionResizeMode(summaryColumn, QHeaderView::Stretch);
        ui_.classes->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        ui_.classes->verticalHeader()->setMinimumSectionSize(fontMetrics().height() * 3 / 2);
        refresh();
    }

    [[nodiscard]] std::optional<CoursePlace> chosen() const { return chosen_; }

private:
    static constexpr int summaryColumn = 2;

    void refresh() {
        ui_.classes->setRowCount(static_cast<int>(course_.size()));
        for (std::size_t index = 0; index < course_.size(); ++index) {
            showRow(index);
        }
        const std::optional<CoursePlace> next = course_record::placeToCarryOn(course_);
        const bool fresh = next == CoursePlace();
        carryOn_->setText(fresh ? tr("&Start the course") : tr("Carry o&n"));
        carryOn_->setEnabled(next.has_value());
        (next ? carryOn_ : open_)->setDefault(true);
        (next ? carryOn_ : open_)->setFocus();
        ui_.classes->setCurrentCell(next ? static_cast<int>(next->lesson) : 0, 0);
        if (fresh) {
            ui_.status->setText(
                tr("Take the classes in order. Each question that you solve is recorded on this computer."));
        } else if (next) {
            ui_.status->setText(tr("Next for you: class %1, at the chapter “%2”.")
                                    .arg(next->lesson + 1)
                                    .arg(course_[next->lesson].chapters[next->chapter].title));
        } else {
            ui_.status->setText(tr("You have solved every question of the course."));
        }
    }

    void showRow(std::size_t index) {
        const Lesson& lesson = course_[index];
        QStringList numbers;
        QStringList titles;
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (lesson.needs.contains(course_[earlier].id)) {
                numbers << QString::number(earlier + 1);
                titles << numbers.back() + "  " + course_[earlier].title;
            }
        }
        const auto solved = std::ranges::count(course_record::solvedIn(lesson), true);
        const auto asked =
            std::ssize(lesson.chapters) - std::ranges::count(lesson.chapters, Question::None, &Chapter::question);
        const QStringList cells{QString::number(index + 1), lesson.title, lesson.summary,
                                numbers.empty() ? "—" : numbers.join(", "),
                                (solved == asked ? "✓ " : "") + tr("%1 of %2").arg(solved).arg(asked)};
        const auto row = static_cast<int>(index);
        for (int column = 0; column < cells.size(); ++column) {
            ui_.classes->setItem(row, column, new QTableWidgetItem(cells[column]));
        }
        QFont bold = font();
        bold.setBold(true);
        ui_.classes->item(row, 1)->setFont(bold);
        ui_.classes->item(row, summaryColumn + 1)
            ->setToolTip(titles.empty() ? QString() : asToolTip(titles.join('\n')));
    }

    void openCurrent() { choose(CoursePlace{static_cast<std::size_t>(ui_.classes->currentRow()), 0}); }

    void choose(std::optional<CoursePlace> place) {
        chosen_ = place;
        accept();
    }

    void clearRecord() {
        MessageBox question(QMessageBox::Question, tr("Forget which questions are solved, and where you stopped?"),
                            QMessageBox::Discard | QMessageBox::Cancel, this);
        question.button(QMessageBox::Discard)->setText(tr("&Forget"));
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() == QMessageBox::Discard && !course_record::clear()) {
            warn(this, tr("The record was not cleared, because your settings cannot be written."));
        }
        refresh();
    }

    Ui::ContentsDialog ui_;
    const std::vector<Lesson>& course_;
    QPushButton* carryOn_;
    QPushButton* open_;
    std::optional<CoursePlace> chosen_;
};

}  // namespace

std::optional<CoursePlace> askForLesson(const std::vector<Lesson>& course, QWidget* parent) {
    ContentsDialog dialog(course, parent);
    dialog.exec();
    return dialog.chosen();
}

}  // namespace nimscope
