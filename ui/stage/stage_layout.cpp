#include "poolscope/ui/stage/stage_layout.h"

#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/caller_layout.h"

namespace poolscope::ui {
namespace {

constexpr double titleHeight = 16;
constexpr double binHeight = 56;
constexpr double gap = 8;
constexpr QSizeF gateSize(78, 44);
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

/// Room for something that has no limit. It grows in large steps, so that the picture seldom jumps.
int roomFor(std::int64_t count, int least) {
    std::int64_t room = least;
    while (room < count) room *= 4;
    return static_cast<int>(std::min<std::int64_t>(room, unbounded));
}

Grid fitSlots(const QRectF& area, int count) {
    return fitGrid(area, count, std::span(slotSizes).first(count <= mostSlots ? slotSizes.size() : 0));
}

void layOutQueue(StageLayout& stage, const Snapshot& snapshot, const QRectF& zone) {
    constexpr double padding = 8;
    const int capacity = snapshot.setup.pool.queue;
    const int count = capacity == unbounded ? roomFor(snapshot.queue.size(), 36)
                                            : std::max(capacity, snapshot.queue.size());
    Grid& grid = stage.queueSlots;
    grid = fitSlots(zone.adjusted(padding, padding, -padding, -padding), count);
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
        seat.extra = seat.worker != nullptr && ++rank > snapshot.setup.pool.core;

    const int max = snapshot.setup.pool.max;
    const auto taken = static_cast<int>(stage.workers.size());
    const int seats = std::max(taken, max <= mostWorkerSeats ? max : std::min(max, roomFor(taken, 16)));
    stage.workers.resize(seats);
    stage.workerGrid = fitGrid(stage.workersArea, seats, seatSizes);
    const bool wide = stage.workerGrid.detail == Detail::Row && stage.workerGrid.cell.width() >= 250;
    if (snapshot.tally.writtenOff > 0 && wide) stage.writtenOffWidth = 104;
}

/// Shares the area among the trays that this run needs. Returns the height that they take.
double layOutTrays(StageLayout& stage, const Snapshot& snapshot, const QRectF& area) {
    std::vector<std::pair<std::optional<Tray>*, int>> wanted;
    if (hasPolicy(snapshot.setup, Handling::Defers) || !snapshot.deferred.empty()) {
        wanted.emplace_back(&stage.deferred, roomFor(std::ssize(snapshot.deferred), 14));
    }
    if (hasPolicy(snapshot.setup, Handling::RunsOnNewThread) || !stage.extras.empty()) {
        wanted.emplace_back(&stage.extraThreads, roomFor(std::ssize(stage.extras), 6));
    }
    if (snapshot.setup.connections) {
        auto shown = static_cast<int>(snapshot.connections.size());
        while (shown > 0 && snapshot.connections[shown - 1].holder == 0) --shown;
        wanted.emplace_back(&stage.connections, std::max(snapshot.setup.connections->size, shown));
    }
    if (wanted.empty()) return 0;
    const double width = (area.width() + gap) / static_cast<double>(wanted.size()) - gap;
    QRectF box(area.topLeft(), QSizeF(width, area.height()));
    for (const auto& [tray, count] : wanted) {
        const QRectF inner = box.adjusted(8, 5, -8, -4);
        *tray = Tray{box,
                     {inner.topLeft(), QSizeF(inner.width(), titleHeight)},
                     fitSlots(inner.adjusted(0, titleHeight + 3, 0, -titleHeight - 2), count),
                     {inner.left(), inner.bottom() - titleHeight, inner.width(), titleHeight}};
        box.translate(width + gap, 0);
    }
    return area.height();
}

void layOutPolicies(StageLayout& stage, const Snapshot& snapshot, double bottom) {
    const double top = stage.gate.bottom() + 34;
    const auto count = static_cast<double>(std::min<std::size_t>(snapshot.setup.policies.size(), 4));
    const double height = std::min(36.0, (bottom - top + 6) / count - 6);
    const double total = count * (height + 6) - 6;
    QRectF pill(stage.gate.center().x() - policyWidth / 2, top + (bottom - top - total) * 0.6, policyWidth,
                height);
    while (static_cast<double>(stage.policies.size()) < count) {
        stage.policies.push_back(pill);
        pill.translate(0, height + 6);
    }
}

/// The rarer fates get a bin only once a task has met them.
void layOutBins(StageLayout& stage, const Snapshot& snapshot, const QRectF& row, std::vector<Fate> fates,
                std::initializer_list<Fate> rare) {
    for (const Fate fate : rare) {
        if (snapshot.tally.total(fate) > 0) fates.push_back(fate);
    }
    const auto need = [](Fate fate) { return widthOf(titleOf(fate), Type::SmallStrong) + 32; };
    double spare = row.width() + gap;
    for (const Fate fate : fates) spare -= need(fate) + gap;
    double left = row.left();
    for (const Fate fate : fates) {
        const double width = need(fate) + spare / static_cast<double>(fates.size());
        stage.bins.push_back({fate, {left, row.top(), width, row.height()}});
        left += width + gap;
    }
}

}  // namespace

StageLayout layOutStage(const Snapshot& snapshot, QSizeF size) {
    StageLayout stage;
    const double top = titleHeight + gap;
    const double binsTop = size.height() - binHeight;
    const double bottom = binsTop - 26;
    const double workersWidth = std::clamp(size.width() * 0.33, 262.0, 440.0);
    stage.callersArea = {0, top, std::clamp(size.width() * 0.15, 132.0, 180.0), bottom - top + 10};
    stage.workersArea = {size.width() - workersWidth, top, workersWidth, bottom - top + 6};
    stage.directY = top + 19;
    stage.corridorY = binsTop - 17;
    stage.alleyX = stage.workersArea.left() - 20;
    stage.gate = centredOn(
        {stage.callersArea.right() + 28 + policyWidth / 2, stage.directY + 12 + (bottom - top) * 0.2},
        gateSize);
    const QRectF middle(QPointF(stage.gate.center().x() + policyWidth / 2 + 22, stage.directY + 13),
                        QPointF(stage.alleyX - 20, bottom));

    const auto titleOver = [](const QRectF& area) {
        return QRectF(area.left(), 0, area.width(), titleHeight);
    };
    stage.callersTitle = titleOver(stage.callersArea);
    stage.queueTitle = titleOver(middle);
    stage.workersTitle = titleOver(stage.workersArea);

    stage.callers = layOutCallers(snapshot, stage.callersArea);
    layOutWorkers(stage, snapshot);
    layOutPolicies(stage, snapshot, bottom);
    const double trayHeight = std::clamp(middle.height() * 0.4, 88.0, 140.0);
    const double trays = layOutTrays(stage, snapshot, middle.adjusted(0, middle.height() - trayHeight, 0, 0));
    layOutQueue(stage, snapshot, middle.adjusted(0, 0, 0, -trays - titleHeight - 7));
    stage.queueTitle.setLeft(std::max(middle.left(), std::min(stage.queueBox.left(), middle.right() - 280)));
    layOutBins(stage, snapshot, {0, binsTop, stage.alleyX, binHeight},
               {Fate::Rejected, Fate::Discarded, Fate::Evicted, Fate::Compensated},
               {Fate::Cancelled, Fate::Drained});
    layOutBins(stage, snapshot, {stage.workersArea.left(), binsTop, workersWidth, binHeight},
               {Fate::Completed}, {Fate::Failed, Fate::Interrupted});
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
    return bin != bins.end() ? bin->box : bins.back().box;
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

QRectF chipInBin(const QRectF& bin) {
    return {bin.right() - 44, bin.bottom() - 30, 36, 22};
}

}  // namespace poolscope::ui
