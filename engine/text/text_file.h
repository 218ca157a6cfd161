#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct gzFile_s;  // NOLINT(readability-identifier-naming): the name is zlib's.

namespace poolscope {

/// Turns the bytes of a user's file into UTF-8, piece by piece. Every reader of text goes through this.
/// A byte order mark says that the bytes are UTF-16, as PowerShell writes them. Otherwise they are UTF-8.
class TextDecoder {
public:
    explicit TextDecoder(std::string fileName) : m_fileName(std::move(fileName)) {}

    /// Appends the text of the next piece. The first piece must have the whole mark.
    /// Throws `ScenarioError` for UTF-16 that has no mark, since that would read as other text.
    void decode(std::string_view bytes, std::string& text);

private:
    enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

    void decodeUtf16(std::string_view bytes, std::string& text);

    std::string m_fileName;
    std::optional<Encoding> m_encoding;
    std::string m_halfLetter;
};

/// Decodes a whole file's bytes.
std::string decodeText(std::string_view bytes, const std::string& fileName);

/// Reads a file of text, which may be gzipped. Everything may throw `ScenarioError`, which names the file.
class TextFile {
public:
    explicit TextFile(const std::string& path);

    /// Appends the next piece of the text. Returns false at the end of the file.
    bool readMore(std::string& text);

    /// Returns how many bytes of the file on the disk have been read, before any unzipping.
    std::uint64_t bytesRead() const;

private:
    std::string m_path;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_file;
    TextDecoder m_decoder;
    std::string m_piece;
};

}  // namespace poolscope
