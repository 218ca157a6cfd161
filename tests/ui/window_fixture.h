#pragma once

#include <QCoreApplication>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "poolscope/ui/jobs/background_job.h"
#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/window/main_window.h"

inline void PrintTo(const QString& text, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << text.toStdString();
}

namespace poolscope::test {

using namespace std::chrono_literals;

/// What the window is playing as each test begins.
inline constexpr const char* overloaded = R"(
    seed = 3
    pool = { core = 4, max = 6, queue = 12, keep_alive = "5s" }
    source = [{ name = "web", rate = 8, callers = 3, work = { distribution = "uniform", min = "600ms", max = "1400ms" } }])";

/// No text is cut, or overlaps another.
void expectLegible(const std::vector<ui::DrawnText>& texts);

/// The real window on the virtual clock. Time passes only in `playFor`.
class Window : public testing::Test {
protected:
    Window();

    /// A built-in scenario's name, or else TOML.
    void open(const std::string& scenario, const std::vector<std::string>& overrides = {});
    void playFor(Span span);

    // Each finds its control by name, and fails if the user could not reach it.
    void click(const QString& button);
    void type(const QString& field, const QString& text);
    void choose(const QString& field, const QString& item);
    void toggle(const QString& field);
    void trigger(const QString& menuButton, const QString& item);
    QString textOf(const QString& field);

    /// Makes a file in `folder`, and returns its path.
    QString write(const QString& name, const QByteArray& text);
    static void finish(const ui::BackgroundJob& job);

    template <class Widget>
    Widget& find(const QString& name) {
        QCoreApplication::processEvents();  // lays out whatever has just been shown
        for (QWidget* named : window.findChildren<QWidget*>(name)) {
            auto* widget = qobject_cast<Widget*>(named);
            if (widget == nullptr) widget = named->findChild<Widget*>();
            if (widget != nullptr && widget->isVisible() && widget->isEnabled()) return *widget;
        }
        throw std::runtime_error("no control within reach is named " + name.toStdString());
    }

    const Snapshot& shown() const { return player.snapshot(); }
    std::int64_t total(Fate fate) const { return shown().tally.total(fate); }

    QTemporaryDir folder;
    ui::Player player;
    ui::MainWindow window{player};
};

}  // namespace poolscope::test
