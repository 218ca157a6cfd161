#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace poolscope {

/// One line of a file that has a JSON object on each.
class JsonLine {
public:
    JsonLine();
    ~JsonLine();

    /// False if it is no object.
    bool parse(std::string_view line);

    /// A string or a number at a JSON pointer such as "/data/time", as text. It lasts until the next call.
    std::optional<std::string_view> text(std::string_view pointer);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace poolscope
