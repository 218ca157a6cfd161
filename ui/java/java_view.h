#pragma once

#include "poolscope/ui/java/java_layout.h"
#include "poolscope/ui/look/picture_view.h"

namespace poolscope::ui {

class Player;

/// A view of the constructor that makes the pool on show, with the latest change highlighted.
class JavaView : public PictureView {
    Q_OBJECT

public:
    explicit JavaView(const Player& player);

    const std::vector<JavaWord>& words() const { return m_words; }

    /// Puts statements that compile on the clipboard.
    void copy() const;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

private:
    void follow();
    void layOut();

    const Player& m_player;
    std::string m_subject;  // This holds the names of the scenario and the pool.
    codegen::JavaOutline m_outline;
    codegen::JavaOutline m_before;
    std::vector<JavaWord> m_words;
};

}  // namespace poolscope::ui
