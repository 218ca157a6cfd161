#pragma once

#include <QWidget>
#include <map>

#include "poolscope/evidence/found_pool.h"
#include "poolscope/ui/controls/settings.h"

class QLabel;

namespace poolscope::ui {

class Field;

/// The values that the user has corrected.
using Corrections = std::map<evidence::Key, std::int64_t>;

/// Each value of a pool that was read, with how it is known and a control to correct it.
class PoolReview : public QWidget {
    Q_OBJECT

public:
    PoolReview();

    void display(evidence::FoundPool pool, Corrections corrections);
    const Corrections& corrections() const { return m_corrected; }
    const evidence::FoundPool& pool() const { return m_pool; }

signals:
    void corrected();

private:
    struct Line {
        evidence::Key key;
        Setting setting;
        Field* field;
        QLabel* origin;
        QLabel* why;
    };

    void edit(const Line& line, double value);
    void refresh();

    evidence::FoundPool m_pool;
    std::vector<Line> m_lines;
    Corrections m_corrected;
};

}  // namespace poolscope::ui
