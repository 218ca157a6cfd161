#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include "parsers.h"

namespace poolscope::test {
namespace {

TEST(FuzzedInputs, AreReadOrRefused) {
    int fed = 0;
    for (const auto& input : std::filesystem::recursive_directory_iterator(POOLSCOPE_TESTS "/fuzz/inputs")) {
        if (!input.is_regular_file()) continue;
        std::ifstream file(input.path(), std::ios::binary);
        std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
        bytes.shrink_to_fit();  // so that reading past the end shows under the sanitizer
        EXPECT_NO_THROW(
            feedParser(input.path().parent_path().filename().string(), {bytes.data(), bytes.size()}))
            << input.path();
        ++fed;
    }
    EXPECT_GT(fed, 0);
}

}  // namespace
}  // namespace poolscope::test
