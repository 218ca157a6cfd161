#include "poolscope/evidence/readers.h"
#include "poolscope/evidence/source_code.h"
#include "poolscope/scenario/names.h"

namespace poolscope::evidence {
namespace {

Given givenBy(const SourceCode& code, Range value) {
    for (int token = value.begin; token < value.end; ++token) {
        const bool calculates = code[token].find_first_of("+-*/%<>?") == 0;
        if (calculates) return {.text = code.textOf(value)};
    }
    const std::string_view last = code[value.end - 1];
    Given given = readValue(last);
    if (last == "unbounded") given = {.number = unbounded};
    if (last == "endless") given = {.span = endless};
    if (const auto order = named<Order>(last)) given = {.number = static_cast<int>(*order)};
    if (const auto growth = named<Growth>(last)) given = {.number = static_cast<int>(*growth)};
    given.word.clear();
    given.text = code.textOf(value);
    return given;
}

PolicySpec policyOf(const SourceCode& code, const Call& call, PolicyKind kind) {
    PolicySpec policy{kind};
    const std::span<const PolicyOption> options = rowOf(kind).options;
    for (std::size_t index = 0; index < std::min(options.size(), call.arguments.size()); ++index) {
        const PolicyOption& option = options[index];
        const Given given = givenBy(code, call.arguments[index]);
        const bool noLimit =
            option.noLimit != nullptr && (given.span == endless || given.number == unbounded);
        if (option.span != nullptr && given.span && (noLimit || *given.span <= limit::span) &&
            (*given.span > Span{} || !option.aboveZero))
            policy.*option.span = *given.span;
        if (option.count != nullptr && given.number >= 0 && (noLimit || given.number <= option.most))
            policy.*option.count = static_cast<int>(given.number.value_or(0));
    }
    return policy;
}

}  // namespace

FoundPools poolsInCpp(const SourceCode& code) {
    const std::optional<int> type = code.find({0, code.size()}, "PoolSettings");
    if (!type || code[*type + 2] != "{") return {};
    FoundPool pool = plainPool("poolscope::Executor");
    pool.line = code.lineOf(*type);
    for (int token = *type + 3; token < code.partnerOf(*type + 2); ++token) {
        if (code[token - 1] != "." || code[token + 1] != "=") continue;
        const Given given = givenBy(code, code.expressionAt(token + 2));
        if (code[token] == "replaceStuckAfter" && given.span > Span{} && given.span <= limit::span)
            pool.settings.replaceStuckAfter = given.span.value_or(endless);
        for (const auto& [key, basis] : pool.bases) {
            if (keyName(key) == foldedKey(code[token])) pool.take(key, given);
        }
    }
    PolicySpecs chain;
    for (int token = *type; token < code.blockAround(*type).end; ++token) {
        const std::optional<Call> call = code[token - 2] == "policy" ? code.callAt(token) : std::nullopt;
        const std::optional<PolicyKind> kind = call ? named<PolicyKind>(call->name) : std::nullopt;
        if (!call || !kind) continue;
        if (chain.empty()) pool.bases[Key::Policy] = basisOf({.text = code.textOf({token, call->end})});
        chain.push_back(policyOf(code, *call, *kind));
    }
    if (!chain.empty()) pool.policies = chain;
    return {pool};
}

}  // namespace poolscope::evidence
