#include "play.h"
#include "poolscope/analysis/warnings/table.h"

namespace poolscope::test {

namespace {

std::string docNamed(const std::string& name) {
    return readScenarioText(POOLSCOPE_TESTS "/../docs/" + name);
}

TEST(Tables, EveryPolicyHasItsWordsAndItsDocs) {
    const std::string doc = docNamed("pool.md");
    for (const PolicyRow& row : policyTable) {
        const std::string name(nameOf(row.kind));
        SCOPED_TRACE(name);
        EXPECT_THAT((std::array{row.title, row.shortTitle, row.summary}), testing::Each(testing::NotNull()));
        ASSERT_NE(row.make, nullptr);
        EXPECT_NE(row.make({row.kind}), nullptr);
        EXPECT_NE(doc.find("| `" + name + '`'), std::string::npos) << "docs/pool.md has no row for it";
        for (const PolicyOption& option : row.options)
            EXPECT_NE(doc.find('`' + std::string(option.key)), std::string::npos) << option.key;
    }
}

TEST(Tables, EveryWarningHasItsRowInTheDocs) {
    const std::string doc = docNamed("warnings.md");
    for (const std::string_view code : warningCodes())
        EXPECT_NE(doc.find("| `" + std::string(code) + "` |"), std::string::npos) << code;
}

TEST(Tables, AWarningYieldsOnlyToOnesThatExist) {
    for (const rule::Rule& row : rule::rules()) {
        EXPECT_TRUE(row.judge != nullptr) << row.code;
        for (const std::string_view other : row.yieldsTo)
            EXPECT_TRUE(other.empty() || std::ranges::count(warningCodes(), other) == 1) << row.code;
    }
}

}  // namespace

}  // namespace poolscope::test
