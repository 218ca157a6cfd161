#include "poolscope/ui/window/launch.h"

#include <QApplication>
#include <QFile>
#include <QScreen>

#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/window/heartbeat.h"
#include "poolscope/ui/window/main_window.h"
#include "poolscope/ui/window/scenario_files.h"

namespace poolscope::ui {

int showWindow(Scenario scenario, const std::string& path, char* programName) {
    int argumentCount = 1;
    const QApplication application(argumentCount, &programName);
    QApplication::setOrganizationName("poolscope");
    QApplication::setApplicationName("poolscope");
    QApplication::setDesktopFileName("poolscope");

    Player player;
    MainWindow window(player);
    player.open(std::move(scenario));
    window.files().noteOpened(QFile::decodeName(path.c_str()));
    window.offerDraft();
    const QSize room = window.screen()->availableSize();
    window.resize(QSize(1440, 900).boundedTo(room));
    if (room.height() < window.height() + 40)
        window.setWindowState(Qt::WindowMaximized);  // or its frame would not fit
    window.restoreGeometry(preference::geometry.get());
    window.show();

    Heartbeat heartbeat(player, window);
    return QApplication::exec();
}

}  // namespace poolscope::ui
