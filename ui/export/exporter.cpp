#include "poolscope/ui/export/exporter.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QSaveFile>

#include "poolscope/files/trace_files.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/report/task_files.h"
#include "poolscope/runtime/scope_exit.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/replacing.h"
#include "poolscope/ui/export/gif.h"
#include "poolscope/ui/export/review.h"
#include "poolscope/ui/export/surfaces.h"
#include "poolscope/ui/look/application.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

ExportOrder withAllSoFar(ExportOrder order) {
    Scenario whole = scenarioOf(*openRecording(recordingIn(order.scenario)->path));
    whole.pins = order.scenario.pins;
    order.scenario = whole;
    if (order.proposal) order.proposal->before = order.proposal->proposed = whole;
    return order;
}

/// A review page ends with the scenario that repeats its run.
bool isReviewPage(const std::string& path) {
    constexpr qint64 longestPage = qint64{256} << 20;
    const std::string page =
        openingOf(path, std::min(QFileInfo(QFile::decodeName(path.c_str())).size(), longestPage));
    return page.find("</p>\n<pre>format = ") != std::string::npos &&
           page.ends_with("</pre>\n</section>\n</body>\n</html>\n");
}

/// Load tests are JSON and CSV too, and people write their own pages. So of those formats only Poolscope's
/// own files count.
bool isOfFormat(const std::string& path, Format format) {
    constexpr std::size_t pastAnyPreamble = 1024;
    const QByteArray opening = QByteArray::fromStdString(openingOf(path, pastAnyPreamble));
    switch (format) {
        case Format::Png: return opening.startsWith("\x89PNG");
        case Format::Svg: return opening.contains("<svg") && !opening.toLower().contains("<html");
        case Format::Pdf: return opening.startsWith("%PDF");
        case Format::Gif: return opening.startsWith("GIF8");
        case Format::Html: return opening.startsWith("<!DOCTYPE html>\n<html lang=") && isReviewPage(path);
        case Format::Json: return opening.startsWith(traceEventsOpening);
        case Format::Csv: return opening.contains(taskCsvHeader);
    }
    return false;
}

QByteArray contentsOf(const ExportOrder& order, const Progress& progress) {
    if (order.format == Format::Html) return reviewOf(order, progress);
    const std::unique_ptr<Film> film = makeFilm(order);
    if (order.format == Format::Gif) return gifOf(*film, order, progress);
    film->windTo(order.at, progress);
    if (order.format == Format::Png) return pngOf(imageOf(*film, order), order);
    return order.format == Format::Svg ? svgOf(*film, order) : pdfOf(*film, order);
}

}  // namespace

void requireExportable(const std::string& path, const ExportOrder& order) {
    std::vector<std::string> inputs = traceFilesOf(order.scenario);
    inputs.push_back(order.openedFrom);
    requireReplaceable(path, isOfFormat(path, order.format), inputs);
}

void exportTo(const QString& path, const ExportOrder& given, const Progress& progress) {
    requireExportable(QFile::encodeName(path).toStdString(), given);
    const ExportOrder order = given.isLive ? withAllSoFar(given) : given;
    requirePossible(order);
    const Look own = Look::inUse();
    QSaveFile file(path);
    const auto require = [&](bool done) {
        if (done) return;
        own.use();
        throw std::runtime_error(
            Words::tr("%1 could not be saved: %2").arg(path, file.errorString()).toStdString());
    };
    const auto write = [&](std::string_view bytes) {
        require(file.write(QByteArrayView(bytes).data(), std::ssize(bytes)) == std::ssize(bytes));
    };
    require(file.open(QIODevice::WriteOnly));
    const ScopeExit restore([own] { own.use(); });
    order.look.use();
    if (order.format == Format::Json || order.format == Format::Csv) {
        Scenario scenario = order.scenario;
        scenario.duration = order.at;
        if (order.title != defaultTitle(scenario)) scenario.name = order.title.toStdString();
        // Excel needs a byte order mark for Chinese, while a script that reads what `render` wrote does not
        // expect it.
        if (order.format == Format::Csv && order.still) write("\uFEFF");
        (order.format == Format::Json ? writeTraceEvents : writeTaskCsv)(scenario, {write, progress});
    } else {
        const QByteArray contents = contentsOf(order, progress);
        write({contents.data(), static_cast<std::size_t>(contents.size())});
    }
    progress(1);                             // This is the last chance to stop.
    require(file.flush() && file.commit());  // `commit` alone would overlook a full disk.
}

QImage pictureOf(const ExportOrder& order, const Progress& progress) {
    const ScopeExit restore([own = Look::inUse()] { own.use(); });
    order.look.use();
    const std::unique_ptr<Film> film = makeFilm(order);
    film->windTo(order.at, progress);
    return imageOf(*film, order);
}

void withoutDisplay(const std::function<void()>& draw) {
    keepPreferencesInMemory();
    // Qt warns of what a window with no screen cannot do.
    QLoggingCategory::setFilterRules("default.warning=false");
    for (const char* name :
         {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(name);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application("poolscope");
    installTranslations();
    draw();
}

void exportWithoutDisplay(const std::string& path, ExportOrder order, const Progress& progress) {
    withoutDisplay([&] {
        order.look.use();
        order.title =
            order.title.isEmpty() ? defaultTitle(order.scenario) : oneLine(order.title.toStdString(), 300);
        Look{}.use();  // Messages on a terminal are in English.
        exportTo(QFile::decodeName(path.c_str()), order, progress);
    });
}

}  // namespace poolscope::ui
