#pragma once

#include <fstream>

#include "poolscope/recording/record.h"

namespace poolscope {

inline constexpr std::uint32_t recordingFormat = 1;

bool beginsAsRecording(const std::string& path);

/// Whether the file begins as a recording does, or is named like one.
bool isRecording(const std::string& path);

/// Reads a recording's records in order, as far as they are whole.
class RecordReader {
public:
    /// For a file that is still being written.
    static constexpr std::uint64_t growing = -1;

    /// It reads no further than `size`. Throws `ScenarioError`.
    RecordReader(const std::string& path, std::uint64_t size);

    /// Null at the end, though a growing file may have more later. It lasts until the next call.
    const Record* next();

    bool metDamage() const { return m_damaged; }
    double shareRead() const { return static_cast<double>(m_offset) / static_cast<double>(m_size); }

private:
    bool readBlock();
    std::size_t read(std::uint64_t offset, std::size_t count);
    bool parseRecord();
    bool parseNumber(std::uint64_t& number);

    std::ifstream m_file;
    std::uint64_t m_size;
    std::uint64_t m_offset = 0;
    std::string m_bytes;
    std::string_view m_rest;
    Record m_record;
    bool m_cut = false;
    bool m_damaged = false;
};

}  // namespace poolscope
