#pragma once

#include <QFrame>

#include "poolscope/ui/charts/change_log.h"
#include "poolscope/ui/look/canvas.h"

class QLabel;
class QMenu;
class QScrollArea;

namespace poolscope::ui {

class Course;
class JavaView;
class KnobStrip;
class PictureView;
class Player;
class StageView;
class MapView;
class Workbench;

/// The whole window as a slide that keys drive: a headline or a lesson, over the stage, one chart or a
/// comparison.
class Presentation : public QFrame {
    Q_OBJECT

public:
    struct Menus {
        QMenu* lessons;
        QMenu* scenarios;
    };

    Presentation(Workbench& bench, Course& course, QWidget* notice, Menus menus);

    /// Returns false for a key that it does not know.
    bool handleKey(int key);
    void setComparing(bool comparing);

signals:
    void comparisonAsked(bool wanted);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeBand();
    bool handleViewKey(int key);
    bool handleComparisonKey(int key);
    void offer(QMenu& menu);
    void arrange();
    void narrate();
    QString keyHints() const;
    void paintFigure(Canvas& canvas, QSizeF size);

    Workbench& m_bench;
    Player& m_player;
    Course& m_course;
    Menus m_menus;
    QScrollArea* m_band = nullptr;
    QLabel* m_headline;
    QLabel* m_narration;
    StageView* m_stage;
    MapView* m_map;
    PictureView* m_figure;
    QWidget* m_keyList;
    QScrollArea* m_aside;
    JavaView* m_java;
    KnobStrip* m_knobs;
    QLabel* m_hints;
    QLabel* m_clock;
    ChangeLog m_changes;
    double m_zoom = 0;
    std::size_t m_chart = 0;  // Charts count from 1, and 0 means that none is shown.
    bool m_comparing = false;
    bool m_helping = false;
};

}  // namespace poolscope::ui
