#pragma once

#include <QStringList>

#include "poolscope/scenario/setup.h"
#include "poolscope/ui/controls/scale.h"

namespace poolscope::ui {

enum class Section : std::uint8_t { Pool, Load, MorePool, Timeouts, Connections, Tasks };

/// What a setting reads: the run's setup, and one of its sources.
struct Subject {
    const Setup& setup;
    const Load& source;
};

enum class Owner : std::uint8_t { Pool, Connections, Machine, Load };

/// One thing that the user can set. Both its control and its marks on the charts are made from this.
struct Setting {
    const char* name = "";
    Section section = Section::Pool;
    QString label;
    QString markLabel;  // shorter
    QString tip;
    std::optional<Scale> scale;  // a slider; without one, a list of choices, or else a check box
    QStringList choices;
    std::function<double(const Subject&)> get;
    std::function<void(Change&, double value, const Subject&)> set;
    std::function<bool(const Subject&)> applies;  // if empty, always

    Owner owner = Owner::Load;

    QString text(double value) const;
};

/// In the order of the panel.
std::vector<Setting> allSettings();

}  // namespace poolscope::ui
