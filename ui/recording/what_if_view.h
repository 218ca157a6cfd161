#pragma once

#include <QWidget>

#include "poolscope/ui/look/table.h"

class QLabel;

namespace poolscope::ui {

class Workbench;

/// A what-if's result over the whole recording, beside what really happened, and what that recording lacks.
class WhatIfView : public QWidget {
    Q_OBJECT

public:
    WhatIfView(Workbench& bench, QWidget* parent);

private:
    void refresh();

    Workbench& m_bench;
    Table m_table;
    QLabel* m_heading;
    QWidget* m_figures;
    QLabel* m_doubt;
    QLabel* m_assumed;
    QLabel* m_gaps;
};

}  // namespace poolscope::ui
