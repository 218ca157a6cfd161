#pragma once

#include "poolscope/analysis/snapshot.h"
#include "poolscope/ui/stage/grid.h"

namespace poolscope::ui {

/// One caller. It has no thread until it is needed, or once it is done.
struct CallerSeat {
    GroupId group = 0;
    int number = 0;
    const ThreadState* thread = nullptr;
};

/// Callers that are shown together, above their backlog.
struct CallerSection {
    std::vector<GroupId> groups;
    std::vector<CallerSeat> seats;  // empty where the grid is a bar
    int callers = 0;
    int held = 0;
    std::int64_t backlog = 0;
    QRectF title;  // empty where each caller shows its own name
    Grid grid;
    QRectF pile;
};

struct WorkerSeat {
    const ThreadState* worker = nullptr;
    bool extra = false;  // beyond core. Java's workers have no such rank: these are just the last ones
    std::vector<const ThreadState*> writtenOff;
};

/// A small panel under the queue.
struct Tray {
    QRectF box;
    QRectF title;
    Grid grid;
    QRectF caption;
};

struct Bin {
    Fate fate = Fate::Completed;
    QRectF box;
    std::vector<std::pair<TaskId, QRectF>> latest;  // that fell into it, the newest first
};

/// Where everything on the stage goes. It points into its snapshot, which must outlive it unchanged.
struct StageLayout {
    QRectF callersTitle;
    QRectF callersArea;
    std::vector<CallerSection> callers;

    QRectF gate;
    QRectF tests;                  // of admission, while a task is at the gate
    std::vector<QRectF> policies;  // as many of the chain as fit

    QRectF queueTitle;
    QRectF queueBox;
    QRectF queueCaption;
    Grid queueSlots;                 // the head is the first
    std::vector<QueuedTask> queued;  // from the head; empty where the slots are a bar

    QRectF workersTitle;
    QRectF workersArea;
    Grid workerGrid;
    std::vector<WorkerSeat> workers;
    double writtenOffWidth = 0;  // of each row, kept for the workers that it replaced

    std::optional<Tray> deferred;
    std::optional<Tray> extraThreads;
    std::vector<const ThreadState*> extras;
    std::optional<Tray> connections;

    std::vector<Bin> bins;

    // The lanes that tasks travel along.
    double directY = 0;
    double corridorY = 0;
    double alleyX = 0;

    QRectF callerChip(GroupId group, int number) const;
    QRectF workerCell(int seat) const;
    QRectF binOf(Fate fate) const;
    QRectF chipInBin(Fate fate, TaskId task) const;
};

/// Below this size its text would have to shrink.
inline constexpr QSizeF leastStageSize(660, 280);
inline constexpr QSizeF roomyStageSize(830, 340);

StageLayout layOutStage(const Snapshot& snapshot, QSizeF size);

/// Where a task's chip lies in a cell.
QRectF chipInCaller(const QRectF& cell, Detail detail);
QRectF chipInWorker(const QRectF& cell, Detail detail);

inline constexpr QSizeF chipSize(40, 26);

}  // namespace poolscope::ui
