#include <QFile>
#include <QLabel>
#include <QTest>

#include "poolscope/text/problem.h"
#include "poolscope/ui/lessons/course.h"
#include "window_fixture.h"

namespace poolscope::test {
namespace {

using Lessons = Window;
using Phase = ui::Course::Phase;
using testing::HasSubstr;

std::string contentsOf(const QString& path) {
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return file.readAll().toStdString();
}

std::string refusalOf(const std::string& from, const std::string& to) {
    std::string text = contentsOf(ui::Course::builtInLessons().front());
    try {
        readLesson(text.replace(text.find(from), from.size(), to));
    } catch (const ScenarioError& error) {
        return std::to_string(error.line) + ": " + error.what();
    }
    return "accepted";
}

// Reading a lesson runs each of its questions, its challenge and its solution.
TEST_F(Lessons, EachHasTheAnswersThatItsTextExplainsInBothLanguages) {
    QStringList answers;
    for (const QString& path : ui::Course::builtInLessons()) {
        SCOPED_TRACE(path.toStdString());
        const Lesson lesson = readLesson(contentsOf(path));
        answers << QString();
        for (const Question& question : lesson.questions) {
            answers.back() += QChar('A' + static_cast<int>(question.rightChoice));
            EXPECT_NE(question.text.in("zh_CN"), question.text.in("en"));
            EXPECT_NE(question.explanation.in("zh_CN"), question.explanation.in("en"));
        }
        EXPECT_NE(lesson.challenge.text.in("zh_CN"), lesson.challenge.text.in("en"));
    }
    EXPECT_EQ(answers.join(' '), "B BABBA ABA BB A B BB AB BA C B AC");
}

TEST_F(Lessons, AFaultyOneIsRefusedWithItsLine) {
    EXPECT_THAT(refusalOf("core = 2", "cor = 2"), HasSubstr("6: unknown key pool.cor"));
    EXPECT_THAT(refusalOf("pool.largest = 2", "pool.largest = 4"), HasSubstr("exactly one choice"));
    EXPECT_THAT(refusalOf("pool.largest = 2", "pool.biggest = 2"),
                HasSubstr("nearest known key is pool.largest"));
    EXPECT_THAT(refusalOf("pool.largest = 2", "warnings lacks dedlock"), HasSubstr("is deadlock"));
    EXPECT_THAT(refusalOf("pool.largest = 2", "latency_ms.respons.p99 < 1"),
                HasSubstr("is latency_ms.response"));
    EXPECT_THAT(refusalOf("pool.largest = 2", "tasks.0.fat = rejected"), HasSubstr("is tasks.0.fate"));
    EXPECT_THAT(refusalOf("pool.largest = 2", "latency_ms.response.p99 <= 250ms"), HasSubstr("250ms"));
    EXPECT_THAT(refusalOf("pool.max=8", "pool.core=8"), HasSubstr("not in may_change"));
    EXPECT_THAT(refusalOf("pool.max=8", "pool.max=5"), HasSubstr("met with its solution"));
}

TEST_F(Lessons, GoFromPredictingToASolvedChallenge) {
    const ui::Course& course = window.course();
    trigger("lessons", "1. ");
    playFor(1s);
    EXPECT_EQ(shown().tally.submitted, 0);  // nothing is given away
    click("choice0");
    playFor(1min);
    ASSERT_EQ(course.phase(), Phase::Explain);
    click("carry_on");

    type("max", "8");
    type("core", "8");
    EXPECT_EQ(course.offLimits(), QStringList{"Core workers"});
    type("core", "2");
    click("check");
    EXPECT_THAT(course.goalsMet(), testing::ElementsAre(false, true));
    EXPECT_TRUE(player.atEnd());  // so the stage agrees with the verdict
    EXPECT_FALSE(ui::Course::isDone(course.path()));
    type("queue", "0");
    click("check");
    EXPECT_TRUE(ui::Course::isDone(course.path()));

    Scenario lighter = player.basis();
    lighter.sources.front().pattern = Pattern{PatternKind::Spike, 2, 10s, 20s};
    player.restartWith(lighter);
    EXPECT_EQ(course.offLimits(), QStringList{"Shape of the load"});

    click("next_lesson");
    EXPECT_EQ(find<QLabel>("lesson").text(), "Ten tasks, five policies");
    open("ten-tasks");
    EXPECT_EQ(course.phase(), Phase::None);
}

TEST_F(Lessons, CanBeTaughtByKeyboardOnAProjector) {
    const ui::Course& course = window.course();
    trigger("lessons", "6. ");
    window.resize(1024, 768);
    QCoreApplication::processEvents();
    EXPECT_EQ(window.width(), 1024);
    QTest::keyClick(&window, Qt::Key_F5);
    QCoreApplication::processEvents();
    EXPECT_EQ(find<QLabel>("lesson").text(), "Timeouts and stuck workers");
    QTest::keyClick(&window, Qt::Key_B);
    EXPECT_EQ(course.prediction(), 1);
    QTest::keyClick(&window, Qt::Key_N);
    EXPECT_EQ(course.phase(), Phase::Explain);
    EXPECT_TRUE(player.atEnd());
}

}  // namespace
}  // namespace poolscope::test
