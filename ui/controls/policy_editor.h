#pragma once

#include <QWidget>

#include "poolscope/scenario/scenario.h"

class QPushButton;
class QVBoxLayout;

namespace poolscope::ui {

/// Edits the chain of policies, and the options of each.
class PolicyEditor : public QWidget {
    Q_OBJECT

public:
    PolicyEditor();

    void display(const PolicySpecs& chain, const PoolSettings& pool, bool explained);

signals:
    void edited(const poolscope::PolicySpecs& chain);

private:
    class Link;

    void edit(const std::function<void(PolicySpecs&)>& alter);

    PolicySpecs m_chain;
    std::vector<Link*> m_links;
    QVBoxLayout* m_layout;
    QPushButton* m_add;
};

}  // namespace poolscope::ui
