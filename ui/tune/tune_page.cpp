#include "poolscope/ui/tune/tune_page.h"

#include <QComboBox>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "poolscope/scenario/system.h"
#include "poolscope/study/variants.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/import/copy_as.h"
#include "poolscope/ui/jobs/job_bar.h"
#include "poolscope/ui/look/picture_view.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/study/check_view.h"
#include "poolscope/ui/study/study_words.h"
#include "poolscope/ui/study/workbench.h"
#include "poolscope/ui/tune/tune_figures.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

constexpr double nanosecondsInMillisecond = 1e6;

Scale scaleFor(Metric metric) {
    if (isResponse(metric)) return spanScale({10ms, 1min});
    if (metric != Metric::Lost) return rateScale();
    Scale scale = shareScale();
    scale.stops = {0, 0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2};
    return scale;
}

}  // namespace

TunePage::TunePage(Workbench& bench)
    : m_bench(bench),
      m_pool(makeLabel({}, "muted", true)),
      m_load(makeLabel({}, "muted", true)),
      m_headline(makeLabel({}, "brand", true)),
      m_detail(makeLabel({}, "", true)),
      m_doubts(makeLabel({}, "error", true)),
      m_assumptions(makeLabel({}, "muted", true)) {
    const Tuner& tuner = bench.tuner;
    auto* figures = new PictureView("answer", Words::tr("The answer"),
                                    [&result = tuner.result()](Canvas& canvas, QSizeF size) {
                                        if (result && result->searched)
                                            paintFigures(canvas, figuresOf(*result), size);
                                    });
    figures->setFixedHeight(60);
    m_table = new PictureView("trade_offs", Words::tr("More workers need less queue"),
                              [&tuner](Canvas& canvas, QSizeF size) {
                                  if (const auto& result = tuner.result())
                                      paintTable(canvas, answerTable(*result, tuner.scenario()), size);
                              });
    m_map = makeCard(
        new PictureView("tried", Words::tr("Pools tried: %1").arg(""), [&tuner](Canvas& canvas, QSizeF size) {
            const std::optional<Tuning>& result = tuner.result();
            if (!isSystem(tuner.scenario())) {
                paintTried(canvas, tuner.tried(), tuner.aimsTried().goals, result ? &*result : nullptr, size);
            } else {
                paintVerdicts(canvas, tuner.tried().size(), result ? &*result : nullptr, size);
            }
        }));
    QVBoxLayout* caveats = nullptr;
    QFrame* caveatCard = makeSideCard(caveats);
    m_check = new CheckView(caveats->parentWidget());
    caveats->addWidget(m_check);
    caveats->addWidget(m_doubts);
    caveats->addWidget(makeLabel(Words::tr("THIS ASSUMES"), "heading"));
    caveats->addWidget(m_assumptions);
    caveats->addStretch();
    QFrame* tableCard = makeCard(m_table);
    m_caveats = caveatCard;
    m_ofResult = {figures, tableCard};

    auto* middle = new QVBoxLayout;
    middle->addWidget(makeVerdict());
    middle->addWidget(figures);
    middle->addWidget(tableCard);
    middle->addWidget(m_map, 1);
    middle->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::gap);
    row->addWidget(makeControls());
    row->addLayout(middle, 1);
    row->addWidget(caveatCard);
    connect(&bench.plan, &RunPlan::edited, this, &TunePage::enter);
    connect(&tuner, &Tuner::changed, this, &TunePage::refresh);
    connect(&bench.tuner.job(), &BackgroundJob::changed, this, &TunePage::refresh);
}

