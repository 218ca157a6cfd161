#include "poolscope/lesson/variant.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "poolscope/text/names.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/problem.h"

namespace poolscope {

namespace {

/// Evaluates numbers and parameters, with + - * / and brackets. Anything else gives no number.
class Sum {
public:
    Sum(std::string_view text, const Variant& variant) : m_rest(text), m_variant(variant) {}

    std::optional<double> value() {
        const double result = terms();
        skipSpaces();
        return m_rest.empty() && std::isfinite(result) ? std::optional(result) : std::nullopt;
    }

private:
    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size())); }

    bool takes(char sign) {
        skipSpaces();
        if (!m_rest.starts_with(sign)) return false;
        m_rest.remove_prefix(1);
        return true;
    }

    double terms() {
        for (double result = factors();;) {
            if (takes('+')) {
                result += factors();
            } else if (takes('-')) {
                result -= factors();
            } else {
                return result;
            }
        }
    }

    double factors() {
        for (double result = operand();;) {
            if (takes('*')) {
                result *= operand();
            } else if (takes('/')) {
                result /= operand();
            } else {
                return result;
            }
        }
    }

    double operand() {
        if (takes('(')) {
            const double inner = terms();
            return takes(')') ? inner : std::nan("");
        }
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(" +-*/()"));
        m_rest.remove_prefix(word.size());
        const auto named = m_variant.find(word);
        return parseNumber(named != m_variant.end() ? named->second : word).value_or(std::nan(""));
    }

    std::string_view m_rest;
    const Variant& m_variant;
};

std::optional<std::string> valueOf(std::string_view placeholder, const Variant& variant) {
    constexpr std::size_t longest = 200;
    if (placeholder.size() > longest) return std::nullopt;
    std::string name(placeholder);
    std::erase(name, ' ');
    if (const auto named = variant.find(name); named != variant.end()) return named->second;
    const std::optional<double> number = Sum(placeholder, variant).value();
    return number ? std::optional(fmt::format("{:.10g}", *number)) : std::nullopt;
}

}  // namespace

Variant variantFor(const std::vector<Parameter>& parameters, std::string_view student) {
    Variant variant;
    for (const Parameter& parameter : parameters) {
        // The standard fixes what a seed sequence gives, so a sheet and its key agree wherever they are made.
        const std::string text = foldedName(student) + '/' + parameter.name;
        const std::vector<unsigned char> bytes(text.begin(), text.end());
        std::array<std::uint32_t, 1> drawn{};
        std::seed_seq(bytes.begin(), bytes.end()).generate(drawn.begin(), drawn.end());
        variant[parameter.name] = parameter.values[drawn.front() % parameter.values.size()];
    }
    return variant;
}

std::vector<Variant> allVariants(const std::vector<Parameter>& parameters) {
    std::vector<Variant> variants(1);
    for (const Parameter& parameter : parameters) {
        for (const Variant& fewer : std::exchange(variants, {})) {
            for (const std::string& value : parameter.values)
                variants.emplace_back(fewer)[parameter.name] = value;
        }
    }
    return variants;
}

std::string describe(const Variant& variant) {
    std::string text;
    for (const auto& [name, value] : variant)
        text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", name, value);
    return text;
}

std::string filledIn(std::string text, const Variant& variant) {
    for (std::size_t open = 0; (open = text.find("{{", open)) != std::string::npos;) {
        const std::size_t close = text.find("}}", open);
        if (close == std::string::npos) break;
        open = text.rfind("{{", close);
        const std::string placeholder = text.substr(open + 2, close - open - 2);
        const std::optional<std::string> value = valueOf(placeholder, variant);
        if (!value) {
            const std::string_view above = std::string_view(text).substr(0, open);
            throw ScenarioError(Problem::BadPlaceholder, {placeholder.substr(0, 60), describe(variant)},
                                static_cast<int>(std::ranges::count(above, '\n')));
        }
        text.replace(open, close + 2 - open, *value);
        open += value->size();
    }
    return text;
}

}  // namespace poolscope
