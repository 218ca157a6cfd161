#include "poolscope/ui/stage/stage_painter.h"

#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/routes.h"
#include "poolscope/ui/stage/thread_status.h"

namespace poolscope::ui {
namespace {

void paintWires(const Scene& scene) {
    const auto& [canvas, snapshot, stage, motion] = scene;
    const Outline wire{theme().wire, Qt::SolidLine, 1.5};
    const QPointF gate = stage.gate.center();
    const double lane = stage.callersArea.right() + 14;
    for (const CallerSection& section : stage.callers) {
        const QRectF cells = section.grid.bounds();
        const double y = std::clamp(gate.y(), cells.top() + std::min(cells.height() / 2, 22.0),
                                    cells.bottom() - std::min(cells.height() / 2, 22.0));
        canvas.wire(roundedPath({{stage.callersArea.right(), y}, {lane, y}, {lane, gate.y()}, gate}, 7),
                    wire);
    }
    const QRectF seats = stage.workerGrid.bounds();
    const double inset = std::min(seats.height() / 2, 20.0);
    const double entry = std::clamp(gate.y(), seats.top() + inset, seats.bottom() - inset);
    canvas.wire(
        roundedPath({gate, {stage.alleyX, gate.y()}, {stage.alleyX, entry}, {seats.left(), entry}}, 7), wire);
    canvas.wire(roundedPath({gate, {gate.x(), stage.directY}, {seats.left(), stage.directY}}),
                {theme().wire, Qt::DashLine, 1.2});
    canvas.text(QRectF(QPointF(gate.x(), stage.directY - 17), QPointF(seats.left(), stage.directY - 2)),
                Words::tr("a new worker takes the task directly"),
                {Type::Small, theme().muted, Qt::AlignHCenter});
    const QRectF completed = stage.binOf(Fate::Completed);
    canvas.wire(
        roundedPath({{completed.center().x(), seats.bottom()}, {completed.center().x(), completed.top()}}),
        {theme().border, Qt::SolidLine, 1.5});
}

void paintPolicyWires(const Scene& scene) {
    const auto& [canvas, snapshot, stage, motion] = scene;
    const PolicySpecs& chain = snapshot.setup.policies;
    canvas.wire(roundedPath({stage.gate.center(), stage.policies.back().center()}),
                {colourOf(chain.front().kind), Qt::SolidLine, 2});
    if (canPassOn(chain.back(), snapshot.setup.pool)) {
        canvas.wire(wireFromPolicy(stage, stage.policies.back(), PolicyKind::Abort),
                    {theme().wire, Qt::DashLine, 1.2}, true);
    }
    for (std::size_t index = 0; index < stage.policies.size(); ++index) {
        const PolicyKind kind = chain[index].kind;
        if (kind == PolicyKind::DiscardOldest && snapshot.setup.pool.queue == 0) continue;
        canvas.wire(wireFromPolicy(stage, stage.policies[index], kind), {colourOf(kind), Qt::SolidLine, 2},
                    true);
    }
}

void paintGateAndPolicies(const Scene& scene) {
    const auto& [canvas, snapshot, stage, motion] = scene;
    const bool open = snapshot.tally.state == PoolState::Running;
    canvas.box(stage.gate, stage.gate.height() / 2, open ? theme().ink : theme().alarm);
    canvas.text(stage.gate, open ? "execute" : Words::tr("shut down"),
                {Type::Strong, theme().card, Qt::AlignHCenter});

    const PolicySpecs& chain = snapshot.setup.policies;
    for (std::size_t index = 0; index < stage.policies.size(); ++index) {
        const QRectF& pill = stage.policies[index];
        const QColor colour = colourOf(chain[index].kind);
        const bool standsForRest = index + 1 == stage.policies.size() && chain.size() > stage.policies.size();
        canvas.box(pill, pill.height() / 2, theme().tint(colour), {colour});
        canvas.text(
            pill.adjusted(6, 0, -6, 0),
            standsForRest ? Words::tr("%1 more").arg(chain.size() - index) : shortTitleOf(chain[index].kind),
            {Type::Strong, theme().ink, Qt::AlignHCenter});
    }
}

void paintBin(const Scene& scene, const Bin& bin) {
    Canvas& canvas = scene.canvas;
    const QColor colour = theme().of(bin.fate);
    const std::int64_t count = scene.snapshot.tally.total(bin.fate);
    const auto found = scene.motion.landings.find(bin.fate);
    const Landing landing = found != scene.motion.landings.end() ? found->second : Landing{};
    const QColor ground = count > 0 ? theme().tint(colour, 0.11 + 0.1 * landing.glow) : theme().well;
    canvas.box(bin.box, 8, ground);
    canvas.symbol(bin.box.topLeft() + QPointF(16, 16), bin.fate, theme().legible(colour));
    canvas.text({bin.box.left() + 27, bin.box.top() + 8, bin.box.width() - 29, 16},
                {titleOf(bin.fate), QString()}, {Type::SmallStrong, theme().legible(colour)});
    const QRectF figure(bin.box.left() + 11, bin.box.top() + 27, bin.box.width() - 16, 22);
    const double width = canvas.text(figure, {countText(count), numberText(static_cast<double>(count))},
                                     {Type::Count, count > 0 ? theme().ink : theme().faint});
    const QRectF chip = chipInBin(bin.box);
    if (landing.glow > 0 && bin.fate != Fate::Discarded && figure.left() + width + 4 < chip.left()) {
        canvas.painter().setOpacity(std::min(landing.glow * 2, 1.0));
        canvas.chip(chip, landing.task, colour);
        canvas.painter().setOpacity(1);
    }
}

void paintSprites(const Scene& scene) {
    QPainter& painter = scene.canvas.painter();
    Canvas overlay(painter);  // what moves may well pass over text
    for (auto sprite = scene.motion.sprites.rbegin(); sprite != scene.motion.sprites.rend(); ++sprite) {
        const auto& [task, state] = *sprite;
        const Pose pose = poseOf(task, state, scene.stage, scene.snapshot);
        const QRectF rect = pose.rect.translated(-pose.rect.center());
        painter.save();
        painter.setOpacity(pose.opacity);
        painter.translate(pose.rect.center());
        painter.rotate(pose.degrees);
        overlay.box(rect.adjusted(-1.5, -1.5, 1.5, 1.5), std::min(7.0, rect.height() / 3), theme().card);
        overlay.chip(rect, task, state.leg.colour);
        painter.restore();
    }
}

}  // namespace

void Scene::chip(const QRectF& rect, TaskId task, const QColor& colour, bool struckOut) const {
    if (motion.carries(task)) {
        paintDot(canvas, rect, theme().tint(colour, 0.4));
    } else {
        canvas.chip(rect, task, colour, struckOut);
    }
}

void paintStage(const Scene& scene) {
    paintWires(scene);
    paintPolicyWires(scene);
    paintCallers(scene);
    paintQueue(scene);
    paintWorkers(scene);
    paintTrays(scene);
    for (const Bin& bin : scene.stage.bins) paintBin(scene, bin);
    paintSprites(scene);
    paintGateAndPolicies(scene);  // tasks pass under these, so that their names stay legible
}

double stageScale(QSizeF size) {
    const double fit =
        std::min(size.width() / leastStageSize.width(), size.height() / leastStageSize.height());
    return fit < 1 ? fit : std::max(1.0, fit / 1.04);
}

void paintFittedStage(Canvas& canvas, const Snapshot& snapshot, const Motion& motion, QSizeF size) {
    const double scale = stageScale(size);
    canvas.painter().save();
    canvas.painter().scale(scale, scale);
    paintStage({canvas, snapshot, layOutStage(snapshot, size / scale), motion});
    canvas.painter().restore();
}

void paintTitle(Canvas& canvas, const QRectF& rect, const QString& name, const QStringList& figures,
                const QColor& colour) {
    const double width = canvas.text(rect, name, {Type::Heading, theme().muted});
    canvas.text(rect.adjusted(width + 7, 0, 0, 0), figures, {Type::Heading, colour});
}

void paintBar(Canvas& canvas, const QRectF& rect, double share, const QColor& colour, const QString& text) {
    canvas.box(rect, 6, theme().border);
    if (share > 0) {
        const double width = std::max(rect.width() * std::min(share, 1.0), 4.0);
        canvas.box({rect.topLeft(), QSizeF(width, rect.height())}, 6, theme().tint(colour, 0.6));
    }
    canvas.text(rect, text, {Type::Strong, theme().ink, Qt::AlignHCenter});
}

void paintDot(Canvas& canvas, const QRectF& rect, const QColor& colour) {
    if (rect.height() < 9) {
        canvas.painter().fillRect(rect, colour);
    } else {
        canvas.box(rect, std::min(rect.height() / 4, 6.0), colour);
    }
}

}  // namespace poolscope::ui
