#include "poolscope/ui/export/surfaces.h"

#include <QBuffer>
#include <QFile>
#include <QPdfWriter>
#include <QRawFont>
#include <QSvgGenerator>
#include <QXmlStreamWriter>

#include "poolscope/files/trace_files.h"
#include "poolscope/picture/png_text.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

constexpr int pixelsPerInch = 96;

std::vector<DrawnText> paintOn(QPaintDevice& device, Film& film, double scale, Typesetting typesetting) {
    std::vector<DrawnText> texts;
    QPainter painter(&device);
    painter.scale(scale, scale);
    Canvas canvas(painter, &texts, typesetting);
    film.paint(canvas);
    return texts;
}

/// Writes the SVG's texts, since Qt would cut a text wherever its script changes. Each states its length, so
/// that it overlaps nothing if the reader has another font.
QByteArray textElements(const std::vector<DrawnText>& texts) {
    QByteArray elements;
    QXmlStreamWriter xml(&elements);
    xml.writeStartElement("g");
    xml.writeAttribute("font-family",
                       "Inter, 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif");
    xml.writeAttribute("style", "white-space: pre");
    for (const DrawnText& text : texts) {
        const QFont& font = fontOf(text.lettering.type);
        xml.writeCharacters("\n");
        xml.writeStartElement("text");
        const std::initializer_list<std::pair<const char*, double>> numbers{
            {"x", text.bounds.left()},
            {"y", text.bounds.bottom()},
            {"textLength", text.bounds.width()},
            {"font-size", font.pixelSize() * text.scale},
            {"font-weight", font.weight()}};
        for (const auto& [name, value] : numbers) xml.writeAttribute(name, QString::number(value));
        xml.writeAttribute("lengthAdjust", "spacingAndGlyphs");
        xml.writeAttribute("xml:space", "preserve");
        xml.writeAttribute("fill", text.lettering.colour.name());
        xml.writeCharacters(text.text);
        xml.writeEndElement();
    }
    xml.writeEndElement();
    return elements;
}

}  // namespace

/// Some Chinese letters share their glyph with a radical, which Qt then names as the letter to copy.
void mapRadicalsBack(QByteArray& pdf, const std::vector<DrawnText>& texts) {
    const QRawFont font = QRawFont::fromFont(QFont("Noto Sans CJK SC"), QFontDatabase::SimplifiedChinese);
    const auto glyphOf = [&font](QChar letter) { return font.glyphIndexesForString(letter).value(0); };
    const auto hexOf = [](QChar letter) {
        return '<' + QByteArray::number(letter.unicode(), 16).toUpper() + '>';
    };
    QHash<quint32, QChar> drawn;
    for (const DrawnText& text : texts) {
        for (const QChar letter : text.text) {
            if (letter.script() == QChar::Script_Han) drawn[glyphOf(letter)] = letter;
        }
    }
    drawn.remove(0);
    for (qsizetype start = 0; (start = pdf.indexOf("beginbfrange", start + 1)) >= 0;) {
        QByteArray map = pdf.mid(start, pdf.indexOf("endbfrange", start) - start);
        for (char16_t radical = 0x2E80; radical <= 0x2FDF; ++radical) {
            if (drawn.contains(glyphOf(radical))) map.replace(hexOf(radical), hexOf(drawn[glyphOf(radical)]));
        }
        pdf.replace(start, map.size(), map);
    }
}

QImage imageOf(Film& film, const ExportOrder& order) {
    QImage image((QSizeF(order.size) * order.scale).toSize(), QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(theme().page);
    paintOn(image, film, order.scale, Typesetting::Shaped);
    return image;
}

std::string scenarioToRerun(const ExportOrder& order) {
    Scenario scenario = order.view == View::Sweep ? order.sweep.scenario : order.scenario;
    if (order.title != defaultTitle(scenario)) scenario.name = order.title.toStdString();
    if (order.view != View::Sweep) scenario.moment = order.at;
    const std::string caveat = order.onRealThreads ? "# " + caveatOn(order).toStdString() + '\n' : "";
    return caveat + writeScenario(withPortableTraces(scenario));
}

QByteArray pngOf(const QImage& image, const ExportOrder& order) {
    QImage sharp = image;
    sharp.setDotsPerMeterX(qRound(pixelsPerInch * order.scale / 0.0254));
    sharp.setDotsPerMeterY(sharp.dotsPerMeterX());
    QBuffer buffer;
    if (!sharp.save(&buffer, "png")) throw std::bad_alloc();
    return QByteArray::fromStdString(withScenario(buffer.data().toStdString(), scenarioToRerun(order)));
}

QByteArray svgOf(Film& film, const ExportOrder& order) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pixelsPerInch);
    generator.setSize((QSizeF(order.size) * order.scale).toSize());
    generator.setViewBox(QRect({}, order.size));
    // The real title goes in afterwards, since only some versions of Qt escape it.
    generator.setTitle("title");
    generator.setDescription("Poolscope");
    const std::vector<DrawnText> texts = paintOn(generator, film, 1, Typesetting::OnlyLogged);
    QByteArray svg = buffer.data();
    svg.replace("<title>title<", "<title>" + order.title.toHtmlEscaped().toUtf8() + '<');
    return svg.insert(svg.lastIndexOf("</svg>"), textElements(texts) + '\n');
}

QByteArray pdfOf(Film& film, const ExportOrder& order) {
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly)) throw std::bad_alloc();
    QPdfWriter writer(&buffer);
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(QPageSize(QSizeF(order.size) * order.scale * 72 / pixelsPerInch, QPageSize::Point, {},
                                 QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(order.title);
    writer.setCreator("Poolscope");
    const std::vector<DrawnText> texts = paintOn(writer, film, order.scale, Typesetting::Unshaped);
    QByteArray pdf = buffer.data();
    mapRadicalsBack(pdf, texts);
    return pdf;
}

}  // namespace poolscope::ui
