#include "poolscope/ui/lessons/course.h"

#include <QDir>

#include "poolscope/scenario/reader.h"
#include "poolscope/text/problem.h"
#include "poolscope/ui/controls/settings.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

const Preference<QStringList> lessonsDone{"lessonsDone", {}};

std::string contentsOf(const QString& path) {
    if (!path.startsWith(':')) return readScenarioText(QFile::encodeName(path).toStdString());
    QFile builtIn(path);
    builtIn.open(QIODevice::ReadOnly);
    return builtIn.readAll().toStdString();
}

/// What the load dialog can alter, and no control in the panel can.
auto shapeOfLoad(const Scenario& scenario) {
    const auto changesLoad = [](const Change& change) {
        return change.at > Span{} && change.load != LoadKeys{};
    };
    std::vector<std::pair<std::size_t, decltype(SourceEntry::pattern)>> patterns;
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        if (scenario.sources[index].pattern) patterns.emplace_back(index, scenario.sources[index].pattern);
    }
    return std::tuple(std::max<std::size_t>(scenario.sources.size(), 1), patterns, hasTrace(scenario),
                      std::ranges::count_if(scenario.changes, changesLoad));
}

QStringList changedOffLimits(const Challenge& challenge, const Scenario& attempt) {
    const Setup tried = initialSetup(attempt);
    const Setup given = initialSetup(challenge.scenario);
    const std::size_t sources = std::min(given.sources.size(), tried.sources.size());
    const auto allowed = [&challenge](const char* key) {
        return std::ranges::count(challenge.mayChange, key) > 0;
    };
    QStringList labels;
    if (tried.policies != given.policies && !allowed("policy")) labels << Words::tr("Policy");
    for (const Setting& setting : allSettings()) {
        for (std::size_t source = 0; source < sources && !allowed(setting.name); ++source) {
            if (setting.get({tried, tried.sources[source]}) != setting.get({given, given.sources[source]}))
                labels << setting.label;
        }
    }
    if (shapeOfLoad(attempt) != shapeOfLoad(challenge.scenario)) labels << Words::tr("Shape of the load");
    labels.removeDuplicates();
    return labels;
}

}  // namespace

QString textOf(const Passage& passage) {
    return QString::fromStdString(passage.in(languageInUse().toStdString()));
}

Course::Course(Player& player) : m_player(player) {
    connect(&player, &Player::opened, this, &Course::end);
    connect(&player, &Player::transportChanged, this, [this] {
        if (m_phase == Phase::Watch && m_player.atEnd()) reveal();
    });
    connect(&player, &Player::setupChanged, this, [this] {
        if (m_phase != Phase::Challenge) return;
        const QStringList now = changedOffLimits(m_lesson.challenge, m_player.basis());
        if (std::exchange(m_offLimits, now) != now) emit changed();
    });
}

QStringList Course::builtInLessons() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QString Course::titleOf(const QString& path) {
    return textOf(readLessonTitle(contentsOf(path)));
}

bool Course::isDone(const QString& path) {
    return lessonsDone.get().contains(path);
}

void Course::begin(const QString& path) {
    try {
        m_lesson = readLesson(contentsOf(path));
    } catch (const ScenarioError& error) {
        emit failed(messageOf(error, QFileInfo(path).fileName()));
        return;
    }
    m_path = path;
    m_question = 0;
    stage(m_lesson.questions.front().scenario, Phase::Predict);
}

void Course::predict(std::size_t choice) {
    m_prediction = choice;
    stage(m_lesson.questions[m_question].scenario, Phase::Watch);  // afresh, in case a control was touched
}

void Course::reveal() {
    enter(Phase::Explain);
    if (!m_player.atEnd()) m_player.skipTo(m_player.scenario().duration);
}

void Course::carryOn() {
    if (m_question + 1 < m_lesson.questions.size()) {
        stage(m_lesson.questions[++m_question].scenario, Phase::Predict);
    } else {
        stage(m_lesson.challenge.scenario, Phase::Challenge);
    }
}

void Course::check() {
    m_player.restartOn(Clock::Virtual);  // so that what is judged is what the user now sees
    m_player.skipTo(m_player.scenario().duration);
    m_offLimits = changedOffLimits(m_lesson.challenge, m_player.scenario());
    m_goalsMet =
        m_offLimits.isEmpty() ? judge(m_player.scenario(), m_lesson.challenge.goals) : std::vector<bool>{};
    if (m_offLimits.isEmpty() && std::ranges::count(m_goalsMet, false) == 0 && !isDone(m_path)) {
        lessonsDone.set(lessonsDone.get() << m_path);
    }
    emit changed();
}

void Course::proceed() {
    if (m_phase == Phase::Watch) {
        reveal();
    } else if (m_phase == Phase::Explain) {
        carryOn();
    } else if (m_phase == Phase::Challenge) {
        check();
    }
}

QStringList Course::mayChange() const {
    const auto allowed = [this](const char* key) {
        return std::ranges::count(m_lesson.challenge.mayChange, key) > 0;
    };
    QStringList labels;
    if (allowed("policy")) labels << Words::tr("Policy");
    for (const Setting& setting : allSettings()) {
        if (allowed(setting.name)) labels << setting.label;
    }
    return labels;
}

void Course::end() {
    if (m_phase != Phase::None) enter(Phase::None);
}

void Course::stage(const Scenario& scenario, Phase phase) {
    m_phase = Phase::None;
    m_goalsMet.clear();
    m_offLimits.clear();
    Scenario titled = scenario;
    titled.name = textOf(m_lesson.title).toStdString();
    m_player.openExactly(std::move(titled), phase != Phase::Predict);
    enter(phase);
}

void Course::enter(Phase phase) {
    m_phase = phase;
    emit changed();
}

}  // namespace poolscope::ui
