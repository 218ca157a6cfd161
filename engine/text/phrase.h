#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Marks English text that the window translates. The translation tools look for this name.
#define POOLSCOPE_WORDING(context, text) text

namespace poolscope {

/// Puts the arguments into a wording, at %1, %2 and so on. A % in an argument stays as it is.
std::string worded(std::string_view wording, const std::vector<std::string>& arguments);

/// An English wording with its arguments, so that the window can put it in any language.
/// Its wording has the context "Phrase".
struct Phrase {
    const char* wording = "";
    std::vector<std::string> arguments;

    std::string file;             // If it is about a file, that name goes in front.
    std::vector<Phrase> more;     // These sentences follow it, each on its own line.
    std::vector<Phrase> inserts;  // These are further arguments, which are translated too.

    std::string inEnglish() const;
};

/// Bad input that is no part of a scenario file. `what()` is the English message.
class InputError : public std::runtime_error {
public:
    explicit InputError(Phrase why) : std::runtime_error(why.inEnglish()), phrase(std::move(why)) {}

    Phrase phrase;
};

/// Returns the text without the bytes that are not UTF-8.
std::string validUtf8(const std::string& text);

/// Returns a user's text as valid UTF-8 without control characters, which could steer a terminal.
std::string printable(std::string text);

}  // namespace poolscope
