#include "poolscope/text/text_file.h"

#include <system_error>

#include <boost/endian/conversion.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <zlib.h>

#include "poolscope/text/paths.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

/// In UTF-16, every second byte of plain English is zero. A log that was truncated in place has a run of
/// zeros instead, and is still good text.
bool hasUtf16Letters(std::string_view bytes) {
    constexpr std::size_t lettersInRow = 6;
    std::size_t letters = 0;
    for (std::size_t zero = bytes.find('\0'); zero != std::string_view::npos && letters < lettersInRow;) {
        const std::size_t next = bytes.find('\0', zero + 1);
        letters = next == zero + 2 && bytes[zero + 1] >= ' ' ? letters + 1 : 0;
        zero = next;
    }
    return letters == lettersInRow;
}

bool beginsSurrogatePair(char16_t unit) {
    return (unit & 0xFC00) == 0xD800;
}

}  // namespace

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    if (!m_encoding) {
        m_encoding = bytes.starts_with("\xFF\xFE")   ? Encoding::Utf16Little
                     : bytes.starts_with("\xFE\xFF") ? Encoding::Utf16Big
                                                     : Encoding::Utf8;
    }
    const std::size_t start = text.size();
    if (m_encoding == Encoding::Utf8) {
        text += bytes;
    } else {
        decodeUtf16(bytes, text);
    }
    if (hasUtf16Letters(std::string_view(text).substr(start)))
        throw ScenarioError(Problem::UnmarkedUtf16, {m_fileName});
}

/// The byte order mark becomes that of UTF-8, which every reader already skips.
void TextDecoder::decodeUtf16(std::string_view bytes, std::string& text) {
    m_halfLetter += bytes;
    std::u16string codeUnits(m_halfLetter.size() / 2, 0);
    const auto* pair = reinterpret_cast<const unsigned char*>(m_halfLetter.data());
    for (char16_t& unit : codeUnits) {
        unit = m_encoding == Encoding::Utf16Little ? boost::endian::load_little_u16(pair)
                                                   : boost::endian::load_big_u16(pair);
        pair += 2;
    }
    if (!codeUnits.empty() && beginsSurrogatePair(codeUnits.back())) codeUnits.pop_back();
    m_halfLetter.erase(0, 2 * codeUnits.size());
    text += boost::locale::conv::utf_to_utf<char>(codeUnits);
}

std::string decodeText(std::string_view bytes, const std::string& fileName) {
    std::string text;
    TextDecoder(fileName).decode(bytes, text);
    return text;
}

TextFile::TextFile(const std::string& path)
    : m_path(path), m_file(gzopen(path.c_str(), "rb"), &gzclose), m_decoder(fileNameOf(path)) {
    // In a scenario's double quotes, the \t of a Windows path has become a tab.
    if (!m_file && path.find_first_of("\b\t\n\f\r") != std::string::npos)
        throw ScenarioError(Problem::NeedsQuotes, {path});
    if (!m_file) throw ScenarioError(Problem::FileUnreadable, {path, std::generic_category().message(errno)});
}

bool TextFile::readMore(std::string& text) {
    constexpr unsigned pieceBytes = 1U << 18;
    m_piece.resize(pieceBytes);
    const int count = gzread(m_file.get(), m_piece.data(), pieceBytes);
    int status = Z_OK;
    std::string_view cause = gzerror(m_file.get(), &status);
    if (cause.starts_with(m_path + ": ")) cause.remove_prefix(m_path.size() + 2);
    if (status != Z_OK) throw ScenarioError(Problem::FileUnreadable, {m_path, std::string(cause)});
    const std::size_t before = text.size();
    m_decoder.decode(std::string_view(m_piece).substr(0, count), text);
    return text.size() > before;
}

std::uint64_t TextFile::bytesRead() const {
    return gzoffset(m_file.get());
}

}  // namespace poolscope
