#pragma once

#include <QFrame>

#include "poolscope/ui/study/sweep.h"

class QLabel;

namespace poolscope::ui {

class PictureView;

/// A sweep on a card. The pointer or the arrow keys read off a cell, and a click or Enter chooses it.
class SweepView : public QFrame {
    Q_OBJECT

public:
    explicit SweepView(const Sweeper& sweeper);

signals:
    void chosen(const poolscope::Combination& set);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    bool press(int key);

    const Sweep& m_sweep;
    PictureView* m_picture;
    QLabel* m_readOut;
    QLabel* m_notes;
    std::optional<QPoint> m_cell;
};

}  // namespace poolscope::ui
