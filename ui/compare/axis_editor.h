#pragma once

#include <QWidget>

#include "poolscope/ui/compare/variables.h"
#include "poolscope/ui/study/study_words.h"

class QComboBox;
class QLineEdit;

namespace poolscope::ui {

/// An editor for a key to vary and its values, which are written as `--vary` takes them.
class AxisEditor : public QWidget {
    Q_OBJECT

public:
    /// `suggestion` picks which of a key's lists of values it starts with.
    AxisEditor(const char* name, QString Variable::* suggestion, int chosen, bool optional);

    /// Offers these variables, and keeps any values that the user has typed.
    void offer(std::vector<Variable> variables);

    /// Returns nothing if no key is chosen. Throws `InputError` for bad values.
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
