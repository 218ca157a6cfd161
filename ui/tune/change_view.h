#pragma once

#include <QWidget>
#include <array>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace poolscope::ui {

class PictureView;
class Workbench;

/// Shows the smallest safe change: what it is, what it gains, and what it rests on.
class ChangeView : public QWidget {
    Q_OBJECT

public:
    explicit ChangeView(Workbench& bench);

    void refresh();

signals:
    void copied();
    void slideAsked();
    void reviewAsked();

private:
    struct Fold {
        QPushButton* button = nullptr;
        QLabel* text = nullptr;
        QString title;  // Its %1 is the number of paragraphs.
    };

    QWidget* makeAnswer();
    QWidget* makeCharts();
    QWidget* makeSettings();
    QWidget* makeFolds();
    void showSettings();
    void showFolds();

    Workbench& m_bench;
    QLabel* m_headline;
    QLabel* m_premise;
    PictureView* m_gains = nullptr;
    QWidget* m_actions = nullptr;
    QWidget* m_charts = nullptr;
    QWidget* m_settings = nullptr;
    QVBoxLayout* m_lines = nullptr;
    QWidget* m_foldCard = nullptr;
    std::array<Fold, 3> m_folds;
    QString m_toCopy;
};

}  // namespace poolscope::ui
