#pragma once

#include "poolscope/scenario/names.h"
#include "poolscope/scenario/setup.h"

namespace poolscope {
namespace codegen {

enum class Target : std::uint8_t { Java, Spring, Tomcat, Cpp };

/// Returns each pool as code or settings to paste, with a comment for whatever the target cannot express. Of
/// the user's own text, only the letters and digits of names go into it.
std::string exportPool(const Setup& setup, Target target);

/// Returns one pool's Java statements, with no class around them.
std::string javaStatementsOf(const Setup& setup, NodeId pool);

}  // namespace codegen

template <>
inline constexpr auto namesOf<codegen::Target> =
    std::to_array<Name>({{"java"}, {"spring"}, {"tomcat"}, {"cpp", "c++"}});

}  // namespace poolscope
