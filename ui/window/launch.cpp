#include "poolscope/ui/window/launch.h"

#include <QApplication>
#include <QFile>
#include <QScreen>

#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/look/application.h"
#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/window/heartbeat.h"
#include "poolscope/ui/window/main_window.h"
#include "poolscope/ui/window/scenario_files.h"

namespace poolscope::ui {

int showWindow(const Launch& launch, char* programName) {
    const Application application(programName);
    QApplication::setApplicationName("poolscope");
    QApplication::setApplicationVersion(launch.version);
    QApplication::setDesktopFileName("poolscope");

    Player player;
    MainWindow window(player);
    const QString path = QFile::decodeName(launch.path.c_str());
    player.open(launch.scenario);
    window.files().noteOpened(path);
    window.setWelcoming(path.isEmpty() && preference::welcome.get());
    window.offerDraft();
    const QSize room = window.screen()->availableSize();
    window.resize(QSize(1440, 900).boundedTo(room));
    // Otherwise its frame would not fit.
    if (room.height() < window.height() + 40) window.setWindowState(Qt::WindowMaximized);
    window.restoreGeometry(preference::geometry.get());
    window.show();
    if (launch.student) {
        window.course().begin(path, QString::fromStdString(*launch.student));
    } else if (launch.opensInWindow) {
        window.files().open(path);
    }

    Heartbeat heartbeat(player, window);
    return QApplication::exec();
}

}  // namespace poolscope::ui
