#include "poolscope/evidence/async_methods.h"

namespace poolscope::evidence {

void noteAsyncMethods(std::string_view source, std::map<std::string, bool>& returnsFuture) {
    constexpr std::string_view mark = "@Async";
    constexpr std::size_t longestHead = 500;
    constexpr std::size_t none = std::string_view::npos;
    for (std::size_t at = source.find(mark); at != none; at = source.find(mark, at + 1)) {
        std::string_view head = source.substr(at + mark.size(), longestHead);
        head = head.substr(0, head.find('{'));
        std::string executor = "taskExecutor";  // This is Spring's default.
        if (head.starts_with('(')) {
            const std::size_t open = head.find('"');
            if (open > head.find(')') || open == none) continue;  // The name is a constant.
            executor = head.substr(open + 1, head.find('"', open + 1) - open - 1);
        }
        // On a class, `@Async` covers methods that are not seen here.
        returnsFuture[executor] |= head.find("Future") != none || head.find("class ") != none;
    }
}

}  // namespace poolscope::evidence
