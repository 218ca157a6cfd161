#pragma once

#include <QWidget>

#include "poolscope/ui/compare/variables.h"
#include "poolscope/ui/study/study_words.h"

class QComboBox;
class QLineEdit;

namespace poolscope::ui {

/// A key to vary, and its values as `--vary` takes them.
class AxisEditor : public QWidget {
    Q_OBJECT

public:
    /// `suggestion` picks which of a key's lists of values it starts with.
    AxisEditor(const char* name, QString Variable::* suggestion, int chosen, bool optional);

    /// Values that the user has typed stay.
    void offer(std::vector<Variable> variables);

    /// Empty if none is chosen. Throws `InputError`.
    std::optional<Axis> axis() const;

signals:
    void entered();

private:
    void suggest();

    QComboBox* m_key;
    QLineEdit* m_values;
    QString Variable::* m_suggestion;
    int m_chosen;
    bool m_optional;
    std::vector<Variable> m_variables;
};

}  // namespace poolscope::ui
