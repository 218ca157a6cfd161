#include "poolscope/evidence/settings_file.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace poolscope::evidence {
namespace {

constexpr std::size_t mostDocuments = 1000;
constexpr std::size_t mostEntries = 100'000;
constexpr std::size_t mostKeyBytes = 500;

std::string_view withoutComment(std::string_view line) {
    return trimmed(line.substr(0, std::min(line.find(" #"), line.find("\t#"))));
}

std::optional<Entry> entryIn(std::string_view line, bool anySeparator) {
    for (const std::string_view opening : {"export ", "ENV ", "- "}) {
        if (line.starts_with(opening)) line = trimmed(line.substr(opening.size()));
    }
    const std::size_t end = line.find_first_of("=: \t");
    if (end > mostKeyBytes || line.ends_with(';')) return std::nullopt;
    std::string_view value = trimmed(line.substr(end));
    if (!anySeparator && !value.starts_with('=')) return std::nullopt;
    if (value.starts_with('=') || value.starts_with(':')) value.remove_prefix(1);
    return Entry{std::string(line.substr(0, end)), std::string(withoutComment(value))};
}

/// Works from the parser's events, since a tree of aliases can be endless.
class Flattener final : public YAML::EventHandler {
public:
    std::vector<Document> documents;

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {
        documents.emplace_back();
        m_anchored.clear();
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { pathOfNext({}); }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        const Entry scalar{"", value.substr(0, mostKeyBytes), mark.line + 1};
        if (anchor != YAML::NullAnchor) m_anchored[anchor] = {scalar};
        if (const auto path = pathOfNext(scalar.value)) add(*path, scalar, documents.back());
    }

    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
        const auto path = pathOfNext({});
        if (!path) return;
        Document& document = documents.back();
        const std::size_t before = document.size();
        for (const Entry& entry : m_anchored[anchor]) add(*path, entry, document);
        // Later entries win, and a map's own keys beat merged ones wherever the merge stands.
        const auto map = std::ranges::find(m_levels, *path, &Level::path);
        if (map != m_levels.end() && map->isMap)
            std::rotate(document.begin() + map->firstEntry, document.begin() + before, document.end());
    }

    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(false, anchor);
    }
    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(true, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Level {
        std::string path;
        bool isMap = false;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t firstEntry = 0;
        std::optional<std::string> key;  // The value of this key comes next.
        int maps = 0;                    // In a list, this counts the maps so far.
    };

    /// Returns the next node's path, or nothing if it is itself a key. A list's plain items share its path.
    std::optional<std::string> pathOfNext(const std::string& scalar) {
        if (m_levels.empty()) return "";
        Level& level = m_levels.back();
        if (!level.isMap) return level.path;
        const std::optional<std::string> key = std::exchange(level.key, std::nullopt);
        if (key) return *key == "<<" ? level.path : (level.path + "." + *key).substr(0, mostKeyBytes);
        level.key = scalar;
        return std::nullopt;
    }

    void add(const std::string& path, Entry entry, Document& document) {
        if (++m_entries > mostEntries) {
            throw InputError({POOLSCOPE_WORDING("Phrase", "the YAML has more than %1 values"),
                              {std::to_string(mostEntries)}});
        }
        entry.key = (path + entry.key).substr(0, mostKeyBytes);
        document.push_back(std::move(entry));
    }

    void open(bool isMap, YAML::anchor_t anchor) {
        std::string path = pathOfNext({}).value_or("");
        if (isMap && m_levels.size() > 1 && !m_levels.back().isMap)
            path += '[' + std::to_string(m_levels.back().maps++) + ']';
        m_levels.push_back({std::move(path), isMap, anchor, documents.back().size()});
    }

    void close() {
        const Level level = std::move(m_levels.back());
        m_levels.pop_back();
        if (level.anchor == YAML::NullAnchor) return;
        for (std::size_t index = level.firstEntry; index < documents.back().size(); ++index) {
            Entry entry = documents.back()[index];
            entry.key.erase(0, level.path.size());
            add("", std::move(entry), m_anchored[level.anchor]);
        }
    }

    std::vector<Level> m_levels;
    std::map<YAML::anchor_t, Document> m_anchored;
    std::size_t m_entries = 0;
};

/// Maven fills in `@name@` before Spring sees it, and YAML lets no value start with an at sign.
std::string withMavenTokensAsPlaceholders(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (letter == '@' && (result.ends_with(": ") || result.ends_with("- "))) result += '$';
        result += letter;
    }
    return result;
}

/// Returns 0 if there is no such line.
int firstLineIndentedWithTab(std::string_view text) {
    for (int number = 1; !text.empty(); ++number) {
        const bool hasTab = contains(text.substr(0, text.find_first_not_of(" \t")), "\t");
        if (!takeLine(text).empty() && hasTab) return number;
    }
    return 0;
}

/// A backslash continues a line, but two stand for a plain one, as at the end of a Windows path.
bool goesOn(std::string_view line) {
    return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1;
}

}  // namespace

std::vector<Document> readProperties(std::string_view text, bool anySeparator) {
    std::vector<Document> documents(1);
    for (int number = 1; !text.empty(); ++number) {
        std::string line(takeLine(text));
        if ((line == "#---" || line == "!---") && documents.size() < mostDocuments) documents.emplace_back();
        if (line.starts_with('#') || line.starts_with('!') || line.starts_with("//")) continue;
        const int first = number;
        for (; goesOn(line); ++number) {
            line.pop_back();
            line += takeLine(text);
        }
        if (std::optional<Entry> entry = entryIn(line, anySeparator)) {
            entry->line = first;
            documents.back().push_back(std::move(*entry));
        }
    }
    return documents;
}

bool looksLikeYaml(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = withoutComment(takeLine(text));
        const std::size_t colon = line.find(':');
        if (colon == std::string::npos ||
            trimmed(line.substr(0, colon)).find_first_of(" =#!(") != std::string::npos)
            continue;
        const std::string_view value = trimmed(line.substr(colon + 1));
        if (value.empty() || value.starts_with('{') || value.starts_with('&')) return true;
    }
    return false;
}

std::vector<Document> readYaml(std::string_view text) {
    std::istringstream stream(withMavenTokensAsPlaceholders(text));
    Flattener flattener;
    try {
        YAML::Parser parser(stream);
        // The parser makes empty documents for ever out of a stray comma.
        while (flattener.documents.size() < mostDocuments && parser.HandleNextDocument(flattener)) {
        }
    } catch (const YAML::Exception& error) {
        if (const int line = firstLineIndentedWithTab(text); line > 0) {
            throw InputError(
                {POOLSCOPE_WORDING("Phrase",
                                   "line %1 has a tab, and YAML must be indented with spaces, not tabs"),
                 {std::to_string(line)}});
        }
        throw InputError({POOLSCOPE_WORDING("Phrase", "line %1 is not valid %2: %3"),
                          {std::to_string(error.mark.line + 1), "YAML", excerpt(error.msg)}});
    }
    for (Document& document : flattener.documents) {
        for (Entry& entry : document) entry.key.erase(0, 1);
    }
    return std::move(flattener.documents);
}

Properties propertiesOf(const std::vector<Document>& documents) {
    Properties properties;
    for (const Document& document : documents) {
        for (const Entry& entry : document) properties[bareName(entry.key)] = entry.value;
    }
    return properties;
}

}  // namespace poolscope::evidence
