#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace poolscope::ui {

class CheckView;
class PictureView;
class Workbench;

/// Shows the smallest pools that meet the goals, with what was tried and what the answer assumes.
class SmallestView : public QWidget {
    Q_OBJECT

public:
    explicit SmallestView(Workbench& bench);

    void refresh();

signals:
    void copied();

private:
    QWidget* makeVerdict();

    Workbench& m_bench;
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_doubts;
    QLabel* m_assumptions;
    QPushButton* m_apply = nullptr;
    PictureView* m_table;
    QWidget* m_map = nullptr;
    QWidget* m_caveats = nullptr;
    CheckView* m_check = nullptr;
    std::vector<QWidget*> m_ofResult;  // These are shown only once the search has found a size.
};

}  // namespace poolscope::ui
