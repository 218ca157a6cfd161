#include "poolscope/ui/look/preferences.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPalette>
#include <QTranslator>

#include "poolscope/ui/look/style.h"

namespace poolscope::ui {
namespace {

void applyLanguage() {
    qDeleteAll(qApp->findChildren<QTranslator*>());  // each removes itself
    if (languageInUse() == "en") return;
    const QString qtsOwn = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm";
    for (const QString& file : {qtsOwn, QString(":/zh_CN.qm")}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(file)) QCoreApplication::installTranslator(translator);
    }
}

}  // namespace

QString languageInUse() {
    const QString chosen = preference::language.get();
    const QLocale locale(chosen == "system" ? QLocale::system().uiLanguages().value(0) : chosen);
    return locale.language() == QLocale::Chinese ? "zh_CN" : "en";
}

void applyPreferences() {
    // Qt 6.4 cannot be asked for the system's scheme, but starts with its palette.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const QString chosen = preference::theme.get();
    useDarkTheme(chosen == "system" ? systemIsDark : chosen == "dark");
    applyStyle();
    applyLanguage();
}

}  // namespace poolscope::ui
