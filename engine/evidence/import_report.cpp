#include "poolscope/evidence/import_report.h"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "poolscope/evidence/illustration.h"
#include "poolscope/evidence/suspects/suspects_text.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/names.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/span_text.h"

namespace poolscope::evidence {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 3> originNames{"read", "default", "guess"};

constexpr const char* aboutGuesses =
    "# Results say that these are guesses. Take each out once you know its value.\n";

std::vector<std::string> inEnglish(const std::vector<Phrase>& phrases) {
    std::vector<std::string> texts(phrases.size());
    std::ranges::transform(phrases, texts.begin(), &Phrase::inEnglish);
    return texts;
}

std::vector<std::string> remarksOn(const Reproduction& made) {
    const FoundPool& pool = made.pool;
    std::vector<std::string> remarks;
    if (pool.fault) remarks.push_back("As written, this pool cannot start: " + pool.fault->inEnglish() + ".");
    for (const std::vector<Phrase>* phrases : {&pool.conflicts, &pool.notes, &made.notes})
        append(remarks, inEnglish(*phrases));
    return remarks;
}

std::string asComments(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += "# " + line + '\n';
    return text;
}

std::string annotated(const std::string& line, const FoundPool& pool) {
    for (const auto& [key, basis] : pool.bases) {
        if (!line.starts_with(std::string(pool.nameOfKey(key)) + " = ")) continue;
        const std::string why = basis.why.inEnglish();
        return fmt::format("{:<28} # {}{}{}", line, originNames.at(static_cast<std::size_t>(basis.origin)),
                           why.empty() ? "" : ": ", why);
    }
    return line;
}

Json jsonOf(const FoundPool& pool, Key key) {
    const std::string text = pool.valueText(key);
    const Json typed = Json::parse(text, nullptr, false);
    return typed.is_discarded() ? Json(text) : typed;
}

Json jsonOf(const DumpedPool& pool) {
    const DumpCounts& counts = pool.counts;
    Json time = Json::array();
    for (const TimeShare& each : pool.time())
        time.push_back({{"on", nameOf(each.on)},
                        {"name", each.name},
                        {"where", each.where},
                        {"share", each.share},
                        {"workers", std::lround(each.workers)},
                        {"holder", each.holder}});
    return {{"name", pool.name},
            {"workers", counts.workers},
            {"idle", counts.idle},
            {"awaiting_result", counts.awaitingResult},
            {"awaiting_connection", counts.awaitingConnection},
            {"awaiting_lock", counts.awaitingLock},
            {"time", time}};
}

Json jsonOf(const FoundJob& job) {
    const ScheduleTiming timing = job.timing.value_or(ScheduleTiming{});
    Json json{{"name", job.name}, {"delay", formatSpan(timing.delay)}};
    if (timing.repeat != Repeat::Never)
        json[timing.repeat == Repeat::FixedRate ? "fixed_rate" : "fixed_delay"] = formatSpan(timing.period);
    return json;
}

Json jsonOf(const Suspect& suspect) {
    return {{"code", suspect.code},
            {"standing", nameOf(suspect.standing)},
            {"because", suspect.because.inEnglish()},
            {"to_tell", suspect.toTell.inEnglish()},
            {"cure", suspect.cure.inEnglish()},
            {"playable", static_cast<bool>(suspect.actOut)}};
}

void addSuspects(Json& json, const Incident& incident) {
    for (const char* key : {"observations", "suspects", "threads"}) json[key] = Json::array();
    for (const Sign& sign : signsIn(incident))
        json["observations"].push_back(
            {{"message", sign.text.inEnglish()}, {"file", sign.file}, {"line", sign.line}});
    for (const Suspect& suspect : suspectsIn(incident)) json["suspects"].push_back(jsonOf(suspect));
    for (const DumpedPool& dumped : incident.threads.pools) json["threads"].push_back(jsonOf(dumped));
}

/// This is what the user's choice comes to.
struct Staging {
    Staging(const Incident& incident, const Choice& choice)
        : suspects(suspectsIn(incident)), played(chosen(choice.suspect)) {
        pool = choice.pool.value_or(poolSuffering(incident, played));
        if (!choice.pool) system = systemIn(incident);
    }
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    const Suspect* chosen(const std::string& code) const {
        if (code.empty()) return firstPlayable(suspects);
        const auto found = std::ranges::find(suspects, code, &Suspect::code);
        if (found != suspects.end() && found->actOut) return &*found;
        std::string codes;
        for (const Suspect& each : suspects)
            codes += each.actOut ? (codes.empty() ? "" : ", ") + std::string(each.code) : "";
        throw InputError(
            {codes.empty()
                 ? POOLSCOPE_WORDING("Phrase", "this evidence has no suspect that a scenario can act out")
                 : POOLSCOPE_WORDING("Phrase",
                                     "%1 is not among the suspects that a scenario can act out here: %2"),
             {printable(code), codes}});
    }

