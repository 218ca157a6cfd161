#include "poolscope/ui/export/gif_writer.h"

#include <array>
#include <utility>

#include <gif_lib.h>

namespace poolscope::ui {
namespace {

constexpr int unchanged = 255;  // This is the palette's transparent index.

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void requireGif(int result) {
    if (result != GIF_OK) throw std::bad_alloc();  // Nothing else can go wrong when writing to memory.
}

/// Clears the pixels that have not changed, and returns the bounds of the rest.
QRect keepChanges(QImage& frame, const QImage& before) {
    QRect bounds;
    for (int y = 0; y < frame.height(); ++y) {
        uchar* row = frame.scanLine(y);
        const uchar* earlier = before.constScanLine(y);
        for (int x = 0; x < frame.width(); ++x) {
            if (row[x] == earlier[x]) {
                row[x] = unchanged;
            } else {
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    return bounds.isEmpty() ? QRect(0, 0, 1, 1) : bounds;
}

}  // namespace

GifWriter::GifWriter(QSize size, const QList<QRgb>& palette, Span eachFrame)
    : m_palette(palette),
      m_frameTime(eachFrame),
      m_file(EGifOpen(&m_bytes, appendGifBytes, nullptr),
             [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    if (!m_file) throw std::bad_alloc();
    std::array<GifColorType, unchanged + 1> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{unchanged + 1, 8, false, colours.data()};
    EGifSetGifVersion(m_file.get(), true);
    requireGif(EGifPutScreenDesc(m_file.get(), size.width(), size.height(), 8, 0, &map));

    requireGif(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
    requireGif(EGifPutExtensionBlock(m_file.get(), 11, "NETSCAPE2.0"));
    requireGif(EGifPutExtensionBlock(m_file.get(), 3, "\1\0\0"));  // This makes the GIF loop for ever.
    requireGif(EGifPutExtensionTrailer(m_file.get()));
}

void GifWriter::add(const QImage& picture) {
    QImage frame = picture.convertToFormat(QImage::Format_Indexed8, m_palette);
    const QImage before = std::exchange(m_shown, frame);
    const QRect part = before.isNull() ? frame.rect() : keepChanges(frame, before);

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false,
                                       static_cast<int>(m_frameTime / std::chrono::milliseconds(10)),
                                       before.isNull() ? NO_TRANSPARENT_COLOR : unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireGif(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
    requireGif(
        EGifPutImageDesc(m_file.get(), part.x(), part.y(), part.width(), part.height(), false, nullptr));
    for (int y = part.top(); y <= part.bottom(); ++y)
        requireGif(EGifPutLine(m_file.get(), frame.scanLine(y) + part.x(), part.width()));
}

QByteArray GifWriter::finish() {
    m_file.reset();
    return m_bytes;
}

}  // namespace poolscope::ui
