#pragma once

#include "poolscope/scenario/setup.h"
#include "poolscope/ui/look/picture_view.h"

namespace poolscope::ui {

class Player;

/// A setting that the arrow keys turn.
struct Knob {
    QStringList label;  // The wordings go from the fullest to the shortest.
    QString value;
    std::function<Change(int by)> turned;
};

/// Returns a knob for each of these keys that applies. A policy brings its options with it. The load's knobs
/// are for the first source.
std::vector<Knob> knobsFor(const Setup& setup, const std::vector<std::string>& keys);

/// A row of knobs, which stands in for the control panel.
class KnobStrip : public PictureView {
    Q_OBJECT

public:
    explicit KnobStrip(Player& player);

    /// Offers only the knobs of these keys. With no keys, it offers the usual ones.
    void limitTo(const std::vector<std::string>& keys);
    void choose(int by);
    void turn(int by);

    static constexpr double unscaledHeight = 36;

private:
    void follow();
    void paint(Canvas& canvas, QSizeF size) const;

    Player& m_player;
    std::vector<std::string> m_keys;
    std::vector<Knob> m_knobs;
    int m_chosen = 0;
};

}  // namespace poolscope::ui
