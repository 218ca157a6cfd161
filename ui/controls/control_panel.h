#pragma once

#include <QFrame>

#include "poolscope/ui/controls/control_target.h"

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace poolscope::ui {

class Field;
class Player;
class PolicyEditor;

/// Every control of the pool and its load. Each one posts a change, and shows what the run then reports.
class ControlPanel : public QFrame {
    Q_OBJECT

public:
    explicit ControlPanel(Player& player);

    /// Shows only the controls of these keys, with none folded away. With no keys, it shows every control
    /// again.
    void limitTo(const std::vector<std::string>& keys);

    /// Sets whether a line under each policy says what it does. That line could give away a question's
    /// answer.
    void setExplaining(bool explaining);

signals:
    void loadAsked();
    void poolAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addMainSections(QVBoxLayout* column);
    void addFoldedSections(QVBoxLayout* column);
    void addPolicies(QVBoxLayout* column);
    void addFields(QVBoxLayout* column, Section section);
    void addField(QVBoxLayout* column, const Setting& setting);
    void addSourcePicker(QVBoxLayout* column);
    void addPoolPicker(QVBoxLayout* column);
    QPushButton* actionButton(const char* name, const QString& text, const QString& tip,
                              const Change& change);

    void listSources();
    void followFocus();
    void displaySetup();
    void displayProgress();
    void post(Change change);

    ControlTarget controlTarget() const;

    Player& m_player;
    std::vector<Setting> m_settings = allSettings();
    std::vector<std::pair<const Setting*, Field*>> m_fields;
    std::vector<QComboBox*> m_sourcePickers;
    /// This is an index into the sources and their calls. One past the last means all sources.
    int m_source = 0;
    int m_visits = 1;
    std::size_t m_shownSource = 0;
    std::vector<QComboBox*> m_poolPickers;
    QComboBox* m_setPicker = nullptr;
    NodeId m_set = noNode;  // This is `noNode` until the user chooses a resource.
    std::vector<PolicyEditor*> m_policyEditors;
    std::vector<std::string> m_limitedTo;
    bool m_explaining = true;
    QScrollArea* m_all = nullptr;
    QScrollArea* m_few;
    QVBoxLayout* m_column = nullptr;
    Field* m_pace = nullptr;
    QLabel* m_sourceDone = nullptr;
    QPushButton* m_stall = nullptr;
    std::vector<QPushButton*> m_actions;
    QPushButton* m_shutDown = nullptr;
    QPushButton* m_stopNow = nullptr;
};

}  // namespace poolscope::ui
