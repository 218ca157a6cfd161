#pragma once

#include "poolscope/scenario/setup.h"

namespace poolscope::codegen {

/// How a product spells one setting of a node.
template <class Node>
struct ProductKey {
    std::string_view setting;  // This is the key's name in a scenario file.
    const char* line = "";     // The value goes at %1.
    /// Returns nothing if the key cannot take the node's value, and an empty text if it needs no line.
    std::optional<std::string> (*value)(const Node&) = nullptr;
    const char* note = nullptr;
};

/// The keys of one product in one place. A product that can be set up in two ways has two of these.
template <class Node>
struct Spelling {
    const char* product = "";
    const char* place = "";  // The node's name goes at %1.
    std::vector<ProductKey<Node>> keys;
    const char* note = nullptr;
};

std::vector<Spelling<PoolSetup>> spellingsOf(const PoolSetup& pool);
std::vector<Spelling<ResourceSetup>> spellingsOf(const ResourceSetup& resource);

}  // namespace poolscope::codegen
