#pragma once

#include <QStringList>

#include "poolscope/ui/look/table.h"

namespace poolscope::ui {

// These functions make pieces of a page. A parameter called text is escaped, and markup is not.

QString element(const QString& tag, const QString& markup);
/// Returns an empty string if the text is empty.
QString textElement(const QString& tag, const QString& text);
QString listOf(const QStringList& texts);
QString htmlOf(const Table& table);
QString sectionOf(const QString& heading, const QString& markup);

}  // namespace poolscope::ui
