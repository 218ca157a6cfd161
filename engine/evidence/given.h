#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "poolscope/runtime/span.h"
#include "poolscope/text/identifiers.h"
#include "poolscope/text/phrase.h"
#include "poolscope/text/searching.h"

namespace poolscope::evidence {

/// A value as a text gives it. With no number, span or word, the text does not settle it.
struct Given {
    std::optional<double> number;  // A flag is 0 or 1.
    std::optional<Span> span;
    std::string word;
    std::string text;             // This is how it was written, for the user to see.
    std::optional<Phrase> doubt;  // This says why the value is only a guess.
    bool fractional = false;      // If set, Java divides it without rounding.
    bool inferred = false;        // If set, it is a momentary count that is taken as a limit.

    bool unknown() const { return !number && !span && word.empty(); }
};

/// No text says how many processors its machine has.
inline constexpr int supposedProcessors = 8;
Phrase doubtAboutProcessors();

/// The settings of one pool, by `bareName`.
using Options = std::map<std::string, Given, std::less<>>;

/// The values that a placeholder can name, by `bareName`.
using Properties = std::map<std::string, std::string, std::less<>>;

/// Reads a setting's value: a number, a duration, a flag, a word, or a `${name:default}` for one of those.
Given readValue(std::string_view value, const Properties& properties = {});

/// Returns a piece of the user's text, made fit to show: short, on one line, and valid UTF-8.
std::string excerpt(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Takes a line from the front of the text, and returns it `trimmed`.
std::string_view takeLine(std::string_view& text);

}  // namespace poolscope::evidence
