#pragma once

#include "app/window/file_actions.h"
#include "document/course_record.h"
#include "document/match.h"

namespace nimscope {

// Leads somebody alone through the course, or through practice: opens the chapters, notes which are solved, and
// knows what comes next.
class CourseGuide : public QObject {
    Q_OBJECT

public:
    CourseGuide(Match& match, FileActions& files, QWidget* window);

    // Read when first wanted, to keep the start quick.
    [[nodiscard]] const std::vector<Lesson>& course();
    void open(CoursePlace place);
    void carryOn();
    void showContents();
    void fillMenu(QMenu& menu);
    void showPractice(std::vector<Chapter> chapters, std::size_t current = 0);
    // Puts the open lesson into the current language, unless the user has made it their own.
    void followLanguage();
    // Reads the record again, as another window may have written to it.
    void readRecord();

    // Returns whether each chapter of the document is solved.
    [[nodiscard]] std::vector<bool> solved() const;
    // Returns the words for the way on from here, or nothing if it is not time for that.
    [[nodiscard]] QString onward() const;
    void goOn();

signals:
    // solved() or onward() may have changed.
    void changed();

private:
    // The chapters as they were set, which the document holds until another is opened.
    struct Following {
        std::uint64_t opening = 0;
        std::optional<std::size_t> lesson;  // none for practice
        std::vector<Chapter> chapters;
        std::vector<bool> solved;
        bool plain = false;  // values have not been taught yet
    };

    void follow(std::optional<std::size_t> lesson, std::vector<Chapter> chapters, bool plain);
    void enterChapter();
    void noteSolved();
    // Returns which of the set chapters this is, if it still asks the same.
    [[nodiscard]] std::optional<std::size_t> originalOf(const Chapter& chapter) const;
    [[nodiscard]] bool isOnlyPlayed() const;

    Match& match_;
    Document& document_;
    FileActions& files_;
    QWidget* window_;
    QString language_;  // of course_
    std::vector<Lesson> course_;
    std::optional<Following> following_;
};

}  // namespace nimscope
