#pragma once

#include <map>
#include <string>
#include <vector>

namespace poolscope {

inline constexpr std::size_t mostVariants = 2000;

struct Parameter {
    std::string name;
    std::vector<std::string> values;
};

/// A value for each parameter.
using Variant = std::map<std::string, std::string, std::less<>>;

/// Picks a student's variant. An id gets the same one on every machine, whatever its case, spaces and dashes.
Variant variantFor(const std::vector<Parameter>& parameters, std::string_view student);
std::vector<Variant> allVariants(const std::vector<Parameter>& parameters);

/// Returns a text such as "queue = 3, workers = 2".
std::string describe(const Variant& variant);

/// Fills in each `{{name}}` and each sum, such as `{{queue + 1}}`. Throws `ScenarioError`, with the line
/// within the text.
std::string filledIn(std::string text, const Variant& variant);

}  // namespace poolscope
