#include "poolscope/ui/charts/columns.h"

#include <algorithm>
#include <cmath>

namespace poolscope::ui {

Columns::Columns(int count, const std::vector<double>& numbers) {
    for (int column = 0; column < count; ++column) m_centres.push_back((column + 0.5) / count);
    if (numbers.size() < 2) return;
    const auto [least, most] = std::ranges::minmax(numbers);
    if (least == most) return;

    const double margin = 0.5 / count;
    const auto place = [&, low = least, high = most](const auto& scale) {
        for (int column = 0; column < count; ++column)
            m_centres[column] = std::lerp(margin, 1 - margin,
                                          (scale(numbers[column]) - scale(low)) / (scale(high) - scale(low)));
    };
    place([](double number) { return number; });
    m_logarithmic = least > 0 && most >= 50 * least && !even();
    if (m_logarithmic) place([](double number) { return std::log(number); });
}

int Columns::nearestTo(double share) const {
    return static_cast<int>(
        std::ranges::min_element(m_centres, {}, [share](double centre) { return std::abs(centre - share); }) -
        m_centres.begin());
}

bool Columns::even() const {
    for (int column = 0; column < count(); ++column) {
        if (std::abs(m_centres[column] - (column + 0.5) / count()) > 1e-6) return false;
    }
    return !m_logarithmic;
}

}  // namespace poolscope::ui
