#pragma once

#include "poolscope/scenario/setup.h"

namespace poolscope::codegen {

/// Text to paste, and what it leaves out of the pool.
struct Export {
    std::string text;
    std::vector<std::string> omissions;
};

std::string javaCount(int count);
/// Returns a number and its unit, as two Java arguments.
std::string javaSpan(Span span);

/// Returns the name of a Spring bean's method. A pool may well be called "default", which no method can be.
std::string beanNameOf(const std::string& name);

/// Returns the statements for the body of a method.
Export asJavaStatements(const PoolSetup& setup);

/// `name` is an identifier for one of several pools, and empty for the only one.
Export asSpring(const PoolSetup& setup, const std::string& name);

}  // namespace poolscope::codegen
