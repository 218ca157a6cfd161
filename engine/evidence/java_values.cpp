#include "poolscope/evidence/java_values.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "poolscope/evidence/known_settings.h"
#include "poolscope/pool/settings.h"
#include "poolscope/text/span_text.h"

namespace poolscope::evidence {
namespace {

constexpr int mostSteps = 2000;  // This ends circular and explosive definitions.
constexpr int mostDepth = 100;

int precedenceOf(std::string_view sign) {
    if (sign == "*" || sign == "/" || sign == "%") return 3;
    if (sign == "+" || sign == "-") return 2;
    return sign == "<<" || sign == ">>" ? 1 : 0;
}

Given literal(std::string_view token) {
    std::string digits = bareName(token);
    const bool prefixed = digits.starts_with("0x") || digits.starts_with("0b");
    if (!prefixed && token.find_first_of(".eEfFdD") != std::string_view::npos) {
        return {.number = readValue(token.substr(0, token.find_last_not_of("fFdD") + 1)).number,
                .fractional = true};
    }
    if (digits.ends_with('l')) digits.pop_back();
    const int base = prefixed ? (digits[1] == 'x' ? 16 : 2) : digits.starts_with('0') ? 8 : 10;
    std::int64_t number = 0;
    const auto [rest, error] =
        std::from_chars(digits.data() + (prefixed ? 2 : 0), digits.data() + digits.size(), number, base);
    return error == std::errc{} && *rest == '\0' ? Given{.number = static_cast<double>(number)} : Given{};
}

/// Reads SECONDS, as in TimeUnit, and the Seconds of ofSeconds and toSeconds.
std::optional<Span> unitCalled(std::string_view name) {
    const std::string bare = bareName(name);
    if (bare == "days") return std::chrono::days(1);
    if (bare == "nanos" || bare == "micros") return parseSpan("1" + bare + "econd");
    return bare.size() > 4 && bare.ends_with('s') ? parseSpan("1" + bare) : std::nullopt;
}

Given combined(const Given& left, std::string_view sign, const Given& right) {
    if (!left.number || !right.number) return {};
    const double one = *left.number;
    const double other = *right.number;
    Given result{.doubt = left.doubt ? left.doubt : right.doubt,
                 .fractional = left.fractional || right.fractional};
    double value = one * other;
    if (sign == "+") value = one + other;
    if (sign == "-") value = one - other;
    if (sign == "/") value = result.fractional ? one / other : std::trunc(one / other);
    if (sign == "%") value = std::fmod(one, other);
    if (sign == "<<") value = one * std::exp2(other);
    if (sign == ">>") value = std::floor(one / std::exp2(other));
    if (sign == "max") value = std::max(one, other);
    if (sign == "min") value = std::min(one, other);
    if (std::isfinite(value)) result.number = value;
    return result;
}

Given rounded(Given given, std::string_view how) {
    if (!given.number) return {};
    const double number = *given.number;
    given.number = how == "ceil"    ? std::ceil(number)
                   : how == "round" ? std::floor(number + 0.5)
                   : how == "floor" ? std::floor(number)
                                    : std::trunc(number);
    given.fractional = how == "ceil" || how == "floor";
    return given;
}

Given times(const Given& count, std::optional<Span> unit) {
    if (count.number && *count.number < 0) return count;
    if (!count.number || !unit) return {};
    return {.span = fromNanoseconds(*count.number * static_cast<double>(unit->count())),
            .doubt = count.doubt};
}

}  // namespace

class JavaValues::Evaluation {
public:
    explicit Evaluation(const JavaValues& values) : m_values(values), m_code(values.code) {}

    Given whole(Range range) {
        const Given value = binary(range, 1);
        return range.size() == 0 ? value : Given{};
    }

private:
    // Each of these methods takes what it reads from the front of the range.
    Given binary(Range& rest, int least) {
        Given left = operand(rest);
        while (rest.size() > 0 && precedenceOf(m_code[rest.begin]) >= least) {
            const std::string_view sign = m_code[rest.begin++];
            left = combined(left, sign, binary(rest, precedenceOf(sign) + 1));
        }
        return left;
    }

