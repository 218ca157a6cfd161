#pragma once

#include "poolscope/scenario/setup.h"

namespace poolscope::exchange {

/// Text to paste, and what it leaves out of the pool.
struct Export {
    std::string text;
    std::vector<std::string> omissions;
};

Export asJava(const Setup& setup);
Export asSpring(const Setup& setup);

}  // namespace poolscope::exchange
