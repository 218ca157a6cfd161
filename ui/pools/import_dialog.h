#pragma once

#include <QDialog>

#include "poolscope/exchange/found_pool.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace poolscope::ui {

class Player;
class PoolReview;

/// Reads a pool from a text, or offers the presets, and plays the one that the user settles on.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a text it has the presets.
    ImportDialog(Player& player, const std::optional<QString>& text, QWidget* parent);

private:
    void read(const QString& text);
    void offer(exchange::FoundPools pools, const QString& otherwise);
    void choose(int index);
    void play();

    Player& m_player;
    exchange::FoundPools m_pools;
    std::vector<std::string> m_surprises;  // of presets
    QComboBox* m_chooser;
    QLabel* m_status;
    QLabel* m_warning;
    PoolReview* m_review;
    QCheckBox* m_keepLoad;
    QPushButton* m_play;
};

}  // namespace poolscope::ui
