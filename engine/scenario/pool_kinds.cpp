#include "poolscope/scenario/pool_kinds.h"

#include "poolscope/text/searching.h"

namespace poolscope {

bool hasKey(PoolKind kind, std::string_view key) {
    if (isAnyOf(key, {"name", "label", "origin", "kind"})) return true;
    if (isAnyOf(key, {"parallelism", "async"})) return kind == PoolKind::ForkJoin;
    if (isAnyOf(key, {"remove_on_cancel", "periodic_after_shutdown", "delayed_after_shutdown"}))
        return kind == PoolKind::Scheduled;
    return kind == PoolKind::ThreadPool ||
           (kind == PoolKind::Scheduled &&
            isAnyOf(key, {"core", "keep_alive", "allow_core_timeout", "prestart"}));
}

std::span<const std::string_view> sizeKeysOf(PoolKind kind) {
    static constexpr std::array<std::string_view, 3> keys{"core", "max", "parallelism"};
    if (kind == PoolKind::ForkJoin) return std::span(keys).last(1);
    return std::span(keys).first(kind == PoolKind::Scheduled ? 1 : 2);
}

}  // namespace poolscope
