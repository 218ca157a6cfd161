#include "poolscope/ui/look/application.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

namespace poolscope::ui {

Application::Application(std::string programName) : m_name(std::move(programName)) {
#ifdef Q_OS_LINUX
    // The download has a Fontconfig of its own, which may not understand the system's settings.
    const QFileInfo settings(QFileInfo("/proc/self/exe").canonicalPath() + "/../share/poolscope/fonts.conf");
    if (settings.exists()) {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(settings.canonicalFilePath()));
        // Wayland sends the keymap, yet xkbcommon gives up unless one of its folders exists.
        if (qEnvironmentVariableIsEmpty("XKB_CONFIG_EXTRA_PATH") && !QFileInfo::exists("/usr/share/X11/xkb"))
            qputenv("XKB_CONFIG_EXTRA_PATH", QFile::encodeName(settings.canonicalPath()));
    }
#endif
    m_qt = std::make_unique<QApplication>(m_argumentCount, &m_argument);
    QApplication::setOrganizationName("poolscope");
#ifdef Q_OS_WIN
    for (const QFileInfo& font :
         QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
#endif
}

Application::~Application() = default;

}  // namespace poolscope::ui
