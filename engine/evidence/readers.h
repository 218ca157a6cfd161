#pragma once

#include "poolscope/evidence/found_pool.h"

// There is one reader for each kind of text. Lines end in \n. A reader finds nothing in another kind.

namespace poolscope::evidence {

class SourceCode;

FoundPools poolsInJava(const SourceCode& code, const Properties& properties);

/// Reads the settings of this project's own `Executor`, as export writes them.
FoundPools poolsInCpp(const SourceCode& code);

FoundPools poolsInRejections(std::string_view text);

/// Reads Micrometer's metrics, as Prometheus scrapes them.
FoundPools poolsInMetrics(std::string_view text);

// These two throw `InputError` for a text of their kind that is malformed.

FoundPools poolsInXml(std::string_view text);
FoundPools poolsInSettings(std::string_view text);

}  // namespace poolscope::evidence
