#include "poolscope/analysis/histogram.h"

#include <algorithm>
#include <bit>

namespace poolscope {

void Histogram::add(Span span) {
    ++m_count;
    if (span <= Span{}) {
        ++m_zeros;
        return;
    }
    // A double's exponent and first seven bits are a logarithm that costs nothing to take.
    const auto value = static_cast<double>(span.count());
    Bin& bin = binAt(static_cast<int>(std::bit_cast<std::uint64_t>(value) >> 45));
    ++bin.count;
    bin.largest = std::max(bin.largest, span);
    m_sum += value;
}

void Histogram::add(const Histogram& other) {
    int index = other.m_firstIndex;
    for (const Bin& added : other.m_bins) {
        Bin& bin = binAt(index++);
        bin.count += added.count;
        bin.largest = std::max(bin.largest, added.largest);
    }
    m_zeros += other.m_zeros;
    m_count += other.m_count;
    m_sum += other.m_sum;
}

Histogram::Bin& Histogram::binAt(int index) {
    if (index < m_firstIndex || index - m_firstIndex >= std::ssize(m_bins)) widenTo(index);
    return m_bins[index - m_firstIndex];
}

void Histogram::widenTo(int index) {
    if (m_bins.empty()) m_firstIndex = index;
    if (index < m_firstIndex) {
        m_bins.insert(m_bins.begin(), m_firstIndex - index, Bin{});
        m_firstIndex = index;
    }
    const std::size_t offset = index - m_firstIndex;
    if (offset >= m_bins.size()) m_bins.resize(offset + 1);
}

Span Histogram::percentile(int percent) const {
    std::int64_t toPass = (m_count * percent + 99) / 100 - m_zeros;
    if (toPass <= 0) return {};
    for (const Bin& bin : m_bins) {
        toPass -= bin.count;
        if (toPass <= 0) return bin.largest;
    }
    return m_bins.back().largest;
}

LatencySummary Histogram::summary() const {
    const Span mean = m_count > 0 ? fromNanoseconds(m_sum / static_cast<double>(m_count)) : Span{};
    return {mean, percentile(50), percentile(95), percentile(99), percentile(100)};
}

}  // namespace poolscope
