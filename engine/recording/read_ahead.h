#pragma once

#include "poolscope/pool/helper_thread.h"
#include "poolscope/recording/normalised_reader.h"

namespace poolscope {

/// Reads a recording on another core, a batch ahead of whoever folds its records. A growing file is not read
/// ahead, since its next records may not be there yet.
class ReadAhead {
public:
    /// Its arguments and its errors are those of `RecordReader`.
    ReadAhead(const std::string& path, std::uint64_t size);
    ReadAhead(const ReadAhead&) = delete;

    /// Returns null at the end, though a growing file may have more later. The next call reuses the record.
    const Record* next() {
        if (m_next == m_given.records.size()) [[unlikely]]
            return nextAfterBatch();
        const PackedRecord& packed = m_given.records[m_next++];
        m_record.kind = packed.kind;
        m_record.at = packed.at;
        m_record.thread = packed.thread;
        m_record.numbers = packed.numbers;
        if (packed.hasTexts || !m_record.texts.empty()) [[unlikely]]
            takeTexts(packed.hasTexts);
        return &m_record;
    }

    double shareRead() const { return m_given.shareRead; }
    /// Call this only after the end.
    bool metDamage() const { return m_reader.metDamage(); }

private:
    /// So many take a millisecond or two, which repays waking the helper.
    static constexpr std::size_t recordsInBatch = 1 << 16;
    static constexpr std::size_t cacheLineBytes = 64;

    /// Without its texts a record has half the size, so half as much passes between the cores.
    struct PackedRecord {
        Instant at;
        std::array<std::uint32_t, 4> numbers;
        std::uint32_t thread;
        Record::Kind kind;
        bool hasTexts;
    };
    struct Batch {
        std::vector<PackedRecord> records;
        std::deque<std::vector<std::string>> texts;
        double shareRead = 0;
    };

    const Record* nextAfterBatch();
    void takeTexts(bool hasAny);
    void fill();

    bool m_isGrowing;
    bool m_isAtEnd = false;
    Batch m_given;
    std::size_t m_next = 0;
    Record m_record;
    // The other core writes to these two, and must not take a cache line away from those above.
    alignas(cacheLineBytes) Batch m_coming;
    NormalisedReader m_reader;
    HelperThread m_helper;
};

}  // namespace poolscope
