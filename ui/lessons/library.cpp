#include "poolscope/ui/lessons/library.h"

#include <QDir>
#include <QResource>
#include <cmath>

#include "poolscope/files/scenario_file.h"
#include "poolscope/lesson/lesson_file.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/look/style.h"

namespace poolscope::ui {

namespace {

const Preference<QStringList> lessonsDone{"lessonsDone", {}};

}  // namespace

QStringList builtInLessons() {
    loadResources();
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

std::string lessonText(const QString& path) {
    if (!builtInLessons().contains(path)) return readScenarioText(QFile::encodeName(path).toStdString());
    return QResource(path).uncompressedData().toStdString();
}

QString numberedTitleOf(const QString& path) {
    return QString("%1. %2")
        .arg(builtInLessons().indexOf(path) + 1)
        .arg(textOf(readLessonTitle(lessonText(path))));
}

bool isDone(const QString& path) {
    return lessonsDone.get().contains(path);
}

void markDone(const QString& path) {
    if (!isDone(path)) lessonsDone.set(lessonsDone.get() << path);
}

QString textOf(const Passage& passage) {
    return QString::fromStdString(passage.in(Look::inUse().chinese ? "zh_CN" : "en"));
}

QString letteredChoice(const Question& question, std::size_t choice) {
    return QChar('A' + static_cast<int>(choice)) + ("  " + textOf(question.choices[choice].text));
}

QString withUnit(double number, const Question& question) {
    return (QString::number(std::round(number * 1000) / 1000, 'g', 12) + ' ' +
            (question.number ? textOf(question.number->unit) : ""))
        .trimmed();
}

QString rightAnswerOf(const Question& question) {
    if (!question.number) return letteredChoice(question, question.rightChoice);
    const QString value = withUnit(question.number->value, question);
    return question.number->tolerance > 0
               ? value +
                     QString(" (± %1)").arg(std::round(question.number->tolerance * 1000) / 1000, 0, 'g', 12)
               : value;
}

}  // namespace poolscope::ui
