#pragma once

#include <QWidget>

#include "poolscope/ui/inspector/explanation.h"

namespace poolscope::ui {

/// Explains whatever is selected, as of the moment on show.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(const Player& player, bool withCode = true);

private:
    void refresh();

    const Player& m_player;
    bool m_withCode;
    std::optional<Explanation> m_shown;
    QWidget* m_body = nullptr;
    Span m_sinceRefresh{};
};

}  // namespace poolscope::ui
