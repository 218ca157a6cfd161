#include "poolscope/ui/charts/figures_view.h"

#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

/// Any faster, and the digits could not be read.
constexpr Span betweenRefreshes = std::chrono::milliseconds(150);

QString percentText(double share) {
    const double percent = share * 100;
    return percent >= 10 && percent <= 99 ? QString::number(percent, 'f', 0) : numberText(percent);
}

}  // namespace

std::vector<Figure> figuresOf(const Headline& headline, const Snapshot& snapshot) {
    const Tally& tally = snapshot.tally;
    const auto lately = [](const QString& name) {
        return QStringList{Words::tr("%1, last %2").arg(name, spanText(Trend::headlineWindow)), name};
    };
    QStringList perSecond{Words::tr("/s")};
    if (tally.timedOut > 0) perSecond.prepend(Words::tr("/s · goodput %1").arg(numberText(headline.goodput)));
    const auto [response, unit] =
        headline.responseP99 ? spanParts(*headline.responseP99) : std::pair<QString, QString>{"–", {}};
    std::vector<Figure> figures{
        {lately(Words::tr("Throughput")), numberText(headline.throughput), perSecond, theme().completed},
        {lately(Words::tr("Lost")), percentText(headline.lostShare), {"%"}, theme().alarm},
        {lately(Words::tr("Run by callers")), percentText(headline.callerRanShare), {"%"}, theme().callerRun},
        {lately(Words::tr("Response p99")), response, {unit}, theme().ink},
        {{Words::tr("Workers busy")},
         countText(tally.active()),
         {Words::tr("of %1").arg(countText(tally.workers))},
         theme().running},
    };
    if (snapshot.pool != noPool) return figures;
    figures[2] = {
        lately(Words::tr("Degraded")), percentText(headline.degradedShare), {"%"}, theme().callerRun};
    figures[4] = {{Words::tr("In all queues")}, countText(tally.queued), {}, theme().running};
    return figures;
}

void paintFigures(Canvas& canvas, const std::vector<Figure>& figures, QSizeF size) {
    const double pitch = (size.width() + space::gap) / static_cast<double>(figures.size());
    double left = 0;
    for (const Figure& figure : figures) {
        const QRectF card(std::round(left), 0, std::round(left + pitch) - std::round(left) - space::gap,
                          size.height());
        const QRectF inner = card.adjusted(space::padding, 7, -8, -6);
        canvas.box(card, space::radius, theme().card, {theme().border});
        canvas.text({inner.topLeft(), QSizeF(inner.width(), 16)}, figure.label, {Type::Small, theme().muted});
        const QRectF line = inner.adjusted(0, 17, 0, 0);
        const double width = canvas.text(line, figure.value, {Type::Figure, figure.colour});
        canvas.text(line.adjusted(width + 6, 8, 0, 0), figure.unit, {Type::Body, theme().muted});
        left += pitch;
    }
}

FiguresView::FiguresView(const Player& player) : m_player(player) {
    setObjectName("figures");
    setFixedHeight(60);
    setToolTip(plainTip(Words::tr("Lost: tasks that ended without completing, or whose caller timed out.\n"
                                  "Goodput: completed tasks whose caller had not timed out.\n"
                                  "Response: from when a task was due until it completed.") +
                        '\n' +
                        Words::tr("Degraded: on the map, completed requests in which a call fell back.")));
    connect(&player, &Player::transportChanged, this, &FiguresView::takeHeadline);
    connect(&player, &Player::advanced, this, [this](Span elapsed) {
        m_sinceRefresh += elapsed;
        const bool movedWhilePaused = !m_player.playing() && m_player.snapshot().now != m_takenAt;
        const bool firstLoss =
            m_headline.lostShare == 0 && m_player.chronicle().figured().snapshot.tally.lost > m_lostWhenTaken;
        if (m_sinceRefresh >= betweenRefreshes || movedWhilePaused || firstLoss) takeHeadline();
        refresh();  // the count of workers must always agree with the stage
    });
}

void FiguresView::takeHeadline() {
    m_sinceRefresh = {};
    m_takenAt = m_player.snapshot().now;
    m_headline = m_player.chronicle().charted().headline();
    m_lostWhenTaken = m_player.chronicle().figured().snapshot.tally.lost;
}

void FiguresView::refresh() {
    std::vector<Figure> fresh = figuresOf(m_headline, m_player.chronicle().figured().snapshot);
    if (m_player.distorted()) {
        for (Figure& rate : std::span(fresh).first(fresh.size() - 1)) rate.value = "–";
    }
    if (fresh != m_figures) update();
    m_figures = std::move(fresh);
}

void FiguresView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas canvas(painter);
    paintFigures(canvas, m_figures, size());
}

}  // namespace poolscope::ui
