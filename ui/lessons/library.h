#pragma once

#include <QStringList>

#include "poolscope/lesson/lesson.h"

namespace poolscope::ui {

/// Returns the paths of the lessons that come with the program, in order.
QStringList builtInLessons();

/// Returns the text of a built-in lesson or of a file. Throws `ScenarioError`.
std::string lessonText(const QString& path);

/// Returns a built-in lesson's number, followed by its title.
QString numberedTitleOf(const QString& path);

bool isDone(const QString& path);
void markDone(const QString& path);

// These return their text in the language in use.
QString textOf(const Passage& passage);
QString letteredChoice(const Question& question, std::size_t choice);
QString withUnit(double number, const Question& question);
QString rightAnswerOf(const Question& question);

}  // namespace poolscope::ui
