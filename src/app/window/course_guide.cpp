#include "app/window/course_guide.h"

#include "app/dialogs/contents_dialog.h"
#include "common/language.h"

namespace nimscope {
namespace {

// Whether they differ only by moves, by who starts, by arrows and rings, and by what is on show.
bool differOnlyByPlay(Chapter one, const Chapter& other) {
    const auto commentsOf = [](const Chapter& chapter) {
        QStringList comments;
        for (const auto& [node, annotation] : chapter.history.record().annotations) {
            comments << annotation.comment;
        }
        return comments.join(QString());
    };
    if (one.history.start() != other.history.start() || commentsOf(one) != commentsOf(other)) {
        return false;
    }
    one.history = other.history;
    one.staging = other.staging;
    one.figures = other.figures;
    return one == other;
}

}  // namespace

CourseGuide::CourseGuide(Match& match, FileActions& files, QWidget* window)
    : match_(match), document_(match.study().document()), files_(files), window_(window) {
    connect(&document_, &Document::chaptersChanged, this, [this] {
        if (following_ && following_->opening != document_.opening()) {
            following_.reset();
        }
    });
    connect(&match.study(), &Study::enteredChapter, this, &CourseGuide::enterChapter);
    connect(&match.study(), &Study::revealChanged, this, &CourseGuide::changed);
    connect(&match.quiz(), &Quiz::solved, this, &CourseGuide::noteSolved);
    // To play through a lesson is not work that needs saving.
    connect(document_.undoStack(), &QUndoStack::indexChanged, this, [this] {
        if (isOnlyPlayed()) {
            document_.undoStack()->setClean();
        }
        emit changed();
    });
}

const std::vector<Lesson>& CourseGuide::course() {
    if (language_ != currentLanguage()) {
        course_ = bundledLessons(currentLanguage());
        language_ = currentLanguage();
    }
    return course_;
}

void CourseGuide::open(CoursePlace place) {
    const Lesson& lesson = course()[place.lesson];
    files_.show({lesson.chapters, place.chapter}, lesson.title, [this, place, chapters = lesson.chapters] {
        follow(place.lesson, chapters, comesBeforeValues(course_, place.lesson));
    });
}

void CourseGuide::showPractice(std::vector<Chapter> chapters, std::size_t current) {
    // Whoever comes from one of the first classes has not met values, unless they ask to practise those.
    const bool plain = following_ && following_->plain &&
                       std::ranges::count(chapters, Question::FindValue, &Chapter::question) == 0;
    const Contents contents{std::move(chapters), current};
    files_.show(contents, tr("Practice"), [this, contents, plain] { follow({}, contents.chapters, plain); });
}

void CourseGuide::follow(std::optional<std::size_t> lesson, std::vector<Chapter> chapters, bool plain) {
    std::vector<bool> solved =
        lesson ? course_record::solvedIn(course_[*lesson]) : std::vector<bool>(chapters.size());
    following_ = {document_.opening(), lesson, std::move(chapters), std::move(solved), plain};
    enterChapter();
}

void CourseGuide::enterChapter() {
    // The class that brings in values does so with its first question about one.
    const bool justBeforeValues =
        following_ && following_->lesson.value_or(0) > 0 && comesBeforeValues(course_, *following_->lesson - 1) &&
        std::ranges::count(std::span(document_.chapters()).first(document_.currentIndex() + 1), Question::FindValue,
                           &Chapter::question) == 0;
    match_.quiz().setPlain(justBeforeValues || (following_ && following_->plain));
    const Chapter& chapter = document_.current();
    if (following_ && !match_.study().lecturing()) {
        // In Edit, a click on the board would change the question.
        if (!chapter.history.start().empty() &&
            (chapter.question != Question::None || chapter.staging.players != Players::TwoPeople)) {
            match_.setPlaying(true);
        }
        if (const std::optional<std::size_t> original = originalOf(chapter); original && following_->lesson) {
            course_record::markVisited(course_[*following_->lesson], *original);
        }
    }
    emit changed();
}

void CourseGuide::carryOn() {
    if (const std::optional<CoursePlace> place = course_record::placeToCarryOn(course())) {
        open(*place);
    } else {
        showContents();
    }
}

void CourseGuide::showContents() {
    const std::optional<CoursePlace> place = askForLesson(course(), window_);
    readRecord();
    if (place) {
        open(*place);
    }
}

void CourseGuide::fillMenu(QMenu& menu) {
    menu.clear();
    for (std::size_t index = 0; index < course().size(); ++index) {
        const QString number = QString::number(index + 1);
        menu.addAction(
            (number.size() == 1 ? '&' + number : number) + "  " + QString(course_[index].title).replace('&', "&&"),
            this, [this, index] { open({index, 0}); });
    }
}

void CourseGuide::followLanguage() {
    if (!isOnlyPlayed() || !following_->lesson) {
        return;
    }
    const std::size_t index = *following_->lesson;
    const Lesson& lesson = course()[index];
    Contents translated{lesson.chapters, document_.currentIndex()};
    for (std::size_t chapter = 0; chapter < std::min(lesson.chapters.size(), document_.chapters().size());
         ++chapter) {
        translated.chapters[chapter].staging = document_.chapters()[chapter].staging;
    }
    document_.reset(std::move(translated));
    files_.rename(lesson.title);
    follow(index, lesson.chapters, comesBeforeValues(course_, index));
}

void CourseGuide::readRecord() {
    if (following_ && following_->lesson) {
        following_->solved = course_record::solvedIn(course_[*following_->lesson]);
        emit changed();
    }
}

void CourseGuide::noteSolved() {
    if (!following_) {
        return;
    }
    const std::optional<std::size_t> original = originalOf(document_.current());
    if (!original) {
        emit match_.study().announced(tr("This is not the question as it was set, so it is not marked as solved."));
        return;
    }
    following_->solved[*original] = true;
    if (following_->lesson && !course_record::markSolved(course_[*following_->lesson], *original)) {
        emit match_.study().announced(tr("The record of what is solved cannot be saved with your settings."));
    }
    emit changed();
}

std::optional<std::size_t> CourseGuide::originalOf(const Chapter& chapter) const {
    const Exercise asked = chapter.exercise();
    const auto original = std::ranges::find_if(following_->chapters, [&](const Chapter& other) {
        const Exercise set = other.exercise();
        return other.title == chapter.title && set.question == asked.question && set.sizes == asked.sizes &&
               set.position == asked.position && (set.mover == asked.mover || set.position.impartial());
    });
    return original == following_->chapters.end()
               ? std::nullopt
               : std::optional<std::size_t>(original - following_->chapters.begin());
}

bool CourseGuide::isOnlyPlayed() const {
    return following_ && files_.path().isEmpty() &&
           std::ranges::equal(document_.chapters(), following_->chapters, differOnlyByPlay);
}

std::vector<bool> CourseGuide::solved() const {
    std::vector<bool> marks(document_.chapters().size());
    for (std::size_t index = 0; following_ && index < marks.size(); ++index) {
        const std::optional<std::size_t> original = originalOf(document_.chapters()[index]);
        marks[index] = original && following_->solved[*original];
    }
    return marks;
}

QString CourseGuide::onward() const {
    if (match_.study().lecturing() || match_.quiz().waiting() != Question::None ||
        (!following_ && document_.current().question == Question::None)) {
        return {};
    }
    if (document_.currentIndex() + 1 < document_.chapters().size()) {
        return tr("&Next chapter ▶");
    }
    if (!following_ || !following_->lesson) {
        return {};
    }
    return *following_->lesson + 1 < course_.size() ? tr("&Next class ▶") : tr("Co&ntents");
}

void CourseGuide::goOn() {
    if (document_.currentIndex() + 1 < document_.chapters().size()) {
        document_.setCurrentIndex(document_.currentIndex() + 1);
    } else if (following_ && following_->lesson && *following_->lesson + 1 < course_.size()) {
        open({*following_->lesson + 1, 0});
    } else {
        showContents();
    }
}

}  // namespace nimscope
