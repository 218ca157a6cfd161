#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace poolscope::ui {

/// Where the recordings of one `record` command have ended up.
struct RecordedFiles {
    std::optional<std::string> service;
    std::vector<std::string> others;  // These are of the command's other JVMs that had tasks.
    std::optional<std::string>
        earlier;  // The recording that was at the path before has been renamed to this.
};

/// The agent destroys no recording: each JVM that finds one at its path uses a numbered name, for that or for
/// its own. Afterwards this puts the service's recording at the path, and removes those that have no task.
class SessionFiles {
public:
    /// Make it before any JVM starts. Each JVM of the session writes `session` into its recording.
    SessionFiles(std::string path, std::string session);

    /// The recordings that this session's JVMs have made so far.
    std::vector<std::string> own() const;

    /// Call it once those JVMs have stopped recording.
    RecordedFiles putInOrder() const;

private:
    using Version = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    static Version versionOf(const std::string& path);
    std::vector<std::string> pathAndNumbered() const;
    std::optional<std::string> findEarlier() const;

    std::string m_path;
    std::string m_session;
    Version m_earlier;
};

}  // namespace poolscope::ui
