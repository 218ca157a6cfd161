#pragma once

#include "poolscope/exchange/found_pool.h"

// What each framework makes of its options, whether they came from Java, XML, YAML or properties.

namespace poolscope::exchange {

using Framework = FoundPool (*)(const Options&);

FoundPool springExecutor(const Options& options);
FoundPool springBootExecutor(const Options& options);
FoundPool tomcatConnector(const Options& options);
FoundPool tomcatExecutor(const Options& options);
FoundPool tomcatInSpringBoot(const Options& options);
FoundPool dubbo(const Options& options);
FoundPool hystrix(const Options& options);
FoundPool elasticsearchWrite(const Options& options);
FoundPool elasticsearchSearch(const Options& options);
FoundPool hikari(const Options& options);
FoundPool commonsPool(const Options& options);

/// Keys of the application's own, such as `app.mail.core-pool-size`, which some unseen code hands to a pool.
FoundPool applicationsOwn(const Options& options);

/// Whether any of the pool's values came from its options.
bool isConfigured(const FoundPool& pool);

}  // namespace poolscope::exchange
