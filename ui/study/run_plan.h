#pragma once

#include <QObject>

#include "poolscope/scenario/scenario.h"

class QVBoxLayout;

namespace poolscope::ui {

class Player;

/// How many runs a sweep or a search makes of each pool, and how long they are.
class RunPlan : public QObject {
    Q_OBJECT

public:
    explicit RunPlan(const Player& player);

    /// Returns what the window is playing, with the user's settings from the start and the planned length.
    Scenario scenario() const;

    void addFields(QVBoxLayout* column);

    int runs = 10;

signals:
    /// A page that has the plan's fields has come into view.
    void shown();
    void edited();

private:
    const Player& m_player;
    std::optional<Span> m_length;  // This is empty until the user chooses a length.
};

}  // namespace poolscope::ui
