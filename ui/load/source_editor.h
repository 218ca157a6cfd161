#pragma once

#include <QWidget>
#include <functional>

#include "poolscope/scenario/setup.h"

class QVBoxLayout;

namespace poolscope::ui {

class Field;

/// An editor for the pace, work and pattern of one source, in a scenario that is not yet running.
class SourceEditor : public QWidget {
    Q_OBJECT

public:
    explicit SourceEditor(Scenario& scenario);

    void display(std::size_t source);

signals:
    void edited();
    void failed(const QString& message);

private:
    struct Line {
        Field* field;
        /// This returns nothing where the field does not apply.
        std::function<std::optional<double>(const Load&)> value;
    };

    void add(Field* field, std::function<std::optional<double>(const Load&)> value,
             const std::function<void(SourceEntry&, double)>& set);
    void addPace();
    void addWork();
    void addTrace();
    void addPattern();

    Scenario& m_scenario;
    std::size_t m_source = 0;
    QVBoxLayout* m_column;
    std::vector<Line> m_lines;
};

}  // namespace poolscope::ui
