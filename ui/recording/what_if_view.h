#pragma once

#include <QWidget>

#include "poolscope/ui/look/table.h"

class QLabel;

namespace poolscope::ui {

class Player;
class Workbench;

/// A what-if's result over the whole recording, beside what really happened.
class WhatIfView : public QWidget {
    Q_OBJECT

public:
    WhatIfView(Workbench& bench, QWidget* parent);

private:
    void refresh();

    Workbench& m_bench;
    Table m_table;

    QWidget* m_figures;
    QLabel* m_doubt;
    QLabel* m_assumed;
};

/// Makes a view of what the recording on show lacks. It is hidden unless there is something to say.
QWidget* makeGapsView(const Player& player, QWidget* parent);

}  // namespace poolscope::ui
