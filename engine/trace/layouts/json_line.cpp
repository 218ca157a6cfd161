#include "poolscope/trace/layouts/json_line.h"

#include <array>
#include <charconv>

#include <simdjson.h>

namespace poolscope {

struct JsonLine::Parts {
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    std::array<char, 64> digits{};
};

JsonLine::JsonLine() : m_parts(std::make_unique<Parts>()) {}

JsonLine::~JsonLine() = default;

bool JsonLine::parse(std::string_view line) {
    return m_parts->parser.parse(line.data(), line.size()).get(m_parts->root) == simdjson::SUCCESS &&
           m_parts->root.is_object();
}

std::optional<std::string_view> JsonLine::text(std::string_view pointer) {
    const auto value = m_parts->root.at_pointer(pointer);
    if (std::string_view string; value.get(string) == simdjson::SUCCESS) return string;
    double number = 0;
    if (value.get(number) != simdjson::SUCCESS) return std::nullopt;
    auto& digits = m_parts->digits;
    const auto [end, error] =
        std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed);
    return error == std::errc{} ? std::optional(std::string_view(digits.data(), end)) : std::nullopt;
}

}  // namespace poolscope
