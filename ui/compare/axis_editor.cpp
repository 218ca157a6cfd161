#include "poolscope/ui/compare/axis_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QVBoxLayout>

#include "poolscope/ui/compare/variables.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

AxisEditor::AxisEditor(const char* name, QString Variable::* suggestion, int chosen, bool optional)
    : m_key(makeComboBox(Words::tr("What to vary"))),
      m_values(new QLineEdit),
      m_suggestion(suggestion),
      m_chosen(chosen),
      m_optional(optional) {
    setObjectName(name);
    m_values->setProperty("role", "wide");
    m_values->setAcceptDrops(false);
    m_values->setAccessibleName(Words::tr("Values"));
    m_values->setToolTip(
        plainTip(Words::tr("A list such as 4, 8, 16, a range such as 1..32, or one with a step: 0..200:20")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_key);
    column->addWidget(m_values);
    connect(m_key, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_chosen = index;
        suggest();
    });
    connect(m_values, &QLineEdit::returnPressed, this, &AxisEditor::entered);
}

void AxisEditor::offer(std::vector<Variable> variables) {
    const bool sameKeys = std::ranges::equal(variables, m_variables, {}, &Variable::key, &Variable::key);
    m_variables = std::move(variables);
    const QSignalBlocker quiet(m_key);
    m_key->clear();
    for (const Variable& variable : m_variables) m_key->addItem(variable.title);
    if (m_optional) m_key->addItem(Words::tr("Nothing else"));
    m_key->setCurrentIndex(m_chosen = std::min(m_chosen, m_key->count() - 1));
    if (!sameKeys || !m_values->isModified()) suggest();
}

void AxisEditor::suggest() {
    const bool any = m_chosen < std::ssize(m_variables);
    m_values->setVisible(any);
    m_values->setText(any ? m_variables[m_chosen].*m_suggestion : QString());
    m_values->setCursorPosition(0);
}

std::optional<Axis> AxisEditor::axis() const {
    if (m_chosen >= std::ssize(m_variables)) return std::nullopt;
    return parseAxis(m_variables[m_chosen].key + '=' +
                     m_values->text().normalized(QString::NormalizationForm_KC).toStdString());
}

}  // namespace poolscope::ui