    Given operand(Range& rest) {
        if (rest.size() <= 0 || ++m_steps > mostSteps || m_depth > mostDepth) return {};
        ++m_depth;
        Given value = m_code.isWord(rest.begin) ? chain(rest) : unnamed(rest);
        --m_depth;
        return value;
    }

    Given unnamed(Range& rest) {
        const int first = rest.begin++;
        const std::string_view token = m_code[first];
        if (token == "-" || token == "+") return combined({.number = 0}, token, operand(rest));
        if (token.starts_with('"')) return readValue(token, m_values.m_properties);
        if (token != "(") return token.front() >= '0' && token.front() <= '9' ? literal(token) : Given{};
        rest.begin = std::min(m_code.partnerOf(first) + 1, rest.end);
        const std::string_view type = rest.begin == first + 3 ? m_code[first + 1] : "";
        if (type == "int" || type == "long") return rounded(operand(rest), "cast");
        if (type == "double" || type == "float")
            return combined(operand(rest), "*", {.number = 1, .fractional = true});
        return whole({first + 1, rest.begin - 1});
    }

    /// Evaluates a dotted name with any calls in it. Each link sees the value of the one before.
    Given chain(Range& rest) {
        Given value;
        for (bool more = true; more && rest.size() > 0;) {
            const std::optional<Call> call = m_code.callAt(rest.begin);
            value = call ? called(*call, value) : named(rest.begin);
            rest.begin = call ? std::min(call->end, rest.end) : rest.begin + 1;
            more = rest.size() > 1 && m_code[rest.begin] == ".";
            if (more) ++rest.begin;
        }
        return value;
    }

    Given named(int token) {
        const std::string_view name = m_code[token];
        if (name == "true" || name == "false") return {.number = name == "true" ? 1 : 0};
        if (name == "MAX_VALUE" && m_code[token - 2] == "Long")
            return {.number = static_cast<double>(endless.count())};
        if (name == "MAX_VALUE" && (m_code[token - 2] == "Integer" || m_code[token - 2] == "Int"))
            return {.number = unbounded};
        const Variable* variable = m_values.names.variableAt(token);
        if (variable != nullptr) return held(*variable, token);
        if (name.starts_with("WHEN_EXHAUSTED")) return {.word = std::string(name)};
        return name.back() == 'S' ? Given{.span = unitCalled(name)} : Given{};
    }

    /// Returns what the settings give a field of a class that `@ConfigurationProperties` binds.
    std::optional<Given> bound(std::string_view type, std::string_view field) const {
        const Properties& properties = m_values.m_properties;
        const std::optional<std::string> prefix = prefixOfClass(type, properties);
        const auto setting = prefix ? properties.find(*prefix + bareName(field)) : properties.end();
        return setting != properties.end() ? std::optional(readValue(setting->second, properties))
                                           : std::nullopt;
    }

    bool isBound(const Variable& variable) const {
        const int declared = variable.declaredAt;
        return declared > 0 && prefixOfClass(m_values.names.classOf(variable), m_values.m_properties) &&
               m_code[declared - 2] != "static" && m_code[declared - 3] != "static";
    }

    Given held(const Variable& variable, int usedAt) {
        if (const auto injected = m_values.names.injectedInto(variable))
            return readValue(*injected, m_values.m_properties);
        if (!isBound(variable)) return assigned(variable, usedAt);
        if (const auto set = bound(m_values.names.classOf(variable), m_code[variable.declaredAt]))
            return *set;
        Given value = assigned(variable, usedAt);
        value.doubt = {POOLSCOPE_WORDING("Phrase", "@ConfigurationProperties may set it")};
        return value;
    }

    Given assigned(const Variable& variable, int usedAt) {
        if (variable.isParameter || variable.values.empty()) return {};
        Given value = whole(variable.values.front());
        bool several = false;
        for (std::size_t index = 1; index < variable.values.size(); ++index) {
            const Given other = whole(variable.values[index]);
            several |= other.number != value.number || other.span != value.span;
            if (!other.unknown() && (value.unknown() || variable.values[index].end <= usedAt)) value = other;
        }
        if (several)
            value.doubt = {POOLSCOPE_WORDING("Phrase", "%1 is set in more than one place"),
                           {excerpt(m_code[variable.declaredAt < 0 ? usedAt : variable.declaredAt])}};
        return value;
    }