    std::vector<Suspect> suspects;
    const Suspect* played;
    std::size_t pool = 0;
    std::optional<FoundSystem> system;
};

std::string aboutLoad(const Scenario& scenario, bool hasMetrics) {
    if (isIllustration(scenario))
        return "# guess: this load is only an illustration. Put your own rate and work here, and take them "
               "out of guessed.\n";
    if (hasMetrics)
        return "# guess: this load has the means that the metrics give, and the rest is made up.\n";
    return isGuessed(scenario.guessed, guess::rate)
               ? "# guess: all of this load is made up, to show how the pool fails. Put your own here.\n"
               : "";
}

std::string annotatedPool(const Reproduction& made) {
    std::string text;
    std::istringstream plain(writeScenario(made.scenario));
    bool inPool = false;
    bool isFirstSource = true;
    for (std::string line; std::getline(plain, line);) {
        if (line.starts_with('[')) inPool = line == "[pool]" || line == "[connections]";
        if (line.starts_with("guessed = ")) text += aboutGuesses;
        if (line == "[[source]]" && std::exchange(isFirstSource, false))
            text += aboutLoad(made.scenario, made.pool.load.rate && !made.scenario.sources.front().trace);
        if (line == "[[job]]" && std::exchange(isFirstSource, false))
            text +=
                "# guess: no text says how long a job takes. Put the real work here, and take it out of "
                "guessed.\n";
        text += (inPool ? annotated(line, made.pool) : line) + '\n';
    }
    return text;
}

Json jsonOf(const TraceKeys& keys) {
    Json json{{"file", keys.file},
              {"requests", keys.data->requests.size()},
              {"served_by", keys.reading.servedBy.value_or(0)}};
    if (keys.reading.beforeConnection) json["before_connection"] = formatSpan(*keys.reading.beforeConnection);
    if (keys.reading.refusedAs) json["refused_as"] = *keys.reading.refusedAs;
    return json;
}

Json settingsOf(const FoundPool& pool, const std::string& name, Part part) {
    Json json{{"name", name}};
    for (const auto& [key, basis] : pool.bases) {
        if (partOf(key) == part) json[std::string(keyName(key))] = jsonOf(pool, key);
    }
    return json;
}

std::vector<std::string> remarksOn(const FoundSystem& system, const SystemReproduction& made) {
    std::vector<std::string> remarks = inEnglish(made.notes);
    for (const FoundSystem::Member& member : system.members) {
        for (const std::string& remark : remarksOn(Reproduction{member.pool})) {
            if (std::ranges::count(remarks, remark) == 0) remarks.push_back(remark);
        }
    }
    return remarks;
}

Json jsonOf(const FoundSystem& system, const SystemReproduction& made) {
    Json json{{"pools", Json::array()},
              {"connections", Json::array()},
              {"calls", Json::array()},
              {"guessed", made.scenario.guessed},
              {"notes", remarksOn(system, made)}};
    for (const FoundSystem::Member& member : system.members) {
        json["pools"].push_back(settingsOf(member.pool, member.name, Part::Threads));
        if (member.caller)
            json["calls"].push_back({{"from", system.members[*member.caller].name},
                                     {"to", member.name},
                                     {"guess", member.callIsGuess}});
        if (member.borrows)
            json["calls"].push_back(
                {{"from", member.name}, {"to", nameOfConnections}, {"guess", system.borrowingIsGuess}});
    }
    if (system.lender)
        json["connections"].push_back(settingsOf(*system.lender, nameOfConnections, Part::Connections));
    return json;
}

std::string annotatedSystem(const FoundSystem& system, const Incident& incident, const Suspect* played) {
    const SystemReproduction made = illustrate(system, incident, played);
    std::string text = asComments(inEnglish(incident.omissions)) + asComments(remarksOn(system, made));
    text += "# For one pool alone, add:\n";
    for (std::size_t index = 0; index < incident.pools.size(); ++index)
        text += fmt::format("#   --pool {}  {}\n", index + 1, incident.pools[index].title());

    std::istringstream plain(writeScenario(made.scenario));
    const FoundPool* described = nullptr;
    std::size_t members = 0;
    for (std::string line; std::getline(plain, line);) {
        if (line.starts_with('['))
            described = system.lender && contains(line, "[connections]") ? &*system.lender : nullptr;
        if (line == "[[pool]]") {
            described = &system.members.at(members++).pool;
            text +=
                "# " + described->title() + (described->file.empty() ? "" : ", in " + described->file) + '\n';
        }
        if (line.starts_with("guessed = ")) text += aboutGuesses;
        if (line == "[[source]]") text += aboutLoad(made.scenario, false);
        text += (described != nullptr ? annotated(line, *described) : line) + '\n';
    }
    return text;
}

}  // namespace

