#include "poolscope/ui/look/style.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "poolscope/ui/look/words.h"

// Outside any namespace, as Qt requires.
static void initialiseResources() {  // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(look);
}

namespace poolscope::ui {

QString themedSheet(const QString& resource) {
    const Theme& colours = theme();
    QFile file(resource);
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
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
    };
    for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
    return sheet;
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
    QApplication::setFont(fontOf(Type::Body));
    QApplication::setWindowIcon(QIcon(":/icons/poolscope.svg"));
    qApp->setStyleSheet(themedSheet(":/style.qss"));
}

QFrame* makeCard() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QFrame* makeCard(QWidget* content) {
    QFrame* card = makeCard();
    auto* frame = new QVBoxLayout(card);
    frame->setContentsMargins(space::padding, 8, space::padding, 8);
    frame->addWidget(content);
    return card;
}

QFrame* makeSideCard(QVBoxLayout*& column) {
    auto* content = new QWidget;
    content->setProperty("role", "clear");
    content->setFixedWidth(space::sideCard - 10);  // with or without a scroll bar
    column = new QVBoxLayout(content);
    column->setContentsMargins(space::padding, 12, space::padding - 8, 12);
    column->setSpacing(8);
    QFrame* card = makeCard();
    card->setFixedWidth(space::sideCard);
    auto* frame = new QVBoxLayout(card);
    frame->setContentsMargins({});
    frame->addWidget(makeScroller(content));
    return card;
}

void addHeading(QVBoxLayout* column, const QString& text) {
    if (column->count() > 0) column->addSpacing(5);
    column->addWidget(makeLabel(text, "heading"));
}

QPushButton* makeButton(const char* name, const QString& text, const char* role,
                        const std::function<void()>& action) {
    QPushButton* button = makeButton(name, text);
    button->setProperty("role", role);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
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
    button->setAutoDefault(false);         // in a dialog, Enter is for the boxes
    button->setFocusPolicy(Qt::TabFocus);  // so that the space bar still pauses after a click
    return button;
}

}  // namespace poolscope::ui
