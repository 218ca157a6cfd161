#include "poolscope/recording/read_ahead.h"

namespace poolscope {

ReadAhead::ReadAhead(const std::string& path, std::uint64_t size)
    : m_isGrowing(size == RecordReader::growing), m_reader(path, size) {}

[[gnu::noinline]] void ReadAhead::takeTexts(bool hasAny) {
    m_record.texts.clear();
    if (!hasAny) return;
    m_record.texts = std::move(m_given.texts.front());
    m_given.texts.pop_front();
}

[[gnu::noinline]] const Record* ReadAhead::nextAfterBatch() {
    if (m_isGrowing) return m_reader.next();
    if (m_isAtEnd) return nullptr;
    m_given.records.empty() ? fill() : m_helper.await();
    std::swap(m_given, m_coming);
    m_next = 0;
    // A batch that is not full is the last, so a short recording starts no thread.
    m_isAtEnd = m_given.records.size() < recordsInBatch;
    if (!m_isAtEnd) m_helper.start([this] { fill(); });
    return next();
}

// Inlining the readers here spares each record a call into each of them.
[[gnu::flatten]] void ReadAhead::fill() {
    m_coming.records.clear();
    while (m_coming.records.size() < recordsInBatch) {
        const Record* record = m_reader.next();
        if (record == nullptr) break;
        const auto& [kind, at, thread, numbers, texts] = *record;
        m_coming.records.emplace_back(at, numbers, thread, kind, !texts.empty());
        if (!texts.empty()) m_coming.texts.push_back(texts);
    }
    m_coming.shareRead = m_reader.shareRead();
}

}  // namespace poolscope
