#include <algorithm>
#include <array>
#include <filesystem>

#include "poolscope/exchange/import.h"
#include "poolscope/text/paths.h"

namespace poolscope::exchange {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostFilesInFolder = 20'000;
constexpr std::size_t mostBytesInFolder = std::size_t{256} << 20;

bool isAmong(const std::string& name, const auto& names) {
    return std::ranges::count(names, bareName(name)) > 0;
}

std::vector<fs::path> filesUnder(const fs::path& folder) {
    constexpr std::array<std::string_view, 7> skipped{"target",      "build", "out", "test",
                                                      "nodemodules", "bin",   "lib"};
    constexpr std::array<std::string_view, 14> kinds{"java", "kt",  "properties", "yml", "yaml", "xml", "env",
                                                     "log",  "txt", "tdump",      "out", "jtl",  "csv", "gz"};
    std::vector<fs::path> files;
    std::size_t seen = 0;
    std::error_code ignored;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, ignored),
         end;
         entry != end; entry.increment(ignored)) {
        const std::string name = fromPath(entry->path().filename());
        if (++seen > mostFilesInFolder)
            throw InputError({POOLSCOPE_WORDING("Phrase",
                                                "this folder has more than %1 files. Give only the "
                                                "application's own folder, or its files"),
                              {std::to_string(mostFilesInFolder)}});
        if (name.starts_with('.') || isAmong(name, skipped)) entry.disable_recursion_pending();
        if (entry->is_regular_file(ignored) && isAmong(fromPath(entry->path().extension()), kinds) &&
            name != "pom.xml")
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

std::vector<Clue> readFolder(const std::string& path, std::optional<Server> server) {
    std::vector<Clue> clues;
    std::size_t bytes = 0;
    for (const fs::path& file : filesUnder(toPath(path))) {
        try {
            Clue clue = readClue(fromPath(file), server);
            clue.name = fromPath(file.lexically_relative(toPath(path)));
            clue.fromFolder = true;
            bytes += clue.text.size();
            if (clue.text.size() <= mostTextBytes) clues.push_back(std::move(clue));
        } catch (const std::runtime_error&) {
            continue;  // it is not what its name suggested
        }
        if (bytes > mostBytesInFolder)
            throw InputError(
                {POOLSCOPE_WORDING(
                     "Phrase", "this folder has more than %1 MB of text. Give only the files that matter"),
                 {std::to_string(mostBytesInFolder >> 20)}});
    }
    if (clues.empty())
        throw InputError(
            {POOLSCOPE_WORDING("Phrase", "this folder has no source, settings, log or load test")});
    return clues;
}

}  // namespace poolscope::exchange
