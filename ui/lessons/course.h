#pragma once

#include <QObject>
#include <QStringList>
#include <variant>

#include "poolscope/lesson/debrief.h"

namespace poolscope::ui {

class Player;

/// A choice, a number, or no guess at all.
using Guess = std::variant<std::monostate, std::size_t, double>;

/// Takes the user through one lesson at a time, on the virtual clock. Opening any other scenario ends it.
class Course : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { None, Predict, Watch, Explain, Challenge };

    explicit Course(Player& player);

    /// The student's id picks the variant, if the lesson has parameters.
    void begin(const QString& path, const QString& student = {});
    void predict(Guess guess);
    void reveal();
    /// Goes on to the next question, the challenge or the next lesson. An unsolved challenge starts afresh.
    void carryOn();
    void check();
    void showSolution();
    void end();

    // These are the two buttons of a presentation clicker.
    void proceed();
    void goBack();

    Phase phase() const { return m_phase; }
    const QString& path() const { return m_path; }
    const QString& student() const { return m_student; }
    const Lesson& lesson() const { return m_lesson; }
    std::size_t questionIndex() const { return m_question; }
    const Question& question() const { return m_lesson.questions[m_question]; }
    bool atLastQuestion() const { return m_question + 1 == m_lesson.questions.size(); }
    const Guess& guess() const { return m_guess; }
    bool guessedRight() const;
    /// Returns null unless the run stands at one of the question's pauses.
    const Pause* pause() const { return m_pause; }
    /// Returns null unless the challenge is under way.
    const Challenge* challenge() const;
    /// Returns the next lesson's path. It is empty unless this lesson is built in, and is not the last.
    QString nextLesson() const;

    /// Returns whether the settings are still those that the question or the challenge began with.
    bool untouched() const;
    /// Returns the verdict on the present settings. It is empty until they have been checked.
    const std::optional<Debrief>& debrief() const { return m_debrief; }
    bool solved() const { return m_debrief && m_debrief->solved(); }
    const QStringList& offLimits() const { return m_offLimits; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void stage(const Scenario& scenario, Phase phase);
    void enter(Phase phase);
    void cueNextPause();
    void followTransport();
    void followSetup();
    void judgeAttempt(const Challenge& given);

    Player& m_player;
    Phase m_phase = Phase::None;
    QString m_path;
    QString m_student;
    Lesson m_lesson;
    std::size_t m_question = 0;
    Guess m_guess;
    std::size_t m_pausesMade = 0;
    const Pause* m_pause = nullptr;
    std::optional<Debrief> m_debrief;
    Scenario m_staged;
    Scenario m_judged;
    QStringList m_offLimits;
};

}  // namespace poolscope::ui