QWidget* TunePage::makeControls() {
    QVBoxLayout* column = nullptr;
    QFrame* card = makeSideCard(column);
    column->setSpacing(6);
    addHeading(column, Words::tr("POOL"));
    column->addWidget(m_pool);
    column->addWidget(makeButton("tune_paste", Words::tr("Paste your pool or exception…"), "link",
                                 [this] { emit poolAsked(); }));
    addHeading(column, Words::tr("LOAD"));
    column->addWidget(m_load);
    column->addWidget(makeButton("tune_load", Words::tr("Shape it, or load a trace…"), "link",
                                 [this] { emit loadAsked(); }));
    addHeading(column, Words::tr("GOALS"));
    m_goalSource = makeComboBox(Words::tr("Source of tasks"));
    m_goalSource->setObjectName("goal_source");
    m_goalSource->setProperty("role", "small");
    connect(m_goalSource, &QComboBox::currentIndexChanged, this, [this] {
        m_bench.tuner.wishFor(m_goalSource->currentData().toString().toStdString());
        for (const auto& display : m_goalDisplays) display();
    });
    column->addWidget(m_goalSource);
    addGoals(column);
    listSources({});
    m_bench.plan.addFields(column);
    m_search = makeButton("search", Words::tr("Find the smallest pool"), "primary", [this] { search(); });
    column->addWidget(m_search);
    column->addWidget(makeJobBar(m_bench.tuner.job()));
    column->addStretch();
    return card;
}

void TunePage::addGoals(QVBoxLayout* column) {
    Tuner& tuner = m_bench.tuner;
    const auto add = [&](const QString& name, const QString& title, Field* limit, bool& wanted, double& value,
                         double unit) {
        Field* toggle = makeToggleField("want_" + name, title);
        limit->setContentsMargins(24, 0, 0, 0);
        column->addWidget(toggle);
        column->addWidget(limit);
        m_goalDisplays.emplace_back([toggle, limit, &wanted, &value, unit] {
            toggle->display(wanted ? 1 : 0);
            limit->display(value * unit);
            limit->setHidden(!wanted);
        });
        connect(limit, &Field::edited, this, [this, &value, unit](double chosen) {
            value = chosen / unit;
            search();
        });
        connect(toggle, &Field::edited, this, [this, &wanted, limit](double on) {
            limit->setVisible(wanted = on != 0);
            search();
        });
    };
    for (Tuner::Wish& wish : tuner.wishes) {
        const Metric metric = wish.goal.metric;
        const QString name = QString::fromStdString(std::string(nameOf(metric)));
        add(name, titleOf(metric),
            makeSliderField("goal_" + name,
                            metric == Metric::Goodput ? Words::tr("at least") : Words::tr("at most"),
                            scaleFor(metric)),
            wish.wanted, wish.goal.limit, isResponse(metric) ? nanosecondsInMillisecond : 1);
    }
    Scale more = shareScale();
    more.stops = {0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1};
    add("headroom", Words::tr("Headroom"), makeSliderField("goal_headroom", Words::tr("at least"), more),
        tuner.wantsHeadroom, tuner.headroom, 1);
}

QWidget* TunePage::makeVerdict() {
    m_headline->setObjectName("verdict");
    m_detail->setObjectName("verdict_detail");
    m_apply = makeButton("apply", {}, "primary", [this] {
        if (const auto& result = m_bench.tuner.result()) m_bench.play(result->best.set);
    });
    QPushButton* copy = makeButton("copy_answer", Words::tr("Copy as"));
    copy->setProperty("role", "menu");
    const auto answer = [&tuner = m_bench.tuner] {
        const std::optional<Tuning>& result = tuner.result();
        return finalSetup(result ? Variants(tuner.scenario(), result->axes).at(result->best.set)
                                 : tuner.scenario());
    };
    copy->setMenu(makeCopyAsMenu(copy, answer, [this] { emit copied(); }));
    m_ofResult.insert(m_ofResult.end(), {m_apply, copy});

    QFrame* card = makeCard();
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(space::padding, 12, space::padding, 12);
    grid->addWidget(m_headline, 0, 0);
    grid->addWidget(m_apply, 0, 1);
    grid->addWidget(copy, 0, 2);
    grid->addWidget(m_detail, 1, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    return card;
}

void TunePage::listSources(const Setup& setup) {
    const QSignalBlocker quiet(m_goalSource);
    m_goalSource->clear();
    m_goalSource->addItem(Words::tr("All sources"), QString());
    for (const Load& source : setup.sources)
        m_goalSource->addItem(Words::tr("Source: %1").arg(oneLine(source.name, 40)),
                              QString::fromStdString(source.name));
    m_goalSource->setCurrentIndex(
        std::max(m_goalSource->findData(QString::fromStdString(m_bench.tuner.wishedFor())), 0));
    m_goalSource->setHidden(setup.sources.size() < 2);
    for (const auto& display : m_goalDisplays) display();
}

void TunePage::enter() {
    const Scenario scenario = m_bench.player.basis();
    m_pool->setText(poolSummary(initialSetup(scenario)));
    m_load->setText(loadSummary(scenario));
    listSources(initialSetup(scenario));
    emit m_bench.plan.shown();
    // The page never opens empty, or on the answer for another load.
    Tuner& tuner = m_bench.tuner;
    const bool current = (tuner.result() || tuner.job().running()) &&
                         tuner.scenario() == m_bench.plan.scenario() && tuner.runs() == m_bench.plan.runs;
    if (isVisible() && !current && !tuner.aims().goals.empty())
        tuner.start(m_bench.plan.scenario(), m_bench.plan.runs);
    refresh();
}

/// Also runs on each new goal, so that the page never shows the answer to old goals.
void TunePage::search() {
    emit m_bench.failed({});
    m_bench.tuner.clear();
    if (!m_bench.tuner.aims().goals.empty()) m_bench.tuner.start(m_bench.plan.scenario(), m_bench.plan.runs);
}

void TunePage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) m_bench.tuner.job().cancel();  // The other pages need the cores.
}

