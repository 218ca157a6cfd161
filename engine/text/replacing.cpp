#include "poolscope/text/replacing.h"

#include "poolscope/text/paths.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

void requireReplaceable(const std::string& path, bool isOfSameKind, std::span<const std::string> inputs) {
    std::error_code ignored;
    const std::filesystem::path file = toPath(path);
    if (!std::filesystem::is_regular_file(file, ignored)) return;
    for (const std::string& input : inputs) {
        if (std::filesystem::equivalent(file, toPath(input), ignored))
            throw InputError(
                {POOLSCOPE_WORDING(
                     "Phrase",
                     "%1 is one of the files being read, so it is not replaced. Choose another name"),
                 {printable(path)}});
    }
    if (!isOfSameKind && std::filesystem::file_size(file, ignored) > 0)
        throw InputError(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "%1 exists, and is another kind of file, so it is not replaced. Choose another name"),
             {printable(path)}});
}

}  // namespace poolscope
