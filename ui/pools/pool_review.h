#pragma once

#include <QWidget>
#include <set>

#include "poolscope/exchange/found_pool.h"
#include "poolscope/ui/controls/settings.h"

class QLabel;

namespace poolscope::ui {

class Field;

/// Each value of a pool that was read, with how it is known and a control to correct it.
class PoolReview : public QWidget {
    Q_OBJECT

public:
    PoolReview();

    void display(exchange::FoundPool pool);
    const exchange::FoundPool& pool() const { return m_pool; }

private:
    struct Line {
        exchange::Key key;
        Setting setting;
        Field* field;
        QLabel* origin;
        QLabel* why;
    };

    void edit(const Line& line, double value);
    void refresh();

    exchange::FoundPool m_pool;
    std::vector<Line> m_lines;
    std::set<exchange::Key> m_corrected;
};

}  // namespace poolscope::ui
