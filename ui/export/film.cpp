#include "poolscope/ui/export/film.h"

#include "poolscope/ui/export/footage.h"
#include "poolscope/ui/export/slide.h"
#include "poolscope/ui/export/views.h"

namespace poolscope::ui {
namespace {

class RunFilm final : public Film {
public:
    explicit RunFilm(const ExportOrder& order) : m_order(order), m_footage(order) {}

    void skipTo(Instant target) override {
        m_footage.advanceTo(m_now = target);
        animator() = {};
    }

    void playFor(Span elapsed) override {
        m_footage.advanceTo(m_now += elapsed);
        animator().advance(toSeconds(elapsed), 1, m_footage.replay().staged());
    }

    void paint(Canvas& canvas) override { paintRun(canvas, m_order, m_footage.still(), animator().motion()); }

private:
    Animator& animator() { return m_footage.replay().animator; }

    const ExportOrder& m_order;
    Footage m_footage;
    Instant m_now{};
};

class SideBySideFilm final : public Film {
public:
    explicit SideBySideFilm(const ExportOrder& order) : m_order(order) { m_lineup.open(order.contenders); }

    void skipTo(Instant target) override {
        m_lineup.advanceTo(target);
        for (const auto& lane : m_lineup.lanes()) lane->animator = {};
    }

    void playFor(Span elapsed) override {
        m_lineup.advanceTo(m_lineup.now() + elapsed);
        for (const auto& lane : m_lineup.lanes())
            lane->animator.advance(toSeconds(elapsed), 1, lane->staged());
    }

    void paint(Canvas& canvas) override { paintSideBySide(canvas, m_order, m_lineup); }

private:
    const ExportOrder& m_order;
    Lineup m_lineup;
};

/// A film of something that is already known, and does not move.
class FixedFilm final : public Film {
public:
    explicit FixedFilm(const ExportOrder& order) : m_order(order) {}

    void skipTo(Instant /*target*/) override {}
    void playFor(Span /*elapsed*/) override {}
    void paint(Canvas& canvas) override {
        if (m_order.view == View::Sweep) {
            paintSweepSheet(canvas, m_order);
        } else {
            paintRun(canvas, m_order, *m_order.still, {});
        }
    }

private:
    const ExportOrder& m_order;
};

}  // namespace

void Film::windTo(Instant target, const Progress& progress) {
    constexpr int parts = 400;
    for (int part = 1; part <= parts; ++part) {
        skipTo(part < parts ? target / parts * part : target);
        progress(1.0 * part / parts);
    }
}

std::unique_ptr<Film> makeFilm(const ExportOrder& order) {
    if (order.view == View::Window) return order.filmWindow(order);
    if (order.view == View::Decision) return makeSlideFilm(order);
    if (order.view == View::SideBySide) return std::make_unique<SideBySideFilm>(order);
    if (order.view == View::Sweep || (order.still && order.format != Format::Gif))
        return std::make_unique<FixedFilm>(order);
    return std::make_unique<RunFilm>(order);
}

}  // namespace poolscope::ui
