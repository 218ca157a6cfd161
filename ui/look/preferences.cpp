#include "poolscope/ui/look/preferences.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPalette>
#include <QSettings>
#include <QTranslator>
#include <optional>

#include "poolscope/ui/look/style.h"
#include "poolscope/ui/look/theme.h"

namespace poolscope::ui {
namespace {

thread_local bool inChinese = false;

std::optional<QVariantHash>& preferencesInMemory() {
    static std::optional<QVariantHash> preferences;
    return preferences;
}

/// This translator is always installed, so that one thread can export in a language other than the window's.
class ChineseTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        return inChinese ? QTranslator::translate(context, source, comment, count) : QString();
    }
};

}  // namespace

QVariant readPreference(const char* key, const QVariant& byDefault) {
    const std::optional<QVariantHash>& inMemory = preferencesInMemory();
    return inMemory ? inMemory->value(key, byDefault) : QSettings().value(key, byDefault);
}

void writePreference(const char* key, const QVariant& value) {
    if (std::optional<QVariantHash>& inMemory = preferencesInMemory()) {
        inMemory->insert(key, value);
    } else {
        QSettings().setValue(key, value);
    }
}

void keepPreferencesInMemory() {
    preferencesInMemory().emplace();
}

void installTranslations() {
    if (qApp->findChild<QTranslator*>() != nullptr) return;
    loadResources();
    const QString qtsOwn = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm";
    for (const QString& file : {qtsOwn, QString(":/zh_CN.qm")}) {
        auto* translator = new ChineseTranslator(qApp);
        if (translator->load(file)) QCoreApplication::installTranslator(translator);
    }
}

Look Look::inUse() {
    return {theme().isDark(), inChinese};
}

void Look::use() const {
    useDarkTheme(dark);
    inChinese = chinese;
}

void applyPreferences() {
    // Qt 6.4 cannot be asked for the system's scheme, but starts with its palette.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const QString chosen = preference::theme.get();
    const QString language = preference::language.get();
    const QLocale locale(language == "system" ? QLocale::system().uiLanguages().value(0) : language);
    Look{chosen == "system" ? systemIsDark : chosen == "dark", locale.language() == QLocale::Chinese}.use();
    installTranslations();
    applyStyle();
}

}  // namespace poolscope::ui
