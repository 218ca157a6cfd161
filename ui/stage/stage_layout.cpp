#include "poolscope/ui/stage/stage_layout.h"

#include <cmath>

#include "poolscope/ui/stage/bin_layout.h"
#include "poolscope/ui/stage/caller_layout.h"

namespace poolscope::ui {
namespace {

constexpr double titleHeight = 16;

constexpr double gap = 8;
constexpr double testsHeight = 57;
constexpr double policyWidth = 116;
constexpr int mostSlots = 2500;
constexpr int mostWorkerSeats = 1024;

constexpr auto slotSizes = std::to_array<CellSizes>({
    {Detail::Tile, {27, 17}, chipSize, 5, true},
    {Detail::Dot, {7, 7}, {16, 16}, 3, true},
    {Detail::Dot, {2, 2}, {8, 8}, 1, true},
});
constexpr auto seatSizes = std::to_array<CellSizes>({
    {Detail::Row, {240, 30}, {500, 40}, 7},
    {Detail::Row, {128, 21}, {300, 32}, 4},
    {Detail::Tile, {34, 18}, {60, 28}, 3},
    {Detail::Dot, {7, 7}, {24, 24}, 2, true},
    {Detail::Dot, {3, 3}, {8, 8}, 1, true},
});

/// Returns the room for something that has no limit. It grows in large steps, so that the picture seldom
/// jumps.
int roomFor(std::int64_t count, int least) {
    std::int64_t room = least;
    while (room < count) room *= 4;
    return static_cast<int>(std::min<std::int64_t>(room, unbounded));
}

Grid fitSlots(const QRectF& area, int count) {
    return fitGrid(area, count, std::span(slotSizes).first(count <= mostSlots ? slotSizes.size() : 0));
}

/// Fits a grid to a count that has no limit. While the count is small, spare room gives way to legible chips.
Grid fitGrowing(const QRectF& area, std::int64_t count, int least) {
    for (int room = least; room >= std::max<std::int64_t>(count, 1); --room) {
        if (const Grid grid = fitSlots(area, room); grid.detail == Detail::Tile) return grid;
    }
    return fitSlots(area, roomFor(count, least));
}

void layOutQueue(StageLayout& stage, const Snapshot& snapshot, const QRectF& zone) {
    constexpr double padding = 8;
    const int capacity = snapshot.settings().queue;
    const QRectF inner = zone.adjusted(padding, padding, -padding, -padding);
    Grid& grid = stage.queueSlots;
    grid = capacity == unbounded ? fitGrowing(inner, snapshot.queue.size(), 36)
                                 : fitSlots(inner, std::max(capacity, snapshot.queue.size()));
    grid.fromRight = true;
    stage.queueBox = grid.bounds().adjusted(-padding, -padding, padding, padding);
    stage.queueBox.moveCenter({zone.center().x(), stage.gate.center().y()});
    stage.queueBox.moveTop(std::max(stage.queueBox.top(), zone.top()));
    stage.queueBox.moveBottom(std::min(stage.queueBox.bottom(), zone.bottom()));
    grid.origin = stage.queueBox.topLeft() + QPointF(padding, padding);
    stage.queueCaption = {zone.left(), stage.queueBox.bottom() + 3, zone.width(), titleHeight};
    if (grid.detail != Detail::Bar) stage.queued = snapshot.queue.inOrder();
}

void layOutWorkers(StageLayout& stage, const Snapshot& snapshot) {
    for (const auto& [id, thread] : snapshot.threads) {
        if (thread.kind == Runner::Extra) stage.extras.push_back(&thread);
        if (thread.kind != Runner::Worker) continue;
        if (thread.seat >= std::ssize(stage.workers)) stage.workers.resize(thread.seat + 1);
        WorkerSeat& seat = stage.workers[thread.seat];
        if (thread.writtenOff) {
            seat.writtenOff.push_back(&thread);
        } else {
            seat.worker = &thread;
        }
    }
    int rank = 0;
    for (WorkerSeat& seat : stage.workers)
        seat.extra = seat.worker != nullptr && ++rank > snapshot.settings().core;

    const int max = snapshot.settings().max;
    const auto taken = static_cast<int>(stage.workers.size());
    const int seats = std::max(taken, max <= mostWorkerSeats ? max : std::min(max, roomFor(taken, 16)));
    stage.workers.resize(seats);
    stage.workerGrid = fitGrid(stage.workersArea, seats, seatSizes);
    const bool wide = stage.workerGrid.detail == Detail::Row && stage.workerGrid.cell.width() >= 250;
    if (snapshot.tally.writtenOff > 0 && wide) stage.writtenOffWidth = 104;
}

/// Shares the area among the trays that this run needs. Returns the height that they take.
double layOutTrays(StageLayout& stage, const Snapshot& snapshot, const QRectF& area) {
    // Each tray comes with its count and its least room.
    std::vector<std::tuple<std::optional<Tray>*, int, int>> wanted;
    if (hasPolicy(snapshot.policies(), Handling::Defers) || !snapshot.deferred.empty()) {
        wanted.emplace_back(&stage.deferred, std::ssize(snapshot.deferred), 14);
    }
    if (hasPolicy(snapshot.policies(), Handling::RunsOnNewThread) || !stage.extras.empty()) {
        wanted.emplace_back(&stage.extraThreads, std::ssize(stage.extras), 6);
    }
    if (const ResourceSetup* resource = snapshot.resource()) {
        auto shown = static_cast<int>(snapshot.connections.size());
        while (shown > 0 && snapshot.connections[shown - 1].holder == 0) --shown;
        wanted.emplace_back(
            &stage.connections,
            std::max(resource->settings.size != unbounded ? resource->settings.size : 1, shown), 0);
    }
    if (wanted.empty()) return 0;
    const double width = (area.width() + gap) / static_cast<double>(wanted.size()) - gap;
    QRectF box(area.topLeft(), QSizeF(width, area.height()));
    for (const auto& [tray, count, least] : wanted) {
        const QRectF inner = box.adjusted(8, 5, -8, -4);
        const QRectF cells = inner.adjusted(0, titleHeight + 3, 0, -titleHeight - 2);
        *tray = Tray{box,
                     {inner.topLeft(), QSizeF(inner.width(), titleHeight)},
                     least > 0 ? fitGrowing(cells, count, least) : fitSlots(cells, count),
                     {inner.left(), inner.bottom() - titleHeight, inner.width(), titleHeight}};
        box.translate(width + gap, 0);
    }
    return area.height();
}

void layOutPolicies(StageLayout& stage, const Snapshot& snapshot, double bottom) {
    const double top = stage.tests.bottom() + 4;
    const double count = std::min(static_cast<double>(snapshot.policies().size()),
                                  std::clamp(std::floor((bottom - top + 6) / 26), 2.0, 4.0));
    const double height = std::min(36.0, (bottom - top + 6) / count - 6);
    const double total = count * (height + 6) - 6;
    QRectF pill(stage.gate.center().x() - policyWidth / 2, top + (bottom - top - total) * 0.4, policyWidth,
                height);
    while (static_cast<double>(stage.policies.size()) < count) {
        stage.policies.push_back(pill);
        pill.translate(0, height + 6);
    }
}

}  // namespace

StageLayout layOutStage(const Snapshot& snapshot, QSizeF size) {
    StageLayout stage;
    const auto ease = [](double actual, double least, double roomy) {
        return std::clamp((actual - least) / (roomy - least), 0.0, 1.0);
    };
    const double wide = ease(size.width(), leastStageSize.width(), roomyStageSize.width());
    const double tall = ease(size.height(), leastStageSize.height(), roomyStageSize.height());
    const double top = titleHeight + gap;
    const double binHeight = std::lerp(50, 56, tall);
    const double binsTop = size.height() - binHeight;
    const double bottom = binsTop - std::lerp(22, 26, tall);
    const double workersWidth = std::min(size.width() * std::lerp(0.3, 0.33, wide), 440.0);
    const double margin = std::lerp(14, 20, wide);
    stage.callersArea = {0, top, std::clamp(size.width() * 0.15, std::lerp(120, 132, wide), 180.0),
                         bottom - top + 10};
    stage.workersArea = {size.width() - workersWidth, top, workersWidth, bottom - top + 6};
    stage.directY = top + std::lerp(13, 19, tall);
    stage.corridorY = binsTop - std::lerp(14, 17, tall);
    stage.alleyX = stage.workersArea.left() - margin;
    stage.gate = centredOn({stage.callersArea.right() + margin + 6 + policyWidth / 2,
                            stage.directY + 12 + (bottom - top) * std::lerp(0.13, 0.18, tall)},
                           {78, std::lerp(34, 44, tall)});
    stage.tests = centredOn({stage.gate.center().x(), stage.gate.bottom() + 5 + testsHeight / 2},
                            {policyWidth + 2 * margin - 4, testsHeight});
    const QRectF middle(QPointF(stage.tests.right() + 4, stage.directY + 13),
                        QPointF(stage.alleyX - margin, bottom));

    const auto titleOver = [](const QRectF& area) {
        return QRectF(area.left(), 0, area.width(), titleHeight);
    };
    stage.callersTitle = titleOver(stage.callersArea);
    stage.queueTitle = titleOver(middle);
    stage.workersTitle = titleOver(stage.workersArea);

    stage.callers = layOutCallers(snapshot, stage.callersArea);
    layOutWorkers(stage, snapshot);
    layOutPolicies(stage, snapshot, bottom);
    const double trayHeight = std::clamp(middle.height() * 0.4, std::lerp(76, 88, tall), 140.0);
    const double trays = layOutTrays(stage, snapshot, middle.adjusted(0, middle.height() - trayHeight, 0, 0));
    layOutQueue(stage, snapshot, middle.adjusted(0, 0, 0, -trays - titleHeight - 7));
    stage.queueTitle.setLeft(std::max(middle.left(), std::min(stage.queueBox.left(), middle.right() - 280)));
    stage.bins = layOutBins(snapshot, {0, binsTop, stage.alleyX, binHeight},
                            {stage.workersArea.left(), binsTop, workersWidth, binHeight});
    return stage;
}

QRectF StageLayout::callerChip(GroupId group, int number) const {
    for (const CallerSection& section : callers) {
        if (!std::ranges::binary_search(section.groups, group)) continue;
        const auto seat = std::ranges::lower_bound(
            section.seats, std::pair(group, number), {},
            [](const CallerSeat& each) { return std::pair(each.group, each.number); });
        return chipInCaller(section.grid.at(static_cast<int>(seat - section.seats.begin())),
                            section.grid.detail);
    }
    return centredOn({callersArea.center().x(), gate.center().y()}, chipSize);
}

QRectF StageLayout::workerCell(int seat) const {
    return workerGrid.at(seat).adjusted(0, 0, -writtenOffWidth, 0);
}

QRectF StageLayout::binOf(Fate fate) const {
    const auto bin = std::ranges::find(bins, fate, &Bin::fate);
    return bin != bins.end() ? bin->box : bins.front().box;
}

QRectF StageLayout::chipInBin(Fate fate, TaskId task) const {
    for (const Bin& bin : bins) {
        for (const auto& [each, chip] : bin.latest) {
            if (each == task) return chip;
        }
    }
    // The chip lies on the bin's rim, clear of the count.
    return {binOf(fate).topRight() + QPointF(-44, -12), QSizeF(36, 22)};
}

QRectF chipInCaller(const QRectF& cell, Detail detail) {
    if (detail == Detail::Card) return {cell.right() - 42, cell.top() + 5, 36, 19};
    if (detail == Detail::Row) return centredOn({cell.right() - 19, cell.center().y()}, {32, 16});
    return centredOn(cell.center(), cell.size().boundedTo(chipSize));
}

QRectF chipInWorker(const QRectF& cell, Detail detail) {
    if (detail != Detail::Row) return centredOn(cell.center(), cell.size().boundedTo(chipSize));
    const double height = std::min(chipSize.height(), cell.height() - 5);
    const double width = height >= 22 ? chipSize.width() : 33;
    return {cell.left() + 40, cell.center().y() - height / 2, width, height};
}

}  // namespace poolscope::ui
