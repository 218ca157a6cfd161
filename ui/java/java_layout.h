#pragma once

#include "poolscope/codegen/java_outline.h"
#include "poolscope/ui/look/canvas.h"

namespace poolscope::ui {

/// A piece of the constructor, in its place.
struct JavaWord {
    QString text;
    QString hint;  // the parameter's name, as an IDE shows it before the argument
    QString punctuation;
    bool inJdk = true;
    bool lit = false;
    QRectF place;  // of the text
};

inline constexpr double javaLineHeight = 19;

/// What differs from `before` is lit. The hints are left out if they would cost a line.
std::vector<JavaWord> layOutJava(const codegen::JavaOutline& outline, const codegen::JavaOutline& before,
                                 double width);
double heightOf(const std::vector<JavaWord>& words);
void paintJava(Canvas& canvas, const std::vector<JavaWord>& words);

}  // namespace poolscope::ui
