#include "play.h"

#include <fmt/format.h>

namespace poolscope::test {

Lines livesOf(const Report& report) {
    const auto text = [](Instant at) {
        return at == endless ? std::string() : fmt::format("{}", toMilliseconds(at));
    };
    Lines lives;
    for (const TaskRecord& task : report.tasks.value_or(std::deque<TaskRecord>{})) {
        const bool elsewhere = task.runner == Runner::Caller || task.runner == Runner::Extra;
        lives.push_back(task.unsent() ? "unsent"
                                      : fmt::format("{} {}-{}{}{}", nameOf(task.fate), text(task.started),
                                                    text(task.ended), elsewhere ? " " : "",
                                                    elsewhere ? nameOf(task.runner) : ""));
    }
    return lives;
}

std::vector<int> sampled(const Report& report, int Sample::* field) {
    std::vector<int> values;
    for (const Sample& sample : report.samples().value_or(std::vector<Sample>{}))
        values.push_back(sample.*field);
    return values;
}

}  // namespace poolscope::test
