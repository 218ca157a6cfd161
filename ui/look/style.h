#pragma once

#include <QString>
namespace poolscope::ui {

void loadResources();

/// Returns a style sheet from the resources, with the theme's colours for the names that begin with an at
/// sign.
QString themedSheet(const QString& resource);

/// Gives the application's widgets the theme's colours and type.
void applyStyle();

}  // namespace poolscope::ui
