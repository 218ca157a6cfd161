#pragma once

#include "poolscope/ui/look/picture_view.h"

namespace poolscope::ui {

/// Paragraphs and pictures, one under another, on as many A4 pages as they need.
class Pages {
public:
    static constexpr double textWidth = 674;

    /// Keeps what follows on one page, if it fits on one.
    void keepTogether();
    /// Begins a new page, and puts this footer on the pages that follow.
    void beginPart(const QString& footer);

    void addPicture(double height, Picture picture);
    void addText(const QString& text, Type type, const QColor& colour, double indent = 0);
    void addSpace(double height) { addPicture(height, {}); }

    QByteArray toPdf(const QString& title) const;

private:
    struct Block {
        double height = 0;
        Picture picture;
    };
    struct Part {
        QString footer;
        std::vector<std::vector<Block>> groups;
    };

    static std::vector<std::vector<Block>> paginated(const Part& part);

    std::vector<Part> m_parts;
};

}  // namespace poolscope::ui
