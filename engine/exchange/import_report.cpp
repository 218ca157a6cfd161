#include "poolscope/exchange/import_report.h"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "poolscope/exchange/guessed_load.h"
#include "poolscope/scenario/names.h"
#include "poolscope/scenario/span_text.h"
#include "poolscope/scenario/writer.h"

namespace poolscope::exchange {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 3> originNames{"read", "default", "guess"};

std::vector<std::string> remarksOn(const FoundPool& pool) {
    std::vector<std::string> remarks;
    if (pool.fault) remarks.push_back("As written, this pool cannot start: " + pool.fault->inEnglish() + ".");
    for (const Phrase& note : pool.notes) remarks.push_back(note.inEnglish());
    return remarks;
}

std::string annotated(const std::string& line, const FoundPool& pool) {
    for (const auto& [key, basis] : pool.bases) {
        if (!line.starts_with(std::string(keyName(key)) + " = ")) continue;
        const std::string why = basis.why.inEnglish();
        return fmt::format("{:<28} # {}{}{}", line, originNames.at(static_cast<std::size_t>(basis.origin)),
                           why.empty() ? "" : ": ", why);
    }
    return line;
}

Json jsonOf(const FoundPool& pool, Key key) {
    const std::int64_t value = pool.value(key);
    switch (key) {
        case Key::Order: return nameOf(static_cast<Order>(value));
        case Key::Growth: return nameOf(static_cast<Growth>(value));
        case Key::Policy: return nameOf(static_cast<PolicyKind>(value));
        case Key::WhenExhausted: return nameOf(static_cast<WhenExhausted>(value));
        case Key::KeepAlive: return Span(value) == endless ? "forever" : formatSpan(Span(value));
        case Key::MaxWait: return Span(value) == endless ? "none" : formatSpan(Span(value));
        case Key::AllowCoreTimeout:
        case Key::Prestart: return value != 0;
        default: return value == unbounded ? Json("unbounded") : Json(value);
    }
}

}  // namespace

std::string annotatedScenario(const FoundPools& pools, std::size_t chosen) {
    const FoundPool& pool = pools.at(chosen);
    std::string text;
    for (const std::string& remark : remarksOn(pool)) text += "# " + remark + '\n';
    if (pools.size() > 1)
        text += fmt::format("# This is pool {} of {}. For another, add:\n", chosen + 1, pools.size());
    for (std::size_t index = 0; index < pools.size(); ++index) {
        if (index != chosen)
            text += fmt::format("#   --pool {}  {}, line {}\n", index + 1, pools[index].title(),
                                pools[index].line);
    }
    std::istringstream plain(writeScenario(withGuessedLoad(pool)));
    bool inLoad = false;
    for (std::string line; std::getline(plain, line);) {
        if (line == "[[source]]") {
            inLoad = true;
            text += "# guess: all of this load is made up, to show how the pool fails. Put your own here.\n";
        }
        text += (inLoad ? line : annotated(line, pool)) + '\n';
    }
    return text;
}

std::string importJson(const FoundPools& pools, std::size_t chosen) {
    const FoundPool& pool = pools.at(chosen);
    Json json{{"format", 1},
              {"kind", pool.kind},
              {"name", pool.label},
              {"pool", Json::object()},
              {"guessed", Json::array()},
              {"defaults", Json::array()}};
    for (const auto& [key, basis] : pool.bases) {
        const std::string name(keyName(key));
        json[key < Key::Size ? "pool" : "connections"][name] = jsonOf(pool, key);
        if (basis.origin != Provenance::Read)
            json[basis.origin == Provenance::Guess ? "guessed" : "defaults"].push_back(
                key < Key::Size ? name : "connections." + name);
    }
    json["shut_down"] = pool.shutDown;
    json["notes"] = remarksOn(pool);
    json["others"] = Json::array();
    for (std::size_t index = 0; index < pools.size(); ++index) {
        if (index != chosen)
            json["others"].push_back({{"number", index + 1},
                                      {"kind", pools[index].kind},
                                      {"name", pools[index].label},
                                      {"line", pools[index].line}});
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace poolscope::exchange
