#pragma once

#include "poolscope/scenario/setup.h"

namespace poolscope::codegen {

/// A piece of the code that makes a pool.
struct JavaPiece {
    std::string code;
    bool inJdk = true;  // If false, the user would have to write or to borrow the class.

    bool operator==(const JavaPiece&) const = default;
};

/// A pool as a slide would have it: short, with static imports, and not always enough to compile.
struct JavaOutline {
    std::vector<JavaPiece> arguments;  // These go to ThreadPoolExecutor's constructor.
    std::vector<JavaPiece> calls;      // These follow the constructor.

    bool operator==(const JavaOutline&) const = default;
};

JavaOutline outlineOf(const PoolSetup& setup);

}  // namespace poolscope::codegen
