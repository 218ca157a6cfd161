#pragma once

#include <QObject>
#include <QStringList>

#include "poolscope/lesson/lesson.h"

namespace poolscope::ui {

class Player;

/// Takes the user through one lesson at a time, on the virtual clock. Opening any other scenario ends it.
class Course : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { None, Predict, Watch, Explain, Challenge };

    explicit Course(Player& player);

    /// The paths of the lessons that come with the program, in order.
    static QStringList builtInLessons();
    static QString titleOf(const QString& path);
    static bool isDone(const QString& path);

    void begin(const QString& path);
    void predict(std::size_t choice);
    void reveal();
    void carryOn();
    void check();
    /// Whichever of the last three comes next.
    void proceed();
    void end();

    /// The labels of the controls that the challenge allows.
    QStringList mayChange() const;

    Phase phase() const { return m_phase; }
    const QString& path() const { return m_path; }
    const Lesson& lesson() const { return m_lesson; }
    std::size_t questionIndex() const { return m_question; }
    std::size_t prediction() const { return m_prediction; }

    /// Of the last check: which goals were met, or else which settings were not for changing.
    const std::vector<bool>& goalsMet() const { return m_goalsMet; }
    const QStringList& offLimits() const { return m_offLimits; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void enter(Phase phase);
    void stage(const Scenario& scenario, Phase phase);

    Player& m_player;
    Phase m_phase = Phase::None;
    QString m_path;
    Lesson m_lesson;
    std::size_t m_question = 0;
    std::size_t m_prediction = 0;
    std::vector<bool> m_goalsMet;
    QStringList m_offLimits;
};

/// In the window's language.
QString textOf(const Passage& passage);

}  // namespace poolscope::ui
