#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {
namespace {

/// To the tasks, a database that cannot be reached is one that never answers.
Scenario unreachable(const FoundPool& given) {
    const FoundPool pool = withConnections(given);
    Scenario scenario = underLoad(pool, static_cast<double>(pool.value(Key::Size)) / 2);
    scenario.changes = {{.stall = std::chrono::hours(1)}};
    return scenario;
}

}  // namespace

Verdict cannotConnect(const Survey& survey) {
    Suspect found{
        .cure = {POOLSCOPE_WORDING(
            "Phrase",
            "Its size is not the cause. Check that the database can be reached and takes more connections, "
            "and give the driver a connect timeout and a socket timeout.")},
        .actOut = unreachable};
    const bool hasCount = survey.timeout != nullptr && survey.timeout->lentSeen;
    const int open = hasCount ? survey.timeout->lentSeen.value_or(0) : 0;
    constexpr double nearlyFull = 0.8;
    if (survey.cannotConnect()) {
        found.standing = Standing::Shown;
        found.because = {
            POOLSCOPE_WORDING("Phrase", "The pool had room for more connections, and could not open them.")};
    } else if (hasCount && survey.connections && open < nearlyFull * *survey.connections) {
        if (!survey.timeout->hadSpareAfterWait) found.fit = Fit::Best;
        found.because = {
            POOLSCOPE_WORDING(
                "Phrase", "The pool had only %1 connections as it timed out, though its settings allow %2."),
            {text(open), text(*survey.connections)}};
        found.toTell = {POOLSCOPE_WORDING(
            "Phrase",
            "Check that those settings are in force. If they are, the pool logs why it cannot connect.")};
    } else if (survey.timeout != nullptr && !hasCount && survey.holders.count == 0 &&
               survey.shortOf == Lends::Database) {
        found.because = {
            POOLSCOPE_WORDING("Phrase", "The message does not say how many connections were open.")};
        found.toTell = {POOLSCOPE_WORDING(
            "Phrase",
            "Look in the log for a failure to connect, such as a \"Caused by\" under this message.")};
    } else {
        return {};
    }
    return found;
}

}  // namespace poolscope::evidence::suspect
