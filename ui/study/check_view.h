#pragma once

#include <QLabel>

#include "poolscope/study/check.h"
#include "poolscope/ui/look/table.h"

namespace poolscope::ui {

/// Returns measured figures beside simulated ones. `brief` keeps only the two that decide whether they agree.
Table checkFacts(const Check& check, bool brief);

/// Shows whether a scenario gives back what its load test measured. It is hidden while there is nothing to
/// show.
class CheckView : public QWidget {
    Q_OBJECT

public:
    explicit CheckView(QWidget* parent);

    void display(const std::optional<Check>& check);

private:
    Table m_table;
    QLabel* m_heading;
    QLabel* m_tested;
    QWidget* m_figures;
    QLabel* m_verdict;
    QLabel* m_explanations;
};

}  // namespace poolscope::ui
