#include "poolscope/ui/controls/scale.h"

#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "poolscope/text/span_text.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

/// Returns round numbers from `first` to `last`, about evenly spaced on a logarithmic scale.
std::vector<double> ladder(double first, double last) {
    std::vector<double> stops;
    for (int power = -2; power < 12; ++power) {
        for (const double step : {1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0}) {
            const double stop = std::round(step * std::pow(10, power + 3)) / 1000;
            if (stop >= first && stop <= last) stops.push_back(stop);
        }
    }
    return stops;
}

/// An input method may type full-width digits.
QString tidied(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).trimmed().toLower();
}

bool meansNoLimit(const QString& text) {
    return QStringList{"∞", "inf", "unbounded", "unlimited", "forever", "never", Words::tr("unbounded")}
        .contains(text);
}

std::optional<double> numberIn(const QString& text, double least, double most) {
    bool valid = false;
    const double number = QLocale(QLocale::English).toDouble(text.trimmed(), &valid);
    return valid && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

QString figures(double number) {
    return number >= 1000 ? QString::number(number, 'f', 0)
                          : QString::number(number, 'g', number < 1 ? 3 : 4);
}

std::pair<Span, QString> unitFor(Span span) {
    if (span >= 2h && span % 6min == 0s) return {1h, Words::tr("h")};
    if (span >= 2min && span != endless && (span % 6s == 0s || span >= 1h)) return {1min, Words::tr("min")};
    if (span >= 1s || span <= 0s) return {1s, Words::tr("s")};
    return span >= 1ms ? std::pair<Span, QString>{1ms, Words::tr("ms")}
                       : std::pair<Span, QString>{1us, Words::tr("µs")};
}

}  // namespace

double valueOf(int count) {
    return count == unbounded ? noLimit : count;
}

double valueOf(Span span) {
    return span == endless ? noLimit : static_cast<double>(span.count());
}

int countFrom(double value) {
    return value == noLimit ? unbounded : static_cast<int>(value);
}

Span spanFrom(double value) {
    return value < 0 ? noWait : fromNanoseconds(value);
}

int Scale::nearestStop(double value) const {
    const auto above = std::ranges::lower_bound(stops, value);
    if (above == stops.end()) return static_cast<int>(stops.size()) - 1;
    const bool belowIsNearer =
        above != stops.begin() && *above != value && value - *(above - 1) < *above - value;
    return static_cast<int>(above - stops.begin()) - (belowIsNearer ? 1 : 0);
}

Scale countScale(const CountRange& range) {
    const int most = range.most > 0 ? range.most : limit::size;
    Scale scale;
    for (int count = range.least; count <= std::min(range.lastStop, 12); ++count)
        scale.stops.push_back(count);
    for (const int stop :
         {14, 16, 20, 24, 32, 40, 50, 64, 80, 100, 128, 160, 200, 256, 400, 500, 1000, 2000}) {
        if (stop <= range.lastStop) scale.stops.push_back(stop);
    }
    if (range.mayBeUnbounded) scale.stops.push_back(noLimit);
    scale.show = [](double value) { return value == noLimit ? "∞" : QString::number(countFrom(value)); };
    scale.read = [range, most](const QString& text, double) -> std::optional<double> {
        if (range.mayBeUnbounded && meansNoLimit(tidied(text))) return noLimit;
        const std::optional<double> number = numberIn(tidied(text), range.least, most);
        return number && std::trunc(*number) == *number ? number : std::nullopt;
    };
    scale.rule = (range.mayBeUnbounded ? Words::tr("Type a whole number from %1 to %2, or “unbounded”.")
                                       : Words::tr("Type a whole number from %1 to %2."))
                     .arg(countText(range.least), countText(most));
    return scale;
}

Scale spanScale(const SpanRange& range) {
    Scale scale;
    if (!range.none.isEmpty()) scale.stops.push_back(valueOf(noWait));
    if (range.mayBeZero) scale.stops.push_back(0);
    std::ranges::copy(ladder(valueOf(range.firstStop), valueOf(std::min<Span>(range.lastStop, 1min))),
                      std::back_inserter(scale.stops));
    for (const Span stop : {90s, 120s, 180s, 300s, 600s}) {
        if (stop <= range.lastStop) scale.stops.push_back(valueOf(stop));
    }
    if (!range.endlessWord.isEmpty()) scale.stops.push_back(noLimit);
    scale.show = [range](double value) {
        if (value == noLimit || value < 0) return value < 0 ? range.none : range.endlessWord;
        const auto [unit, name] = unitFor(spanFrom(value));
        return figures(value / valueOf(unit)) + ' ' + name;
    };
    scale.read = [range](const QString& typed, double present) -> std::optional<double> {
        const QString text = tidied(typed);
        if (text.isEmpty()) return std::nullopt;
        if (!range.none.isEmpty() && (text == range.none || text == "none")) return valueOf(noWait);
        if (!range.endlessWord.isEmpty() &&
            (text == range.endlessWord || text == "none" || meansNoLimit(text)))
            return noLimit;
        const std::optional<Span> span = parseSpan(text.toStdString(), unitFor(spanFrom(present)).first);
        if (!span || *span > limit::span || (*span == 0s && !range.mayBeZero)) return std::nullopt;
        return valueOf(*span);
    };
    scale.rule = range.mayBeZero ? Words::tr("Type a time, such as 250 ms, 1.5 s or 10 min.")
                                 : Words::tr("Type a time above zero, such as 250 ms, 1.5 s or 10 min.");
    return scale;
}

Scale rateScale() {
    Scale scale{{0, 0.2, 0.5}};
    std::ranges::copy(ladder(1, 2000), std::back_inserter(scale.stops));
    scale.show = [](double rate) {
        if (rate == noLimit) return Words::tr("at once");
        return Words::tr("%1 /s").arg(rate >= 1e5 ? numberText(rate) : figures(rate));
    };
    scale.read = [](const QString& text, double) {
        static const QRegularExpression unit(R"(\s*/\s*(s|sec|秒)$)");
        return numberIn(tidied(text).remove(unit), 0, limit::rate);
    };
    scale.rule = Words::tr("Type a number of tasks a second, from 0 to %1.")
                     .arg(countText(static_cast<std::int64_t>(limit::rate)));
    return scale;
}

Scale factorScale(double least) {
    Scale scale{{0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7, 10}};
    scale.show = [](double factor) { return Words::tr("%1×").arg(figures(factor)); };
    scale.read = [least](const QString& text, double) {
        return numberIn(tidied(text).remove('x').remove("×"), least, limit::factor);
    };
    scale.rule = Words::tr("Type a factor, such as 1.5.");
    return scale;
}

Scale shareScale() {
    Scale scale{{0, 0.01, 0.02, 0.03, 0.05, 0.08, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.75, 0.9, 1}};
    scale.show = [](double share) { return Words::tr("%1 %").arg(figures(share * 100)); };
    scale.read = [](const QString& text, double) -> std::optional<double> {
        const std::optional<double> percent = numberIn(tidied(text).remove('%'), 0, 100);
        return percent ? std::optional(*percent / 100) : std::nullopt;
    };
    scale.rule = Words::tr("Type a percentage from 0 to 100.");
    return scale;
}

}  // namespace poolscope::ui