void TunePage::refresh() {
    const std::optional<Tuning>& result = m_bench.tuner.result();
    const bool searching = m_bench.tuner.job().running() && !result;
    m_search->setEnabled(!m_bench.tuner.aims().goals.empty());
    const bool sized = result && result->searched;
    for (QWidget* part : m_ofResult) part->setVisible(sized);
    m_caveats->setVisible(result.has_value());
    m_map->setVisible(searching || sized);
    update();
    if (!result) {
        m_headline->setText(searching ? Words::tr("Searching…") : Words::tr("How small can this pool be?"));
        m_detail->setText(
            Words::tr("State your goals. Poolscope runs your load on one pool after another, and finds the "
                      "fewest workers, then the shortest queue, that meet them all across the whole 95 % "
                      "confidence interval. It adds connections only if it must. The other settings stay as "
                      "they are."));
        if (const Combination& set = m_bench.tuner.smallestYet(); searching && !set.empty())
            m_detail->setText(Words::tr("The smallest so far that meets the goals: %1.").arg(describe(set)));
        return;
    }
    m_check->display(result->check);
    m_headline->setText(!sized ? Words::tr("The evidence does not support a size")
                        : result->met && isSystem(m_bench.tuner.scenario())
                            ? Words::tr("The smallest system found that meets the goals")
                        : result->met ? Words::tr("The smallest pool that meets the goals")
                                      : Words::tr("No pool meets the goals. This is the nearest miss"));
    m_apply->setText(result->met ? Words::tr("Apply and watch") : Words::tr("Watch it"));
    QStringList detail{Words::tr("Under this load: %1.").arg(loadSummary(m_bench.tuner.scenario()))};
    if (sized && !keepsUp(result->best, result->aims.goals))
        detail << Words::tr("It cannot keep up with the load.");
    if (sized && result->best.stalls) detail << Words::tr("Its workers hang or deadlock.");
    if (sized && hangsOnRace(result->best))
        detail << Words::tr("Its figures hang on workers that wake at once.");
    if (result->met && result->axes.back().key == connectionsKey) {
        detail << Words::tr("The connections bind: with the present %1, no number of workers would do.")
                      .arg(initialSetup(m_bench.tuner.scenario()).nodes.resources.front().settings.size);
    }
    if (result->bottleneck) detail << messageOf(result->bottleneck->text);

    if (result->comfortable)
        detail << Words::tr("To take %1 % more load: %2.")
                      .arg(comfortableHeadroom * 100)
                      .arg(describe(result->comfortable->set));
    m_detail->setText(detail.join('\n'));
    m_doubts->setText(messagesOf(result->doubts).join("\n\n"));
    m_doubts->setVisible(!result->doubts.empty());
    m_assumptions->setText((messagesOf(result->assumptions) + messagesOf(result->tried.notes)).join("\n\n"));
    const Table table = answerTable(*result, m_bench.tuner.scenario());
    m_table->setFixedHeight(qRound(tableRowHeight * 1.15 * static_cast<double>(table.size())));
    m_table->setAccessibleDescription(plainTextOf(table));
}

}  // namespace poolscope::ui
