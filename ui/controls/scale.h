#pragma once

#include <QString>
#include <functional>
#include <limits>
#include <optional>

#include "poolscope/runtime/span.h"

namespace poolscope::ui {

// Every control's value is a double: a count, nanoseconds, a rate, a share or the index of a choice.
inline constexpr double noLimit = std::numeric_limits<double>::infinity();

/// This value stands for the values of several sources that differ.
inline constexpr double mixedValues = std::numeric_limits<double>::quiet_NaN();

double valueOf(int count);
double valueOf(Span span);
int countFrom(double value);
Span spanFrom(double value);

/// The values of a slider, and how they are shown and typed. Any valid value can be typed, stop or not.
struct Scale {
    std::vector<double> stops;
    std::function<QString(double)> show;
    /// Parses typed text. A bare number takes the unit of the `present` value.
    std::function<std::optional<double>(const QString& text, double present)> read;
    QString rule;  // This is shown when typed text cannot be read.

    int nearestStop(double value) const;
};

struct CountRange {
    int least = 0;
    int lastStop = 256;
    int most = 0;  // This is the most that can be typed. 0 means the usual limit on sizes.
    bool mayBeUnbounded = false;
};

struct SpanRange {
    Span firstStop{};
    Span lastStop{};
    bool mayBeZero = false;
    QString endlessWord;  // This is the word for `endless`, if that value is allowed.
    QString none;         // This is the word for `noWait`, if that value is allowed.
};

Scale countScale(const CountRange& range);
Scale spanScale(const SpanRange& range);
Scale rateScale();
Scale shareScale();
Scale factorScale(double least);

}  // namespace poolscope::ui
