#include "poolscope/evidence/known_settings.h"

#include <array>

#include "poolscope/evidence/profiles.h"
#include "poolscope/evidence/source_code.h"

namespace poolscope::evidence {
namespace {

constexpr char classMark = '@';  // No bare name has this character.

std::vector<Document> documentsIn(const NamedText& file) {
    if (file.name.ends_with(".properties") || file.name.ends_with(".env"))
        return readProperties(file.text, false);
    try {
        return looksLikeYaml(file.text) ? readYaml(file.text) : std::vector<Document>{};
    } catch (const InputError&) {
        return {};  // The error is reported when the file's pools are read.
    }
}

/// Returns the "prod" of application-prod.yml.
std::string profileInName(std::string_view name) {
    constexpr std::string_view stem = "application-";
    const std::size_t at = name.rfind(stem);
    if (at == std::string_view::npos) return {};
    name.remove_prefix(at + stem.size());
    return std::string(name.substr(0, name.rfind('.')));
}

}  // namespace

bool setsEnvironment(std::string_view fileName) {
    return fileName.ends_with(".env") || contains(fileName, "compose");
}

Properties settingsAmong(std::span<const NamedText> files) {
    enum Rank : std::uint8_t { Environment, ActiveProfile, Shared, OtherProfile };
    std::vector<Document> documents;
    std::vector<const NamedText*> homes;
    for (const NamedText& file : files) {
        std::ranges::move(documentsIn(file), std::back_inserter(documents));
        homes.resize(documents.size(), &file);
    }

    const Profiles active(documents);
    std::array<Properties, OtherProfile + 1> ranked;
    for (std::size_t index = 0; index < documents.size(); ++index) {
        std::string profile = conditionOf(documents[index]);
        if (profile.empty()) profile = profileInName(homes[index]->name);
        const Rank rank = setsEnvironment(homes[index]->name) ? Environment
                          : profile.empty()                   ? Shared
                          : active.match(profile)             ? ActiveProfile
                                                              : OtherProfile;
        for (const auto& [name, value] : propertiesOf({documents[index]})) {
            // Where nothing says which of two values holds, it becomes a placeholder that nothing fills.
            std::string& known = ranked[rank].try_emplace(name, value).first->second;
            if (known != value) known = "${}";
        }
    }
    for (const auto& [name, value] : ranked[OtherProfile]) {
        const auto shared = ranked[Shared].find(name);
        if (!active.unsettled().empty() && shared != ranked[Shared].end() && shared->second != value)
            shared->second = "${}";
    }
    Properties properties;
    for (Properties& each : ranked) properties.merge(each);
    for (const NamedText& file : files) {
        if (contains(file.text, "@ConfigurationProperties"))
            noteBoundClasses(SourceCode(file.text), properties);
    }
    return properties;
}

void noteBoundClasses(const SourceCode& code, Properties& properties) {
    constexpr int longestHead = 60;
    for (const int token : code.all("ConfigurationProperties")) {
        const std::optional<Call> annotation = code[token - 1] == "@" ? code.callAt(token) : std::nullopt;
        if (!annotation || annotation->arguments.empty()) continue;
        for (int at = annotation->end;
             at < annotation->end + longestHead && code[at] != "{" && code[at] != ";"; ++at) {
            if (code[at] == "(") at = code.partnerOf(at);
            if (code[at] != "class" && code[at] != "record") continue;
            properties[classMark + std::string(code[at + 1])] =
                bareName(code[annotation->arguments.front().end - 1]);
            break;
        }
    }
}

std::optional<std::string> prefixOfClass(std::string_view name, const Properties& properties) {
    const auto found = properties.find(classMark + std::string(name));
    return found != properties.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace poolscope::evidence
