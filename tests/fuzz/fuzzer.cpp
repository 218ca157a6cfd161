#include <cstdint>
#include <cstdlib>

#include "parsers.h"

/// PARSER names the one to fuzz.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const std::string_view parser = std::getenv("PARSER");  // NOLINT(concurrency-mt-unsafe)
    poolscope::test::feedParser(parser, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
