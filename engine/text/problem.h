#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "poolscope/text/phrase.h"

namespace poolscope {

enum class Problem : std::uint8_t {
    Unreadable,
    NoSuchScenario,
    TooLarge,
    NoScenarioInPicture,
    DamagedPicture,
    NotToml,
    NeedsQuotes,
    NotUtf8,
    KeyTooDeep,
    NewerFormat,
    UnknownKey,
    MisplacedKey,
    BelongsAtTop,
    RepeatedKey,
    MissingKey,
    NotTable,
    NotTables,
    NotText,
    NotFlag,
    NotCount,
    NotCountOrUnbounded,
    NotRate,
    NotShare,
    NotSpan,
    NeedsUnit,
    SpanTooLong,
    NotAboveZero,
    NotChoice,
    NotChain,
    EmptyChain,
    OutOfOrder,
    CoreAboveMax,
    CoreTimeoutNeedsKeepAlive,
    NeedsOnePace,
    ZeroGapNeedsCount,
    NeedsWork,
    NeedsConnections,
    RepeatedSource,
    UnknownSource,
    NoSourceToChange,
    Endless,
    NotFactor,
    PatternNeedsRate,
    PatternTooShort,
    FileUnreadable,
    UnmarkedUtf16,
    PathNotUtf8,
    NotHash,
    TraceMissing,
    TraceIsAnother,
    TraceTooLarge,
    TraceTooLong,
    NotTrace,
    NotXml,
    SampleLacksTimes,
    NotJsonLine,
    GatlingBinary,
    NotMicroseconds,
    TwoTimesInLog,
    UnderASecond,
    SummaryLacksFigures,
    SummaryOfFailures,
    SeveralSummaries,
    UnknownLabel,
    TooManyLabels,
    TraceNotBeside,
    NoRequests,
    NoneServed,
    NoK6Requests,
    NeedsServer,
    LineTooLong,
    OpenQuote,
    RowMisfits,
    BadTime,
    RoundedTime,
    BadDuration,
    CellNeedsUnit,
    DoubtfulNumber,
    NotLogLine,
    NoDurationInLog,
    OtherServer,
    BadOverride,
    OverrideNotUtf8,
    NoSuchEntry,
    TooManyEntries,
    NeedsOwnName,
    NameIsReserved,
    UnknownPool,
    UnknownConnections,
    UnknownCall,
    CallsTooDeep,
    TooManyCalls,
    CallByName,
    NeedsPool,
    NotForCalls,
    BadCondition,
    NoTrueChoice,
    SeveralTrueChoices,
    NeedsChoiceOrAnswer,
    AnswerNotNumber,
    NotTolerance,
    PauseNeedsMoment,
    PauseNeverComes,
    MetAtFirst,
    SolutionFails,
    SolutionOffLimits,
    NotParameter,
    BadPlaceholder,
    TooManyVariants,
    NotRecording,
    NewerRecording,
    DamagedRecording,
    EmptyRecording,
    OnlyUnplayable,
    OnlyAlwaysBusy,
    UnknownRecordedSource,
    UnknownRecordedCall,
};

/// The English wording of a problem, with %1, %2 and so on for its arguments.
const char* wordingOf(Problem problem);

/// Bad input. `what()` is the English message, without the place.
class ScenarioError : public std::runtime_error {
public:
    explicit ScenarioError(Problem cause, std::vector<std::string> values = {}, int atLine = 0)
        : std::runtime_error(worded(wordingOf(cause), values)),
          problem(cause),
          arguments(std::move(values)),
          line(atLine) {}

    Problem problem;
    std::vector<std::string> arguments;  // the first is the key's path, where a key is at fault
    int line;                            // 0 if no line is at fault
};

}  // namespace poolscope
