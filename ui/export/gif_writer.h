#pragma once

#include <QByteArray>
#include <QImage>
#include <memory>

#include "poolscope/runtime/span.h"

struct GifFileType;

namespace poolscope::ui {

/// Makes a looping GIF in which each frame has only what has changed.
class GifWriter {
public:
    /// The palette has fewer than 256 colours.
    GifWriter(QSize size, const QList<QRgb>& palette, Span eachFrame);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(const QImage& picture);
    QByteArray finish();

private:
    QList<QRgb> m_palette;
    Span m_frameTime;
    QImage m_shown;
    QByteArray m_bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_file;
};

}  // namespace poolscope::ui