    Given called(const Call& call, const Given& receiver) {
        const std::string_view name = call.name;
        if (name == "availableProcessors")
            return {.number = supposedProcessors, .doubt = doubtAboutProcessors()};
        if (call.arguments.empty()) return got(call, receiver);
        Given last = whole(call.arguments.back());
        if (name == "max" || name == "min") return combined(whole(call.arguments.front()), name, last);
        if (name == "ceil" || name == "floor" || name == "round") return rounded(last, name);
        if (name == "valueOf" || name == "parseInt" || name == "parseLong") return last;
        if (name.starts_with("of")) return times(last, unitCalled(name.substr(2)));
        if (name.starts_with("to")) return counted(times(last, receiver.span), name.substr(2));
        if (!name.starts_with("get") || call.arguments.size() < 2) return {};
        return asFallbackOf(call, last);
    }

    /// Evaluates a getter, which may well return another value than its field begins with.
    Given got(const Call& call, const Given& receiver) {
        if (receiver.span && call.name.starts_with("get")) return counted(receiver, call.name.substr(3));
        if (receiver.span && call.name.starts_with("to")) return counted(receiver, call.name.substr(2));
        if (receiver.span) return {};
        if (call.name == "intValue" || call.name == "toInt" || call.name == "toLong")
            return rounded(receiver, "cast");
        if (const Range returned = m_values.origin({call.at, call.end});
            returned.begin != call.at && !call.name.starts_with("get"))
            return whole(returned);
        std::string field(call.name.substr(call.name.starts_with("get") && call.name.size() > 3 ? 3 : 0));
        field.front() = bareName(field.substr(0, 1))[0];
        const Variable* owner = m_code[call.at - 1] == "." ? m_values.names.variableAt(call.at - 2) : nullptr;
        if (const auto set = owner != nullptr ? bound(m_code[owner->declaredAt - 1], field) : std::nullopt)
            return *set;
        const Variable* variable = m_values.names.fieldCalled(field);
        return asFallbackOf(call, variable != nullptr ? held(*variable, call.at) : Given{});
    }

    Given asFallbackOf(const Call& call, Given value) const {
        value.doubt = {POOLSCOPE_WORDING("Phrase", "the fallback of %1"),
                       {m_code.textOf({call.at, call.end})}};
        return value;
    }

    static Given counted(const Given& given, std::string_view unitName) {
        const std::optional<Span> unit = unitCalled(unitName);
        return given.span && unit
                   ? Given{.number = static_cast<double>(*given.span / *unit), .doubt = given.doubt}
                   : Given{};
    }

    const JavaValues& m_values;
    const SourceCode& m_code;
    int m_steps = 0;
    int m_depth = 0;
};

Given JavaValues::valueOf(Range expression) const {
    Given given = Evaluation(*this).whole(expression);
    given.text = code.textOf(expression);
    return given;
}

Given JavaValues::spanOf(Range count, Range unit) const {
    Given given = times(valueOf(count), valueOf(unit).span);
    given.text = code.textOf({count.begin, unit.end});
    return given;
}

Range JavaValues::origin(Range expression) const {
    for (int hops = 0; hops < 16 && expression.size() > 0; ++hops) {
        const int last = expression.end - 1;
        if (code.isWord(last) && code.startOfChain(last) == expression.begin) {
            const Variable* variable = names.variableAt(last);
            if (variable == nullptr || variable->isParameter || variable->values.size() != 1) break;
            expression = variable->values.front();
        } else if (const std::optional<Range> returned = expression.size() == 3 && code[last] == ")"
                                                             ? names.returnedBy(code[expression.begin])
                                                             : std::nullopt) {
            expression = *returned;
        } else {
            break;
        }
    }
    return expression;
}

std::optional<Call> JavaValues::creation(Range expression) const {
    const Range made = origin(expression);
    int last = made.end - 1;
    if (code[last] == "}") last = code.partnerOf(last) - 1;
    const std::optional<Call> call = code[last] == ")" ? code.callAt(code.partnerOf(last) - 1) : std::nullopt;
    return call && code.startOfChain(call->at) == made.begin ? call : std::nullopt;
}

}  // namespace poolscope::evidence
