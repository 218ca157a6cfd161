#pragma once

#include <memory>
#include <optional>
#include <string_view>

namespace poolscope {

/// One line of a file that has a JSON object on each.
class JsonLine {
public:
    JsonLine();
    ~JsonLine();

    /// Returns false if the line is not a JSON object.
    bool parse(std::string_view line);

    /// Returns the string or number at a pointer such as "/data/time", as text valid until the next call.
    std::optional<std::string_view> text(std::string_view pointer);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace poolscope
