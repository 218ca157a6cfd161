#include "poolscope/text/date_text.h"

#include <algorithm>
#include <array>

#include "poolscope/text/names.h"
#include "poolscope/text/searching.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

class Cursor {
public:
    explicit Cursor(std::string_view text) : m_rest(text) {}

    std::string_view rest() const { return m_rest; }

    std::string_view digits(std::size_t most) {
        std::size_t count = 0;
        while (count < std::min(most, m_rest.size()) && m_rest[count] >= '0' && m_rest[count] <= '9') ++count;
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    /// Reads a number, or returns -1 if there is none.
    int number(std::size_t mostDigits) {
        const std::string_view taken = digits(mostDigits);
        int value = 0;
        for (const char digit : taken) value = value * 10 + (digit - '0');
        return taken.empty() ? -1 : value;
    }

    bool skip(std::string_view anyOf) {
        const bool found = !m_rest.empty() && anyOf.find(m_rest.front()) != std::string_view::npos;
        if (found) m_rest.remove_prefix(1);
        return found;
    }

    /// Reads a month's name and returns its number from 1, or -1 if there is none.
    int monthName() {
        constexpr std::array<std::string_view, 12> names{"jan", "feb", "mar", "apr", "may", "jun",
                                                         "jul", "aug", "sep", "oct", "nov", "dec"};
        const auto* found = std::ranges::find(names, foldedName(m_rest.substr(0, 3)));
        if (found == names.end()) return -1;
        m_rest.remove_prefix(3);
        return static_cast<int>(found - names.begin()) + 1;
    }

private:
    std::string_view m_rest;
};

std::optional<Span> readDay(Cursor& text) {
    const int first = text.number(4);
    const bool yearFirst = first > 31;
    const bool dotted = text.rest().starts_with('.');
    if (!text.skip("-/. ")) return std::nullopt;
    int month = yearFirst || dotted ? text.number(2) : -1;
    if (month < 0) month = text.monthName();
    if (!text.skip("-/. ")) return std::nullopt;
    const int last = text.number(4);
    const int year = yearFirst ? first : last;
    const int day = yearFirst ? last : first;
    if (year < 1970 || year > 2200 || month < 1 || day < 1 || day > 31) return std::nullopt;
    const auto date = std::chrono::year(year) / month / day;
    return date.ok() ? std::optional<Span>(std::chrono::sys_days(date).time_since_epoch()) : std::nullopt;
}

/// Returns how far ahead of UTC the rest of the text says that the time is.
std::optional<Span> readZone(Cursor& text) {
    text.skip(" ");
    const bool behind = text.rest().starts_with('-');
    if (!text.skip("+-")) {
        const bool utc = isAnyOf(foldedName(text.rest()), {"", "z", "utc", "gmt"});
        return utc ? std::optional(Span{}) : std::nullopt;
    }
    const int hours = text.number(2);
    text.skip(":");
    const Span offset = hours * 1h + std::max(text.number(2), 0) * 1min;
    if (hours < 0 || !text.rest().empty()) return std::nullopt;
    return behind ? -offset : offset;
}

}  // namespace

std::optional<LoggedTime> parseDate(std::string_view text) {
    Cursor cursor(text);
    const std::optional<Span> day = readDay(cursor);
    if (!day || !cursor.skip("Tt :")) return std::nullopt;
    const int hour = cursor.number(2);
    const int minute = cursor.skip(":") ? cursor.number(2) : -1;
    const int second = cursor.skip(":") ? cursor.number(2) : -1;
    if (std::min({hour, minute, second}) < 0 || hour > 23 || minute > 59 || second > 60) return std::nullopt;

    LoggedTime time{*day + hour * 1h + minute * 1min + second * 1s, cursor.skip(".,")};
    Span place = 1s;
    for (const char digit : cursor.digits(time.hasFraction ? 12 : 0))
        time.sinceEpoch += (place /= 10) * (digit - '0');
    const std::optional<Span> zone = readZone(cursor);
    if (!zone) return std::nullopt;
    time.sinceEpoch -= *zone;
    return time;
}

}  // namespace poolscope
