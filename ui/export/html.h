#pragma once

#include <QStringList>

#include "poolscope/ui/look/table.h"

namespace poolscope::ui {

// Pieces of a page. Whatever is called text is escaped, and markup is not.

QString element(const QString& tag, const QString& markup);
/// Nothing, for no text.
QString textElement(const QString& tag, const QString& text);
QString listOf(const QStringList& texts);
QString htmlOf(const Table& table);
QString sectionOf(const QString& heading, const QString& markup);

}  // namespace poolscope::ui
