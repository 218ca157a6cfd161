#pragma once

#include <vector>

namespace poolscope::ui {

/// Where each of a plot's columns is. Numbers are placed by their size, and anything else evenly.
class Columns {
public:
    /// `numbers` is empty unless all the values are numbers.
    Columns(int count, const std::vector<double>& numbers);

    /// Returns the column's centre as a share of the plot's width, from 0 to 1.
    double centreOf(int column) const { return m_centres.at(column); }
    int nearestTo(double share) const;
    int count() const { return static_cast<int>(m_centres.size()); }

    bool logarithmic() const { return m_logarithmic; }
    /// Returns whether evenly spaced columns would be to scale too.
    bool even() const;

private:
    std::vector<double> m_centres;
    bool m_logarithmic = false;
};

}  // namespace poolscope::ui
