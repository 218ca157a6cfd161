#pragma once

#include <QWidget>

class QMenu;
class QVBoxLayout;

namespace poolscope::ui {

class Course;

/// The present step of a lesson. It is hidden while there is none.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Course& course, QWidget* parent);

private:
    void refresh();
    void showQuestion();
    void showExplanation();
    void showChallenge();
    void addText(const QString& text, const char* role = "");
    void addButton(const char* name, const QString& text, const char* role,
                   const std::function<void()>& action);

    Course& m_course;
    QWidget* m_body = nullptr;
    QVBoxLayout* m_column = nullptr;
};

QMenu* makeLessonMenu(Course& course, const std::function<bool()>& mayLeaveRun, QWidget* parent);

}  // namespace poolscope::ui
