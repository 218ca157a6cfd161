#include "poolscope/ui/look/style.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "poolscope/ui/look/words.h"

// Outside any namespace, as Qt requires.
static void loadResources() {  // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(look);
}

namespace poolscope::ui {
namespace {

QString styleSheet(const Theme& colours) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@page", colours.page},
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
    };
    for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
    return sheet;
}

}  // namespace

void applyStyle() {
    loadResources();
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
    QApplication::setFont(fontOf(Type::Body));
    QApplication::setWindowIcon(QIcon(":/icons/poolscope.svg"));
    qApp->setStyleSheet(styleSheet(colours));
}

QFrame* makeCard() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QScrollArea* makeScroller(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->viewport()->setProperty("role", "clear");
    return scroller;
}

QLabel* makeLabel(const QString& text, const char* role, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    label->setWordWrap(wraps);
    return label;
}

QPushButton* makeFoldButton(const char* name, const QString& title) {
    QPushButton* button = makeButton(name, title);
    QIcon arrow(":/icons/right.svg");
    arrow.addFile(":/icons/down.svg", {}, QIcon::Normal, QIcon::On);
    button->setIcon(arrow);
    button->setCheckable(true);
    button->setProperty("role", "fold");
    return button;
}

QPushButton* makeButton(const char* name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(plainTip(tip));
    button->setFocusPolicy(Qt::TabFocus);  // so that the space bar still pauses after a click
    return button;
}

}  // namespace poolscope::ui
