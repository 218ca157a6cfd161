#include "poolscope/ui/lessons/lesson_panel.h"

#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

using Phase = Course::Phase;

QString lettered(const Question& question, std::size_t choice) {
    return QChar('A' + static_cast<int>(choice)) + ("  " + textOf(question.choices[choice].text));
}

/// A button cannot wrap its own text.
class ChoiceButton final : public QPushButton {
public:
    explicit ChoiceButton(const QString& text) {
        setAccessibleName(text);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        auto* frame = new QVBoxLayout(this);
        frame->setContentsMargins(10, 7, 8, 7);
        frame->addWidget(makeLabel(text, "", true));
    }
    QSize sizeHint() const override { return layout()->sizeHint(); }
};

}  // namespace

LessonPanel::LessonPanel(Course& course, QWidget* parent) : QWidget(parent), m_course(course) {
    setObjectName("lesson");
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&course, &Course::changed, this, &LessonPanel::refresh);
    refresh();
}

void LessonPanel::refresh() {
    if (m_body != nullptr) {
        m_body->setParent(nullptr);
        m_body->deleteLater();  // one of its buttons may be in mid-click
    }
    m_body = new QWidget;
    m_column = new QVBoxLayout(m_body);
    m_column->setContentsMargins({});
    m_column->setSpacing(8);
    const Phase phase = m_course.phase();
    if (phase != Phase::None) {
        addText(textOf(m_course.lesson().title), "strong");
        if (phase == Phase::Predict || phase == Phase::Watch) showQuestion();
        if (phase == Phase::Explain) showExplanation();
        if (phase == Phase::Challenge) showChallenge();
        addText(phase == Phase::Predict ? Words::tr("Click an answer, or press its letter.")
                                        : Words::tr("N goes on."),
                "muted");
        addButton("leave_lesson", Words::tr("Leave the lesson"), "link", [this] { m_course.end(); });
    }
    layout()->addWidget(m_body);
    m_body->show();
    setHidden(phase == Phase::None);
}

void LessonPanel::showQuestion() {
    const std::vector<Question>& questions = m_course.lesson().questions;
    const Question& question = questions[m_course.questionIndex()];
    const bool watching = m_course.phase() == Phase::Watch;
    addText((watching ? Words::tr("WATCH · %1 OF %2") : Words::tr("PREDICT · %1 OF %2"))
                .arg(m_course.questionIndex() + 1)
                .arg(questions.size()),
            "heading");
    addText(textOf(question.text));
    if (watching) {
        addText(Words::tr("You said: %1").arg(lettered(question, m_course.prediction())), "muted");
        addButton("reveal", Words::tr("Skip to the answer"), "", [this] { m_course.reveal(); });
        return;
    }
    for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
        auto* button = new ChoiceButton(lettered(question, choice));
        button->setObjectName(QString("choice%1").arg(choice));
        connect(button, &QPushButton::clicked, this, [this, choice] { m_course.predict(choice); });
        m_column->addWidget(button);
    }
}

void LessonPanel::showExplanation() {
    const Question& question = m_course.lesson().questions[m_course.questionIndex()];
    const bool right = m_course.prediction() == question.rightChoice;
    addText(textOf(question.text), "muted");
    addText((right ? Words::tr("✓ Right: %1") : Words::tr("✗ The run shows: %1"))
                .arg(lettered(question, question.rightChoice)),
            "strong");
    addText(textOf(question.explanation));
    const bool last = m_course.questionIndex() + 1 == m_course.lesson().questions.size();
    addButton("carry_on", last ? Words::tr("Try the challenge") : Words::tr("Next question"), "primary",
              [this] { m_course.carryOn(); });
}

void LessonPanel::showChallenge() {
    const Challenge& challenge = m_course.lesson().challenge;
    const std::vector<bool>& met = m_course.goalsMet();
    addText(Words::tr("CHALLENGE"), "heading");
    addText(textOf(challenge.text));
    for (std::size_t goal = 0; goal < challenge.goals.size(); ++goal) {
        const bool missed = !met.empty() && !met[goal];
        const QString judged = missed ? "✗  " : "✓  ";
        addText((met.empty() ? "•  " : judged) + textOf(challenge.goals[goal].text),
                missed ? "error" : "muted");
    }
    addText(Words::tr("You may change: %1").arg(m_course.mayChange().join(", ")), "muted");
    if (!m_course.offLimits().isEmpty()) {
        addText(Words::tr("This challenge does not let you change: %1").arg(m_course.offLimits().join(", ")),
                "error");
    }
    if (met.empty() || std::ranges::count(met, false) > 0) {
        addButton("check", Words::tr("Run it and check"), "primary", [this] { m_course.check(); });
        addButton("start_over", Words::tr("Undo my changes"), "link", [this] { m_course.carryOn(); });
        return;
    }
    addText(Words::tr("Solved."), "strong");
    const QStringList lessons = Course::builtInLessons();
    const QString next =
        lessons.contains(m_course.path()) ? lessons.value(lessons.indexOf(m_course.path()) + 1) : QString();
    if (!next.isEmpty())
        addButton("next_lesson", Words::tr("Next lesson"), "primary", [this, next] { m_course.begin(next); });
}

void LessonPanel::addText(const QString& text, const char* role) {
    m_column->addWidget(makeLabel(text, role, true));
}

void LessonPanel::addButton(const char* name, const QString& text, const char* role,
                            const std::function<void()>& action) {
    m_column->addWidget(makeButton(name, text, role, action));
}

QMenu* makeLessonMenu(Course& course, const std::function<bool()>& mayLeaveRun, QWidget* parent) {
    auto* menu = new QMenu(parent);
    const auto begin = [&course, mayLeaveRun](const QString& path) {
        if (mayLeaveRun()) course.begin(path);
    };
    int number = 0;
    for (const QString& path : Course::builtInLessons()) {
        const QString title = QString("%1. %2").arg(++number).arg(withoutMnemonics(Course::titleOf(path)));
        QAction* action = menu->addAction(title, &course, [begin, path] { begin(path); });
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setText(Course::isDone(path) ? title + "\t✓" : title); });
    }
    menu->addSeparator();
    menu->addAction(Words::tr("Open a lesson file…"), &course, [begin, parent] {
        const QString path = QFileDialog::getOpenFileName(parent, Words::tr("Open a lesson"), {}, "*.toml");
        if (!path.isEmpty()) begin(path);
    });
    return menu;
}

}  // namespace poolscope::ui
