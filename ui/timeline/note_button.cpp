#include "poolscope/ui/timeline/note_button.h"

#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

void askForNote(Player& player, QWidget* parent) {
    // The time is rounded down to what the clock shows.
    const Instant at =
        std::chrono::floor<std::chrono::duration<std::int64_t, std::deci>>(player.snapshot().now);
    auto* dialog = new QInputDialog(parent);
    dialog->setObjectName("note");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Words::tr("Pin a note"));
    dialog->setLabelText(Words::tr("A few words on %1, for the charts and for exports:").arg(clockText(at)));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &player, [&player, at](const QString& text) {
        if (!text.trimmed().isEmpty()) player.pin(at, text.trimmed().toStdString());
    });
    dialog->open();
}

}  // namespace

QPushButton* makeNoteButton(Player& player) {
    QPushButton* button = makeButton("notes", Words::tr("Note"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->addAction(menu->addAction(Words::tr("Pin a note to this moment…"), Qt::CTRL | Qt::Key_M, button,
                                      [&player, button] { askForNote(player, button->window()); }));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&player, menu] {
        qDeleteAll(menu->actions().mid(1));
        for (std::size_t index = 0; index < std::min<std::size_t>(player.pins().size(), 30); ++index) {
            const Pin& pin = player.pins()[index];
            menu->addAction(Words::tr("Remove “%1” at %2")
                                .arg(withoutMnemonics(oneLine(pin.text, 40)), clockText(pin.at)),
                            &player, [&player, index] { player.unpin(index); });
        }
    });
    return button;
}

}  // namespace poolscope::ui
