#include "poolscope/evidence/frameworks/options_reader.h"

#include "poolscope/scenario/names.h"

namespace poolscope::evidence {

const Given* optionIn(const Options& options, std::string_view name) {
    const auto found = options.find(name);
    return found != options.end() ? &found->second : nullptr;
}

const Given* OptionsReader::find(Names names) const {
    for (const std::string_view name : names) {
        if (const Given* given = optionIn(m_options, name)) return given;
    }
    return nullptr;
}

std::string OptionsReader::word(Names names) const {
    const Given* given = find(names);
    return given != nullptr ? bareName(given->word) : "";
}

void OptionsReader::take(Key key, Names names, Span bareUnit) {
    if (const Given* given = find(names)) pool.take(key, *given, bareUnit);
}

void OptionsReader::takeOr(Key key, Names names, double least, double meant) {
    const Given* given = find(names);
    if (given == nullptr) return;
    pool.take(key, given->number.value_or(least) < least ? meaning(*given, meant) : *given);
}

void OptionsReader::takeIfPositive(Key key, Names names) {
    const Given* given = find(names);
    if (given != nullptr && given->number.value_or(1) <= 0) {
        pool.bases[key].why = {POOLSCOPE_WORDING("Phrase", "%1 is ignored"), {given->text}};
    } else {
        take(key, names);
    }
}

void OptionsReader::takePolicy(Names names) {
    if (const Given* given = find(names)) takeChoice(Key::Policy, *given, named<PolicyKind>(given->word));
}

FoundPool simpleConnections(std::string_view preset, const Options& options, OptionsReader::Names size,
                            OptionsReader::Names wait) {
    OptionsReader reader(preset, options);
    reader.take(Key::Size, size);
    reader.takeOr(Key::MaxWait, wait, 1, noLimit);
    return reader.pool;
}

void inheritKeys(Options& own, std::string_view prefix, const Options& all) {
    for (auto each = all.lower_bound(prefix); each != all.end() && each->first.starts_with(prefix); ++each)
        own.try_emplace(each->first.substr(prefix.size()), each->second);
}

bool hasKeys(std::string_view prefix, const Options& all) {
    const auto first = all.lower_bound(prefix);
    return first != all.end() && first->first.starts_with(prefix);
}

}  // namespace poolscope::evidence
