#include "poolscope/ui/window/window_film.h"

#include <QApplication>

#include "poolscope/ui/play/player.h"
#include "poolscope/ui/window/main_window.h"

namespace poolscope::ui {
namespace {

/// The real window, with the latest refusal explained in it.
class WindowFilm final : public Film {
public:
    explicit WindowFilm(const ExportOrder& order) : m_size(order.size) {
        preference::theme.set(order.look.dark ? "dark" : "light");
        preference::language.set(order.look.chinese ? "zh_CN" : "en");
        preference::oneByOne.set(false);
        preference::reducedMotion.set(order.format != Format::Gif);
        m_window = std::make_unique<MainWindow>(m_player);
        m_player.openExactly(order.scenario, false);
        if (order.pool != noNode) m_player.focusOn(order.pool, false);
        m_window->setAttribute(Qt::WA_DontShowOnScreen);
        const QSizeF least = QSizeF(m_size).scaled(1280, 720, Qt::KeepAspectRatioByExpanding);
        m_window->resize(m_size.expandedTo(least.toSize()));
        m_window->show();
    }

    void skipTo(Instant target) override { m_player.skipTo(target); }

    void playFor(Span elapsed) override {
        m_player.skipTo(m_player.live().now + elapsed);
        m_player.frame(elapsed);
    }

    void paint(Canvas& canvas) override {
        const History& history = m_player.chronicle().history();
        const std::optional<Step> refusal =
            history.nextStep(history.live().position + 1, Direction::Back, isRefusal);
        if (refusal && !m_player.onMap() && m_player.selection() == Selection{})
            m_player.select({taskOf(refusal->main)});
        m_player.frame({});
        // Each pass lays out one more level.
        for (int pass = 0; pass < 3; ++pass) QApplication::sendPostedEvents();
        canvas.painter().scale(1.0 * m_size.width() / m_window->width(),
                               1.0 * m_size.height() / m_window->height());
        m_window->render(&canvas.painter());
    }

private:
    QSize m_size;
    Player m_player;
    std::unique_ptr<MainWindow> m_window;
};

}  // namespace

std::unique_ptr<Film> filmWindow(const ExportOrder& order) {
    return std::make_unique<WindowFilm>(order);
}

}  // namespace poolscope::ui
