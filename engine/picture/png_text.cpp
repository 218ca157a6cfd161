#include "poolscope/picture/png_text.h"

#include <boost/endian/conversion.hpp>
#include <zlib.h>

#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
// The zeros say that the text is not compressed, and is in no language.
constexpr std::string_view chunkOpening = "iTXtPoolscope\0\0\0\0\0"sv;
constexpr std::size_t fieldBytes = 4;  // A chunk is a length, a type, its data and a checksum.
constexpr std::size_t headerChunk = 3 * fieldBytes + 13;

std::string bigEndian(std::uint64_t number) {
    std::string bytes(fieldBytes, '\0');
    boost::endian::store_big_u32(reinterpret_cast<unsigned char*>(bytes.data()),
                                 static_cast<std::uint32_t>(number));
    return bytes;
}

std::string checksumOf(std::string_view typeAndData) {
    return bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(typeAndData.data()), typeAndData.size()));
}

}  // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with(signature);
}

std::string withScenario(std::string png, std::string_view scenario) {
    const std::string chunk = std::string(chunkOpening).append(scenario);
    png.insert(signature.size() + headerChunk,
               bigEndian(chunk.size() - fieldBytes) + chunk + checksumOf(chunk));
    return png;
}

std::string scenarioInPng(std::string_view png) {
    png.remove_prefix(std::min(signature.size(), png.size()));
    while (png.size() >= 3 * fieldBytes) {
        const std::size_t length =
            boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(png.data()));
        const std::string_view chunk = png.substr(fieldBytes, fieldBytes + length);
        png.remove_prefix(std::min(2 * fieldBytes + length, png.size()));
        if (chunk.starts_with(chunkOpening)) {
            if (!png.starts_with(checksumOf(chunk))) throw ScenarioError(Problem::DamagedPicture);
            return std::string(chunk.substr(chunkOpening.size()));
        }
        png.remove_prefix(std::min(fieldBytes, png.size()));
    }
    throw ScenarioError(Problem::NoScenarioInPicture);
}

}  // namespace poolscope
