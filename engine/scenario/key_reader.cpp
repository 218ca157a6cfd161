#include "poolscope/scenario/key_reader.h"

#include <cmath>

#include <fmt/format.h>

#include "poolscope/text/number_text.h"
#include "poolscope/text/span_text.h"

namespace poolscope {

std::string KeyReader::pathOf(std::string_view key) const {
    return m_path.empty() ? std::string(key) : fmt::format("{}.{}", m_path, key);
}

void KeyReader::refuse(Problem problem, std::vector<std::string> details) const {
    details.insert(details.begin(), m_path);
    throw ScenarioError(problem, std::move(details), line());
}

std::vector<KeyReader> KeyReader::items() const {
    if (!m_node.is_array()) return {*this};
    std::vector<KeyReader> all;
    for (const toml::node& item : *m_node.as_array())
        all.emplace_back(item, pathOf(std::to_string(all.size())));
    return all;
}

std::string KeyReader::foldedText() const {
    return foldedName(m_node.value_or(std::string_view{}));
}

/// People quote flags and numbers, since they have to quote spans.
std::optional<bool> KeyReader::flag() const {
    if (m_node.is_boolean()) return m_node.value<bool>();
    const std::string word = foldedText();
    return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

std::optional<double> KeyReader::number() const {
    return m_node.is_number() ? m_node.value<double>() : parseNumber(m_node.value_or(std::string_view{}));
}

void KeyReader::read(std::string& text, form::Text /*form*/) const {
    if (!m_node.is_string()) refuse(Problem::NotText);
    text = m_node.as_string()->get();
}

void KeyReader::read(bool& flag, form::Flag /*form*/) const {
    const std::optional<bool> given = this->flag();
    if (!given) refuse(Problem::NotFlag);
    flag = *given;
}

void KeyReader::read(std::int64_t& count, form::Count form) const {
    const bool noLimit = foldedText() == "unbounded" || foldedText() == "integer.maxvalue" ||
                         m_node.value_exact<std::int64_t>() == unbounded;
    if (form.mayBeUnbounded && noLimit) {
        count = unbounded;
        return;
    }
    std::optional<std::int64_t> given = m_node.value_exact<std::int64_t>();
    if (const double real = number().value_or(0.5);
        !given && std::trunc(real) == real && std::abs(real) < 1e18) {
        given = static_cast<std::int64_t>(real);
    }
    if (!given || *given < form.least || *given > form.most) {
        refuse(form.mayBeUnbounded ? Problem::NotCountOrUnbounded : Problem::NotCount,
               {std::to_string(form.least), std::to_string(form.most)});
    }
    count = *given;
}

void KeyReader::read(int& count, form::Count form) const {
    std::int64_t wide = 0;
    read(wide, form);
    count = static_cast<int>(wide);
}

void KeyReader::read(int& count, form::FlagOrCount /*form*/) const {
    if (const std::optional<bool> given = flag()) {
        count = *given ? 1 : 0;
    } else {
        read(count, form::Count{});
    }
}

void KeyReader::read(Span& span, form::Time form) const {
    if (!form.endlessWord.empty() && (foldedText() == form.endlessWord || foldedText() == "forever")) {
        span = endless;
        return;
    }
    if (const std::optional<double> bare = number(); bare && *bare >= 0 && std::isfinite(*bare)) {
        refuse(Problem::NeedsUnit, {fmt::format("{}", *bare)});
    }
    const std::optional<Span> given = parseSpan(m_node.value_or(std::string_view{}));
    if (!given) refuse(Problem::NotSpan);
    if (*given > limit::span) refuse(Problem::SpanTooLong);
    if (form.aboveZero && *given == Span{}) refuse(Problem::NotAboveZero);
    span = *given;
}

void KeyReader::read(Span& span, form::Wait /*form*/) const {
    if (foldedText() == "none") {
        span = noWait;
    } else {
        read(span, form::Time{.endlessWord = "forever"});
    }
}

void KeyReader::read(double& rate, form::Rate /*form*/) const {
    rate = number().value_or(-1);
    if (std::isnan(rate) || rate < 0 || rate > limit::rate) {
        refuse(Problem::NotRate, {fmt::format("{:.0f}", limit::rate)});
    }
}

void KeyReader::read(double& factor, form::Factor form) const {
    factor = number().value_or(-1);
    if (std::isnan(factor) || factor < form.least || factor > limit::factor)
        refuse(Problem::NotFactor, {fmt::format("{}", form.least), fmt::format("{:.0f}", limit::factor)});
}

void KeyReader::read(double& share, form::Share form) const {
    if (const std::optional<bool> given = flag()) {
        share = *given ? 1 : 0;
        return;
    }
    if (form.flagOnly) refuse(Problem::NotFlag);
    share = number().value_or(-1);
    if (std::isnan(share) || share < 0 || share > 1) refuse(Problem::NotShare);
}

std::size_t KeyReader::readName(std::span<const Name> names) const {
    if (const auto index = findName(names, m_node.value_or(std::string_view{}))) return *index;
    std::string choices;
    for (const Name& name : names) choices.append(choices.empty() ? "" : ", ").append(name.own);
    refuse(Problem::NotChoice, {choices});
}

}  // namespace poolscope
