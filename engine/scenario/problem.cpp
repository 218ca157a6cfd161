#include "poolscope/scenario/problem.h"

namespace poolscope {

const char* wordingOf(Problem problem) {  // NOLINT(readability-function-size): it is a table.
    switch (problem) {
        case Problem::Unreadable: return POOLSCOPE_WORDING("Problem", "the file cannot be read: %1");
        case Problem::NoSuchScenario:
            return POOLSCOPE_WORDING(
                "Problem",
                "there is no such file, and no built-in scenario of that name (the nearest is %1)");
        case Problem::TooLarge: return POOLSCOPE_WORDING("Problem", "a scenario file may be at most %1 MB");
        case Problem::NotToml: return POOLSCOPE_WORDING("Problem", "this is not valid TOML: %1");
        case Problem::NeedsQuotes:
            return POOLSCOPE_WORDING(
                "Problem", "spans and names go in straight quotes, as in \"60s\" and \"abort\" (%1)");
        case Problem::NotUtf8:
            return POOLSCOPE_WORDING("Problem",
                                     "this is not UTF-8 text; save the file with the encoding UTF-8");
        case Problem::KeyTooDeep: return POOLSCOPE_WORDING("Problem", "a key has more than %1 dotted parts");
        case Problem::NewerFormat:
            return POOLSCOPE_WORDING(
                "Problem", "this file has format %1, and this version of Poolscope reads up to format %2");
        case Problem::UnknownKey:
            return POOLSCOPE_WORDING("Problem", "unknown key %1; the nearest known key is %2");
        case Problem::MisplacedKey:
            return POOLSCOPE_WORDING("Problem", "unknown key %1; %2 belongs under %3");
        case Problem::BelongsAtTop:
            return POOLSCOPE_WORDING("Problem",
                                     "unknown key %1; %2 belongs at the top of the file, before any table");
        case Problem::RepeatedKey:
            return POOLSCOPE_WORDING("Problem", "%1 is given twice, in different spellings");
        case Problem::MissingKey: return POOLSCOPE_WORDING("Problem", "%1 is required");
        case Problem::NotSupported:
            return POOLSCOPE_WORDING("Problem", "%1 is not supported by this version of Poolscope");
        case Problem::NotTable: return POOLSCOPE_WORDING("Problem", "%1 must be a table, as in [%1]");
        case Problem::NotTables:
            return POOLSCOPE_WORDING("Problem", "%1 must be a list of tables, each headed [[%1]]");
        case Problem::NotText: return POOLSCOPE_WORDING("Problem", "%1 must be text in quotes");
        case Problem::NotFlag: return POOLSCOPE_WORDING("Problem", "%1 must be true or false");
        case Problem::NotCount:
            return POOLSCOPE_WORDING("Problem", "%1 must be a whole number from %2 to %3");
        case Problem::NotCountOrUnbounded:
            return POOLSCOPE_WORDING("Problem", "%1 must be a whole number from %2 to %3, or \"unbounded\"");
        case Problem::NotRate:
            return POOLSCOPE_WORDING("Problem", "%1 must be a number of tasks a second, from 0 to %2");
        case Problem::NotShare:
            return POOLSCOPE_WORDING("Problem", "%1 must be true, false or a share from 0 to 1");
        case Problem::NotSpan:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must be a span of time, such as \"250ms\", \"1.5s\" or \"10m\"");
        case Problem::NeedsUnit:
            return POOLSCOPE_WORDING("Problem", "%1 needs a unit: write \"%2ms\" or \"%2s\", for example");
        case Problem::SpanTooLong: return POOLSCOPE_WORDING("Problem", "%1 may be at most ten years");
        case Problem::NotAboveZero: return POOLSCOPE_WORDING("Problem", "%1 must be above zero");
        case Problem::NotChoice: return POOLSCOPE_WORDING("Problem", "%1 must be one of: %2");
        case Problem::NotChain:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must be one name, or a chain written as [\"retry\", \"discard\"]");
        case Problem::EmptyChain: return POOLSCOPE_WORDING("Problem", "%1 must name at least one policy");
        case Problem::OutOfOrder: return POOLSCOPE_WORDING("Problem", "%1 must not be below %2");
        case Problem::CoreAboveMax:
            return POOLSCOPE_WORDING("Problem", "core (%2) must not be above max (%3): see %1");
        case Problem::CoreTimeoutNeedsKeepAlive:
            return POOLSCOPE_WORDING(
                "Problem",
                "%1 leaves allow_core_timeout on with a keep_alive of zero, which Java refuses too");
        case Problem::NeedsOnePace:
            return POOLSCOPE_WORDING("Problem", "%1 needs exactly one of every, rate and think");
        case Problem::ZeroGapNeedsCount:
            return POOLSCOPE_WORDING("Problem", "%1 is zero, so the source needs a count");
        case Problem::NeedsWork: return POOLSCOPE_WORDING("Problem", "%1 needs work or cpu");
        case Problem::NeedsConnections:
            return POOLSCOPE_WORDING("Problem", "%1 needs a [connections] table with a size");
        case Problem::RepeatedSource:
            return POOLSCOPE_WORDING("Problem", "%1 is \"%2\", which names another source too");
        case Problem::UnknownSource:
            return POOLSCOPE_WORDING("Problem", "%1 is \"%2\", but no source has that name");
        case Problem::NoSourceToChange:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 would do nothing, because there is no source that it applies to");
        case Problem::Endless:
            return POOLSCOPE_WORDING(
                "Problem", "%1 never ends: give it a stop or a count, or give the scenario a duration");
        case Problem::BadOverride:
            return POOLSCOPE_WORDING("Problem", "\"%1\" must be KEY=VALUE, as in pool.policy=discard");
        case Problem::NoSuchEntry:
            return POOLSCOPE_WORDING("Problem", "%1 cannot be set, because the scenario has no %2");
        case Problem::BadCondition:
            return POOLSCOPE_WORDING(
                "Problem",
                "\"%1\" is no condition on a report, such as totals.rejected = 0 or warnings has deadlock");
        case Problem::NotOneAnswer:
            return POOLSCOPE_WORDING("Problem",
                                     "%1 must have exactly one choice that is true of its run, and has %2");
        case Problem::NoChallenge:
            return POOLSCOPE_WORDING("Problem",
                                     "the goals of %1 must be unmet at first, and met with its solution");
    }
    return "";
}

}  // namespace poolscope
