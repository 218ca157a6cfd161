#pragma once

#include <QWidget>
#include <functional>

#include "poolscope/scenario/setup.h"

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace poolscope::ui {

class CheckView;
class PictureView;
class Workbench;

/// The page with goals on the left, and the smallest pool that meets them on the right.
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

protected:
    void showEvent(QShowEvent* /*event*/) override { enter(); }
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeControls();
    QWidget* makeVerdict();
    void addGoals(QVBoxLayout* column);
    void search();
    void refresh();
    void listSources(const Setup& setup);

    Workbench& m_bench;
    QComboBox* m_goalSource = nullptr;
    std::vector<std::function<void()>> m_goalDisplays;
    QLabel* m_pool;
    QLabel* m_load;
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_doubts;
    QLabel* m_assumptions;
    QPushButton* m_search = nullptr;
    QPushButton* m_apply = nullptr;
    PictureView* m_table;
    QWidget* m_map = nullptr;
    QWidget* m_caveats = nullptr;
    CheckView* m_check = nullptr;
    std::vector<QWidget*> m_ofResult;  // These are shown only once the search has found a size.
};

}  // namespace poolscope::ui
