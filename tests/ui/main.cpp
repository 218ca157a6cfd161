#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include "poolscope/ui/look/preferences.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QTemporaryDir home;  // so that the user's own recent files are left alone
    qputenv("LANGUAGE", "en");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_RUNTIME_DIR", "XDG_DATA_HOME"})
        qputenv(folder, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    QApplication::setOrganizationName("poolscope");
    // As for a user who is past the first start. The tests of these two turn them on.
    poolscope::ui::preference::welcome.set(false);
    poolscope::ui::preference::oneByOne.set(false);
    return RUN_ALL_TESTS();
}
