#include "poolscope/ui/window/keys.h"

#include "poolscope/ui/controls/scale.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

void nudgeRate(Player& player, int stops) {
    const Load& source = player.live().setup.sources.front();
    if (source.pace == Pace::Think || source.trace) return;
    const Scale scale = rateScale();
    const int stop =
        std::clamp(scale.nearestStop(source.rate) + stops, 0, static_cast<int>(scale.stops.size()) - 1);
    player.post({.source = source.name, .load = {.rate = scale.stops[stop]}});
}

void nudgeWorkers(Player& player, int by) {
    const PoolSettings& pool = player.live().setup.pool;
    const int max = pool.max == unbounded ? unbounded : std::clamp(pool.max + by, 1, limit::size);
    player.post({.pool = {{.core = std::clamp(pool.core + by, 0, limit::size), .max = max}}});
}

}  // namespace

bool handleTransportKey(Player& player, int key) {
    switch (key) {
        case Qt::Key_Space: player.setPlaying(!player.playing()); break;
        case Qt::Key_Period: player.step(); break;
        case Qt::Key_Comma: player.stepBack(); break;
        case Qt::Key_BracketLeft: player.seekRefusal(Direction::Back); break;
        case Qt::Key_BracketRight: player.seekRefusal(Direction::Forward); break;
        case Qt::Key_End: player.setPlaying(true); break;
        default: return false;
    }
    return true;
}

bool handleLessonKey(Course& course, int key) {
    if (course.phase() == Course::Phase::Predict) {
        const int choice = key - Qt::Key_A;
        const bool offered =
            choice >= 0 && choice < std::ssize(course.lesson().questions[course.questionIndex()].choices);
        if (offered) course.predict(choice);
        return offered;
    }
    if (key == Qt::Key_N) course.proceed();
    return key == Qt::Key_N;
}

bool handlePresenterKey(Player& player, int key) {
    if (!player.canSteer()) return false;
    if (const int number = key - Qt::Key_1; number >= 0 && number < std::ssize(namesOf<PolicyKind>)) {
        player.post({.pool = {.policy = PolicySpecs{{static_cast<PolicyKind>(number)}}}});
        return true;
    }
    switch (key) {
        case Qt::Key_Up: nudgeRate(player, 1); break;
        case Qt::Key_Down: nudgeRate(player, -1); break;
        case Qt::Key_Right: nudgeWorkers(player, 1); break;
        case Qt::Key_Left: nudgeWorkers(player, -1); break;
        case Qt::Key_Return: player.submit(0, 1); break;
        case Qt::Key_B: player.submit(0, burstSize); break;
        case Qt::Key_R: player.restart(); break;
        default: return false;
    }
    return true;
}

}  // namespace poolscope::ui
