#pragma once

#include "poolscope/codegen/java_outline.h"
#include "poolscope/ui/look/canvas.h"

namespace poolscope::ui {

/// A piece of the constructor, in its place.
struct JavaWord {
    QString text;
    QString hint;  // This is the parameter's name, as an IDE shows it before the argument.
    QString punctuation;
    bool inJdk = true;
    bool lit = false;
    QRectF place;  // This is where the text goes.
};

inline constexpr double javaLineHeight = 19;

/// Lays out the constructor, and highlights what differs from `before`. Hints are left out if they would cost
/// a line.
std::vector<JavaWord> layOutJava(const codegen::JavaOutline& outline, const codegen::JavaOutline& before,
                                 double width);
double heightOf(const std::vector<JavaWord>& words);
void paintJava(Canvas& canvas, const std::vector<JavaWord>& words);

}  // namespace poolscope::ui
