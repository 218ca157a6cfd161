#pragma once

#include <span>

#include "poolscope/evidence/given.h"

// These functions find what an application's code gets from its settings, by a placeholder or by binding.

namespace poolscope::evidence {

class SourceCode;

struct NamedText {
    std::string name;
    std::string text;
};

bool setsEnvironment(std::string_view fileName);

/// Merges the files as Spring ranks them: the environment, then the active profiles, then the rest.
Properties settingsAmong(std::span<const NamedText> files);

/// Notes each class that `@ConfigurationProperties` binds.
void noteBoundClasses(const SourceCode& code, Properties& properties);

/// Returns the prefix of a class that was noted, as a bare name.
std::optional<std::string> prefixOfClass(std::string_view name, const Properties& properties);

}  // namespace poolscope::evidence
