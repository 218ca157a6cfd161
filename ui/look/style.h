#pragma once

#include <QString>

#include "poolscope/ui/look/theme.h"

class QFrame;
class QLabel;
class QPushButton;

namespace poolscope::ui {

/// Gives the application's widgets the theme's colours and type.
void applyStyle();

QFrame* makeCard();

/// A label that never reads its text as HTML. `role` picks its style: "muted", "heading" or "error".
QLabel* makeLabel(const QString& text, const char* role = "", bool wraps = false);

/// `name` is the widget's object name, by which tests and assistive tools find it.
QPushButton* makeButton(const char* name, const QString& text, const QString& tip = {});

}  // namespace poolscope::ui
