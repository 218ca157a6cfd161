#include "progress_bar.h"

#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "system.h"

namespace poolscope::app {
namespace {

constexpr int barWidth = 16;
constexpr std::size_t lineWidth = 79;  // A line that wraps could not be erased.

}  // namespace

ProgressBar::~ProgressBar() {
    if (m_drawn > 0) std::cerr << '\r' << std::string(m_drawn, ' ') << '\r';
}

void ProgressBar::show(double share) {
    const auto percent = static_cast<int>(share * 100);
    if (std::exchange(m_percent, percent) != percent) draw();
}

void ProgressBar::remark(std::string words) {
    m_remark = std::move(words);
    draw();
}

void ProgressBar::draw() {
    static const bool seen = errorsGoToTerminal();
    if (!seen) return;
    const int percent = std::max(m_percent, 0);
    std::string line =
        fmt::format("[{:<{}}] {:>3} %", std::string(percent * barWidth / 100, '#'), barWidth, percent);
    if (line.size() + m_remark.size() < lineWidth) line += ' ' + m_remark;
    m_drawn = std::max(m_drawn, line.size());
    std::cerr << fmt::format("\r{:<{}}", line, m_drawn);
}

}  // namespace poolscope::app