std::string annotatedPreset(const FoundPool& pool) {
    const Reproduction made = reproduce(pool, std::nullopt);
    return asComments(remarksOn(made)) + annotatedPool(made);
}

std::string annotatedScenario(const Incident& incident, const Choice& choice) {
    const Staging staging(incident, choice);
    std::string text = commentsOnSuspects(incident, staging.suspects, staging.played);
    if (staging.system && suitsSystem(staging.played))
        return text + annotatedSystem(*staging.system, incident, staging.played);
    const std::size_t chosen = staging.pool;
    const FoundPools& pools = incident.pools;
    const Reproduction made = illustrate(pools.at(chosen), incident, staging.played);
    text += asComments(inEnglish(incident.omissions)) + asComments(remarksOn(made));
    if (pools.size() > 1)
        text += fmt::format("# This is pool {} of {}. For another, add:\n", chosen + 1, pools.size());
    for (std::size_t index = 0; index < pools.size(); ++index) {
        if (index != chosen)
            text += fmt::format(
                "#   --pool {}  {}, {}line {}\n", index + 1, pools[index].title(),
                incident.kinds.size() > 1 && !pools[index].file.empty() ? pools[index].file + ' ' : "",
                pools[index].line);
    }
    return text + annotatedPool(made);
}

std::string withSuspects(const std::string& json, const Incident& incident) {
    Json whole = Json::parse(json);
    addSuspects(whole, incident);
    return whole.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string importJson(const Incident& incident, const Choice& choice) {
    const Staging staging(incident, choice);
    const std::size_t chosen = staging.pool;
    const FoundPools& pools = incident.pools;
    // The JSON describes the pool as the evidence has it, and not as a suspect needs it.
    const Reproduction made = reproduce(pools.at(chosen), incident.loadTest);
    const FoundPool& pool = made.pool;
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
    if (pool.scenarioKind() != PoolKind::ThreadPool) json["pool"]["kind"] = nameOf(pool.scenarioKind());
    if (pool.scenarioKind() == PoolKind::ForkJoin) json["pool"]["parallelism"] = pool.settings.core;
    for (const FoundJob& job : pool.jobs) json["jobs"].push_back(jsonOf(job));
    json["shut_down"] = pool.shutDown;
    json["notes"] = inEnglish(incident.omissions);
    for (const std::string& remark : remarksOn(made)) json["notes"].push_back(remark);
    json["conflicts"] = inEnglish(pool.conflicts);
    addSuspects(json, incident);
    if (const std::optional<TraceKeys>& trace = made.scenario.sources.front().trace) {
        json["trace"] = jsonOf(*trace);
        for (const std::string& key : made.scenario.guessed) {
            if (key.starts_with("source.")) json["guessed"].push_back(key);
        }
    }
    json["others"] = Json::array();
    for (std::size_t index = 0; index < pools.size(); ++index) {
        if (index != chosen)
            json["others"].push_back({{"number", index + 1},
                                      {"kind", pools[index].kind},
                                      {"name", pools[index].label},
                                      {"line", pools[index].line}});
    }
    if (staging.system)
        json["system"] = jsonOf(*staging.system, illustrate(*staging.system, incident, staging.played));
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace poolscope::evidence
