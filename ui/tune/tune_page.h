#pragma once

#include <QWidget>
#include <functional>

#include "poolscope/scenario/setup.h"

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace poolscope::ui {

class ChangeView;
class SmallestView;
class Workbench;

/// The page with goals on the left. Beside them is the smallest safe change that meets them or, if the user
/// asks for those, the smallest pools.
class TunePage : public QWidget {
    Q_OBJECT

public:
    explicit TunePage(Workbench& bench);

    /// Catches up with the player's scenario.
    void enter();

signals:
    void poolAsked();
    void loadAsked();
    void copied();
    void slideAsked();
    void reviewAsked();

protected:
    void showEvent(QShowEvent* /*event*/) override { enter(); }
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    QWidget* makeControls();
    void addGoals(QVBoxLayout* column);
    void search();
    void refresh();
    void listSources(const Setup& setup);
    void listSizes(const Scenario& scenario);

    Workbench& m_bench;
    QComboBox* m_goalSource = nullptr;
    std::vector<std::function<void()>> m_goalDisplays;
    QLabel* m_pool;
    QLabel* m_load;
    QLabel* m_defaults;
    QWidget* m_sizes;
    QPushButton* m_search = nullptr;
    QPushButton* m_question = nullptr;
    ChangeView* m_change;
    SmallestView* m_smallest;
    QWidget* m_trials = nullptr;
};

}  // namespace poolscope::ui
