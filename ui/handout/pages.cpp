#include "poolscope/ui/handout/pages.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>

#include "poolscope/ui/export/surfaces.h"

namespace poolscope::ui {

namespace {

constexpr QRectF printedArea(60, 56, Pages::textWidth, 1000);  // The unit is a pixel, at 96 to the inch.

}  // namespace

void Pages::keepTogether() {
    m_parts.back().groups.emplace_back();
}

void Pages::beginPart(const QString& footer) {
    m_parts.push_back({footer, {{}}});
}

void Pages::addPicture(double height, Picture picture) {
    m_parts.back().groups.back().push_back({height, std::move(picture)});
}

void Pages::addText(const QString& text, Type type, const QColor& colour, double indent) {
    const double height = 1.5 * fontOf(type).pixelSize();
    for (const QString& paragraph : text.split('\n')) {
        const double lead =
            type == Type::Code
                ? widthOf("m", type) * static_cast<double>(paragraph.indexOf(QRegularExpression(R"(\S|$)")))
                : 0;
        const double left = std::min(indent + lead, textWidth / 2);
        for (const QString& line : paragraph.isEmpty()
                                       ? QStringList{{}}
                                       : wrapped(paragraph.trimmed(), type, textWidth - left, 1000))
            addPicture(height, [=](Canvas& canvas, QSizeF size) {
                canvas.text({left, 0, size.width(), size.height()}, line, {type, colour});
            });
    }
}

std::vector<std::vector<Pages::Block>> Pages::paginated(const Part& part) {
    std::vector<std::vector<Block>> pages(1);
    double used = 0;
    const auto makeRoom = [&](double height) {
        if (used == 0 || used + height <= printedArea.height()) return;
        pages.emplace_back();
        used = 0;
    };
    for (const std::vector<Block>& group : part.groups) {
        double whole = 0;
        for (const Block& block : group) whole += block.height;
        if (whole <= printedArea.height()) makeRoom(whole);
        for (const Block& block : group) {
            makeRoom(block.height);
            pages.back().push_back(block);
            used += block.height;
        }
    }
    return pages;
}

QByteArray Pages::toPdf(const QString& title) const {
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly)) throw std::bad_alloc();
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator("Poolscope");
    std::vector<DrawnText> texts;
    QPainter painter(&writer);
    Canvas canvas(painter, &texts, Typesetting::Unshaped);
    bool first = true;
    for (const Part& part : m_parts) {
        const std::vector<std::vector<Block>> pages = paginated(part);
        for (std::size_t page = 0; page < pages.size(); ++page) {
            if (!std::exchange(first, false)) writer.newPage();
            double y = printedArea.top();
            for (const Block& block : pages[page]) {
                if (block.picture)
                    paintWithin(canvas, {printedArea.left(), y, textWidth, block.height}, block.picture);
                y += block.height;
            }
            const QRectF foot(printedArea.left(), printedArea.bottom() + 14, textWidth, 18);
            canvas.text(foot.adjusted(0, 0, -60, 0), part.footer, {Type::Small, theme().muted});
            canvas.text(foot, QString("%1 / %2").arg(page + 1).arg(pages.size()),
                        {Type::Small, theme().muted, Qt::AlignRight});
        }
    }
    painter.end();
    QByteArray pdf = buffer.data();
    mapRadicalsBack(pdf, texts);
    return pdf;
}

}  // namespace poolscope::ui
