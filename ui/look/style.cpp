#include "poolscope/ui/look/style.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>

#include "poolscope/ui/look/theme.h"

// Qt requires this function to be outside any namespace.
static void initialiseResources() {  // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(look);
}

namespace poolscope::ui {

QString themedSheet(const QString& resource) {
    const Theme& colours = theme();
    QFile file(resource);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@ground", colours.page},
        {"@card", colours.card},
        {"@well", colours.well},
        {"@border", colours.border},
        {"@wire", colours.wire},
        {"@ink", colours.ink},
        {"@muted", colours.muted},
        {"@faint", colours.faint},
        {"@accent", colours.running},
        {"@pressed", mixed(colours.running, colours.ink, 0.2)},
        {"@selected", colours.tint(colours.running)},
        {"@alarm", colours.legible(colours.alarm)},
        {"@warning", colours.tint(colours.alarm)},
        {"@gained", colours.tint(colours.completed)},
        {"@completed", colours.completed},
        {"@right", colours.legible(colours.completed)},
        {"@imagined", colours.legible(colours.compensated)},
        {"@pointer", colours.callerRun},
        {"@pointed", colours.tint(colours.callerRun, 0.18)},
    };
    for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
    return sheet.replace("@code", '"' + fontOf(Type::Code).families().join(R"(", ")") + '"');
}

void loadResources() {
    initialiseResources();
}

void applyStyle() {
    const Theme& colours = theme();
    QApplication::setStyle("Fusion");
    QPalette palette(colours.card, colours.page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Active, role, colours.ink);
        palette.setColor(QPalette::Inactive, role, colours.ink);
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.running);
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/poolscope.svg"));
    qApp->setStyleSheet(themedSheet(":/style.qss"));
    // The font is set last, since a new style brings back the system's own fonts for menus and tooltips.
    QApplication::setFont(fontOf(Type::Body));
}

}  // namespace poolscope::ui
