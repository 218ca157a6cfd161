#pragma once

#include "poolscope/codegen/export_java.h"

// These functions know every kind of pool, and not only a ThreadPoolExecutor.

namespace poolscope::codegen {

std::string_view javaTypeOf(PoolKind kind);

/// Returns the Java expression that gives a pool of another kind.
std::string javaMakerOf(const PoolSetup& pool);

/// Returns the statement that schedules each job of the pool.
std::vector<std::string> schedulingCalls(const Setup& setup, NodeId pool);

/// Returns the statements for the body of a method. The jobs are in comments, since their code is the user's.
Export asJavaStatements(const Setup& setup, NodeId pool);

// `name` is an identifier for one of several pools, and empty for the only one.
Export asJavaMethod(const Setup& setup, NodeId pool, const std::string& name);
Export otherKindAsSpring(const PoolSetup& own, const std::string& name);
Export otherKindAsTomcat(const PoolSetup& pool, const std::string& name);
Export otherKindAsCpp(const Setup& setup, NodeId pool, const std::string& name);

}  // namespace poolscope::codegen
