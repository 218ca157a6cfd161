#include "poolscope/recording/record_reader.h"

#include <filesystem>
#include <utility>

#include <boost/endian/conversion.hpp>
#include <zlib.h>

#include "poolscope/text/limits.h"
#include "poolscope/text/names.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

constexpr std::string_view magic = "\x89POOLREC";
constexpr std::size_t blockHeader = 12;
constexpr std::uint32_t largestBlock = 1 << 20;

const unsigned char* unsignedBytes(const std::string& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::uint32_t wordAt(const std::string& bytes, std::size_t offset) {
    return boost::endian::load_little_u32(unsignedBytes(bytes) + offset);
}

}  // namespace

bool beginsAsRecording(const std::string& path) {
    return openingOf(path, magic.size()) == magic;
}

bool isRecording(const std::string& path) {
    // A look into a pipe would take the bytes away.
    std::error_code ignored;
    return std::filesystem::is_regular_file(toPath(path), ignored) &&
           (beginsAsRecording(path) || foldedName(path).ends_with(".poolrec"));
}

RecordReader::RecordReader(const std::string& path, std::uint64_t size)
    : m_file(path, std::ios::binary), m_size(size) {
    const std::string name = fileNameOf(path);
    if (!m_file) throw ScenarioError(Problem::Unreadable, {std::generic_category().message(errno)});
    m_offset = read(0, magic.size() + 4);
    if (m_offset < magic.size() + 4 || !m_bytes.starts_with(magic))
        throw ScenarioError(Problem::NotRecording, {name});
    if (const std::uint32_t format = wordAt(m_bytes, magic.size()); format > recordingFormat)
        throw ScenarioError(Problem::NewerRecording, {name, std::to_string(format)});
}

const Record* RecordReader::next() {
    if (m_rest.empty() && !readBlock()) return nullptr;
    if (parseRecord()) return &m_record;
    m_damaged = !m_cut;
    m_rest = {};
    return nullptr;
}

std::size_t RecordReader::read(std::uint64_t offset, std::size_t count) {
    m_bytes.resize(std::min<std::uint64_t>(count, m_size - offset));
    m_file.clear();
    m_file.seekg(static_cast<std::streamoff>(offset)).read(m_bytes.data(), std::ssize(m_bytes));
    m_bytes.resize(m_file.gcount());
    return m_bytes.size();
}

bool RecordReader::readBlock() {
    if (m_cut || m_damaged || read(m_offset, blockHeader) < blockHeader) return false;
    const std::uint32_t length = wordAt(m_bytes, 0);
    const std::uint32_t sum = wordAt(m_bytes, 8);
    m_damaged = length != ~wordAt(m_bytes, 4) || length == 0 || length > largestBlock;
    if (m_damaged) return false;
    if (read(m_offset + blockHeader, length) == length) {
        m_damaged = crc32(0, unsignedBytes(m_bytes), length) != sum;
    } else if (m_size == growing) {
        return false;
    } else {
        m_cut = true;
    }
    m_offset += blockHeader + m_bytes.size();
    if (!m_damaged) m_rest = m_bytes;
    return !m_rest.empty();
}

bool RecordReader::parseNumber(std::uint64_t& number) {
    number = 0;
    for (int shift = 0; shift < 64 && !m_rest.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(m_rest.front());
        m_rest.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) return true;
    }
    return false;
}

bool RecordReader::parseRecord() {
    constexpr std::size_t withTexts = 7;
    constexpr std::uint64_t mostTexts = 16;
    const auto head = static_cast<unsigned char>(m_rest.front());
    m_rest.remove_prefix(1);
    m_record.kind = static_cast<Record::Kind>(head & 0x1fU);
    const std::size_t shape = head >> 5;

    std::uint64_t number = 0;
    if (!parseNumber(number) || std::cmp_greater(number, (limit::span / 4 - m_record.at).count()))
        return false;
    m_record.at += Span(number);
    if (!parseNumber(number)) return false;
    m_record.thread = static_cast<std::uint32_t>(number);
    m_record.numbers = {};
    for (std::size_t index = 0; index < std::min(shape, m_record.numbers.size()); ++index) {
        if (!parseNumber(number)) return false;
        m_record.numbers[index] = static_cast<std::uint32_t>(number);
    }
    m_record.texts.clear();
    if (shape != withTexts) return true;
    if (!parseNumber(number) || number > mostTexts) return false;
    m_record.texts.resize(number);
    for (std::string& text : m_record.texts) {
        if (!parseNumber(number) || number > m_rest.size()) return false;
        text = m_rest.substr(0, number);
        m_rest.remove_prefix(number);
    }
    return true;
}

}  // namespace poolscope
