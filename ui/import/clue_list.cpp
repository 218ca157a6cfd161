#include "poolscope/ui/import/clue_list.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

ClueList::ClueList() : m_column(new QVBoxLayout(this)) {
    setObjectName("clues");
    setProperty("role", "clear");
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
}

void ClueList::display(std::span<const evidence::Clue> clues, const std::vector<Phrase>& kinds) {
    for (QFrame* old : findChildren<QFrame*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();  // A click on its own button may be what led here.
    }
    QStringList described;
    const auto hasNothing = [&](std::size_t index) {
        return index >= kinds.size() || std::string_view(kinds[index].wording) == "no pool in it";
    };
    for (std::size_t index = 0; index < clues.size(); ++index) {
        if (clues[index].leftOut ||
            (clues[index].expected != evidence::Expected::Evidence && hasNothing(index)))
            continue;
        const QString name = oneLine(clues[index].name, 34);
        const QString kind = index < kinds.size() ? messageOf(kinds[index]) : QString();
        described << name + ": " + kind;

        auto* frame = new QFrame;
        frame->setProperty("role", "well");
        auto* row = new QHBoxLayout(frame);
        row->setContentsMargins(10, 3, 10, 3);
        row->addWidget(makeLabel(name, "strong"));
        row->addWidget(makeLabel(kind, "muted"), 1);
        row->addWidget(
            makeButton("remove_clue", Words::tr("Remove"), "link", [this, index] { emit removed(index); }));
        m_column->addWidget(frame);
    }
    setAccessibleDescription(described.join('\n'));
    setVisible(!clues.empty());
}

}  // namespace poolscope::ui
