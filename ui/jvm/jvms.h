#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "poolscope/text/phrase.h"

namespace poolscope::ui {

/// A running HotSpot JVM.
struct Jvm {
    qint64 pid = 0;
    QString name;  // This is its main class or its jar, without the arguments.

    bool operator==(const Jvm&) const = default;
};

/// Returns why this system's JVMs can be neither listed nor attached to, if that is so.
std::optional<Phrase> whyNoAttaching();

/// Returns the JVMs that this user runs on this machine.
std::vector<Jvm> localJvms();

/// Makes sure that attaching is safe, since that begins with a signal which would end most other programs.
/// Throws `InputError`, which says what to do instead.
Jvm attachableJvm(qint64 pid);

Phrase forbiddenAttach(qint64 pid);

bool isRunning(const Jvm& jvm);

/// Returns the folder of the JVM's own `java`, or an empty string.
QString folderOfJava(const Jvm& jvm);

}  // namespace poolscope::ui
