#pragma once

#include <QWidget>
#include <functional>

#include "poolscope/scenario/setup.h"

class QVBoxLayout;

namespace poolscope::ui {

class Field;

/// The pace, the work and the pattern of one source of a scenario that is not yet running.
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
        std::function<std::optional<double>(const Load&)> value;  // empty where it does not apply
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
