#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "poolscope/evidence/import.h"

namespace poolscope::ui {

/// The files that are being read together, each with what it was taken for and a way to take it out.
class ClueList : public QWidget {
    Q_OBJECT

public:
    ClueList();

    /// `kinds` may be empty, if the clues could not be read.
    void display(std::span<const evidence::Clue> clues, const std::vector<Phrase>& kinds);

signals:
    void removed(std::size_t index);

private:
    QVBoxLayout* m_column;
};

}  // namespace poolscope::ui
