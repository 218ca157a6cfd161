#pragma once

#include <QString>
#include <functional>

#include "poolscope/ui/look/theme.h"

class QFrame;
class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;
class QWidget;

namespace poolscope::ui {

QFrame* makeCard();

/// A card with this in it, inside the usual padding.
QFrame* makeCard(QWidget* content);

/// A narrow card that scrolls, for controls. `column` is set to its layout.
QFrame* makeSideCard(QVBoxLayout*& column);

/// What scrolls inside such a card.
QWidget* makeSideColumn(QVBoxLayout*& column, int bottomMargin);

void addHeading(QVBoxLayout* column, const QString& text);

/// Lets a card's content scroll up and down.
QScrollArea* makeScroller(QWidget* content);

/// A label that never reads its text as HTML. `role` picks one of the style sheet's, such as "muted".
QLabel* makeLabel(const QString& text, const char* role = "", bool wraps = false);

/// `name` is the widget's object name, by which tests and assistive tools find it.
QPushButton* makeButton(const char* name, const QString& text, const QString& tip = {});

/// With one of the style sheet's roles, and something to do.
QPushButton* makeButton(const char* name, const QString& text, const char* role,
                        const std::function<void()>& action);

/// A title with an arrow, which is checked while its section is open.
QPushButton* makeFoldButton(const char* name, const QString& title);

}  // namespace poolscope::ui
