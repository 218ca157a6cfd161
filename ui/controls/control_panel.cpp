#include "poolscope/ui/controls/control_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

#include "poolscope/files/traces.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/controls/policy_editor.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

constexpr int roomyHeight = 780;
constexpr Span stallLength = std::chrono::seconds(10);

void addPair(QVBoxLayout* column, QWidget* left, QWidget* right) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    column->addLayout(row);
}

/// Fills a picker, and hides it unless there is a choice.
void offerIn(QComboBox* picker, const QStringList& names) {
    const QSignalBlocker quiet(picker);
    picker->clear();
    picker->addItems(names);
    picker->setVisible(names.size() > 1);
}

void pick(QComboBox* picker, int index) {
    const QSignalBlocker quiet(picker);
    picker->setCurrentIndex(index);
}

/// Adds a section that opens on a click, and returns its layout.
QVBoxLayout* addFold(QVBoxLayout* folds, const char* name, const QString& title) {
    QPushButton* button = makeFoldButton(name, title);
    auto* body = new QWidget;
    body->hide();

    folds->addWidget(button);
    folds->addWidget(body);
    QObject::connect(button, &QPushButton::toggled, body, [body, button](bool open) {
        body->setVisible(open);
        QTimer::singleShot(30, body, [body, button] {  // The delay lets the panel be laid out again first.
            auto* scroller = body->window()->findChild<QScrollArea*>("controls");
            if (body->isVisible()) scroller->ensureWidgetVisible(body, 0, 8);
            scroller->ensureWidgetVisible(button, 0, 8);
        });
    });
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 4, 0, 12);
    column->setSpacing(7);
    return column;
}

}  // namespace

ControlPanel::ControlPanel(Player& player) : m_player(player), m_few(makeScroller(new QWidget)) {
    setProperty("role", "card");
    setFixedWidth(space::sideCard);
    QWidget* content = makeSideColumn(m_column, 4);
    addMainSections(m_column);
    addFoldedSections(m_column);
    m_column->addStretch();
    m_shutDown =
        actionButton("shutdown", Words::tr("Shut down"),
                     Words::tr("shutdown(): new tasks go to the policy, and the queued ones still run."),
                     {.action = Action::Shutdown});
    m_stopNow = actionButton("shutdown_now", Words::tr("Stop now"),
                             Words::tr("shutdownNow(): also drains the queue, and interrupts the workers."),
                             {.action = Action::ShutdownNow});

    m_all = makeScroller(content);
    m_all->setObjectName("controls");
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->setSpacing(0);
    frame->addWidget(m_all);
    frame->addWidget(m_few);
    m_few->hide();
    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(space::padding, 4, space::padding, 10);
    addPair(footer, m_shutDown, m_stopNow);
    frame->addLayout(footer);

    connect(&player, &Player::started, this, &ControlPanel::listSources);
    connect(&player, &Player::focusChanged, this, &ControlPanel::followFocus);
    connect(&player, &Player::setupChanged, this, &ControlPanel::displaySetup);
    connect(&player, &Player::advanced, this, &ControlPanel::displayProgress);
}

void ControlPanel::limitTo(const std::vector<std::string>& keys) {
    if (std::exchange(m_limitedTo, keys) == keys) return;
    const auto goes = [this](const QWidget* control) { return m_few->isAncestorOf(control); };
    std::erase_if(m_fields, [&goes](const auto& entry) { return goes(entry.second); });
    std::erase_if(m_sourcePickers, goes);
    std::erase_if(m_poolPickers, goes);
    std::erase_if(m_policyEditors, goes);

    QVBoxLayout* column = nullptr;
    QWidget* content = makeSideColumn(column, 4);
    column->setSpacing(9);
    addHeading(column, Words::tr("YOU MAY CHANGE"));
    addPoolPicker(column);
    if (std::ranges::count(keys, "policy") > 0) addPolicies(column);
    addSourcePicker(column);
    for (const Setting& setting : m_settings) {
        if (std::ranges::count(keys, setting.name) > 0) addField(column, setting);
    }
    column->addStretch();
    m_few->setWidget(content);
    m_few->setHidden(keys.empty());
    for (QWidget* rest : std::initializer_list<QWidget*>{m_all, m_shutDown, m_stopNow})
        rest->setVisible(keys.empty());
    listSources();
    displaySetup();
}

void ControlPanel::setExplaining(bool explaining) {
    if (std::exchange(m_explaining, explaining) != explaining) displaySetup();
}

void ControlPanel::resizeEvent(QResizeEvent* /*event*/) {
    m_column->setSpacing(height() >= roomyHeight ? 11 : 4);
}

void ControlPanel::addMainSections(QVBoxLayout* column) {
    addPoolPicker(column);
    addHeading(column, Words::tr("WHEN THE POOL IS FULL"));
    addPolicies(column);
    addHeading(column, Words::tr("POOL"));
    addFields(column, Section::Pool);
    addHeading(column, Words::tr("LOAD"));
    addSourcePicker(column);
    m_sourceDone = makeLabel(Words::tr("This source has finished. What you set here applies after Restart."),
                             "muted", true);
    column->addWidget(m_sourceDone);
    addFields(column, Section::Load);

    QPushButton* one = makeButton("submit_one", Words::tr("Submit one"));
    QPushButton* burst = makeButton("burst", Words::tr("Burst of %1").arg(burstSize));
    connect(one, &QPushButton::clicked, this, [this] { m_player.submit(m_shownSource, 1); });
    connect(burst, &QPushButton::clicked, this, [this] { m_player.submit(m_shownSource, burstSize); });
    addPair(column, one, burst);
    m_actions = {one, burst};
    column->addWidget(makeButton("shape_load", Words::tr("Shape it, or load a trace…"), "link",
                                 [this] { emit loadAsked(); }));
}

void ControlPanel::addFoldedSections(QVBoxLayout* column) {
    auto* folds = new QVBoxLayout;
    folds->setSpacing(0);
    column->addLayout(folds);
    QVBoxLayout* more = addFold(folds, "more_pool", Words::tr("More pool settings"));
    addFields(more, Section::MorePool);
    more->addWidget(makeButton("add_pool", Words::tr("+ Add a pool for it to call"), "link",
                               [this] { emit poolAsked(); }));

    QVBoxLayout* timeouts = addFold(folds, "timeouts", Words::tr("Timeouts and cancelling"));
    addSourcePicker(timeouts);
    addFields(timeouts, Section::Timeouts);
    timeouts->addWidget(actionButton("purge", Words::tr("Purge cancelled tasks"),
                                     Words::tr("purge(): frees the slots that cancelled tasks hold."),
                                     {.action = Action::Purge}));

    QVBoxLayout* connections = addFold(folds, "connections", Words::tr("Database and connections"));
    addSourcePicker(connections);
    m_setPicker = makeComboBox(Words::tr("Connections"));
    m_setPicker->setObjectName("set");
    m_setPicker->setProperty("role", "small");
    connect(m_setPicker, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_set = m_player.liveWhole().setup.nodes.poolCount() + index;
        displaySetup();
    });
    connections->addWidget(m_setPicker);
    addFields(connections, Section::Connections);
    m_stall = actionButton("stall", Words::tr("Stall the database, %1").arg(spanText(stallLength)),
                           Words::tr("The database hangs, so work on a connection makes no progress."),
                           {.stall = stallLength});
    connections->addWidget(m_stall);
    connections->addWidget(actionButton("release", Words::tr("Let it answer now"),
                                        Words::tr("Ends a stall, and the work of every running task."),
                                        {.action = Action::Release}));

    QVBoxLayout* tasks = addFold(folds, "tasks", Words::tr("More about the tasks"));
    addSourcePicker(tasks);
    m_pace =
        makeChoiceField("pace", Words::tr("They arrive (restarts the run)"),
                        {Words::tr("At a fixed gap"), Words::tr("At random"), Words::tr("In a closed loop")});
    connect(m_pace, &Field::edited, this, [this](double pace) {
        m_player.restartWithPace(m_shownSource, static_cast<Pace>(countFrom(pace)));
    });
    tasks->addWidget(m_pace);
    addFields(tasks, Section::Tasks);
}

void ControlPanel::addPolicies(QVBoxLayout* column) {
    PolicyEditor* editor = m_policyEditors.emplace_back(new PolicyEditor);
    connect(editor, &PolicyEditor::edited, this,
            [this](const PolicySpecs& chain) { post({.pool = {.policy = chain}}); });
    column->addWidget(editor);
}

void ControlPanel::addFields(QVBoxLayout* column, Section section) {
    for (const Setting& setting : m_settings) {
        if (setting.section == section) addField(column, setting);
    }
}

void ControlPanel::addField(QVBoxLayout* column, const Setting& setting) {
    Field* field = makeField(setting);
    field->setToolTip(plainTip(setting.tip));
    connect(field, &Field::edited, this, [this, &setting](double value) {
        Change change;
        setting.set(change, value, controlTarget().subject());
        post(std::move(change));
    });
    column->addWidget(field);
    m_fields.emplace_back(&setting, field);
}

void ControlPanel::addSourcePicker(QVBoxLayout* column) {
    QComboBox* picker = m_sourcePickers.emplace_back(makeComboBox(Words::tr("Source of tasks")));
    picker->setObjectName("source");
    picker->setProperty("role", "small");
    connect(picker, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_source = index;
        displaySetup();
    });
    column->addWidget(picker);
}

void ControlPanel::addPoolPicker(QVBoxLayout* column) {
    QComboBox* picker = m_poolPickers.emplace_back(makeComboBox(Words::tr("Pool")));
    picker->setObjectName("pool");
    picker->hide();
    connect(picker, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_player.focusOn(index, m_player.onMap()); });
    column->addWidget(picker);
}

QPushButton* ControlPanel::actionButton(const char* name, const QString& text, const QString& tip,
                                        const Change& change) {
    QPushButton* button = makeButton(name, text, tip);
    connect(button, &QPushButton::clicked, this, [this, change] { post(change); });
    if (change.action != Action::Shutdown && change.action != Action::ShutdownNow)
        m_actions.push_back(button);
    return button;
}

void ControlPanel::listSources() {
    const Setup& setup = m_player.liveWhole().setup;
    QStringList names;
    for (const Load& visit : visitsOf(setup))
        names << (visit.route.call.empty() ? Words::tr("Source: %1") : Words::tr("Call: %1"))
                     .arg(visitName(setup, visit));
    m_visits = static_cast<int>(names.size());
    m_shownSource = 0;
    m_set = noNode;
    if (setup.sources.size() > 1) names << Words::tr("All sources");
    if (m_sourcePickers.front()->itemText(m_source) != names.value(m_source) || names.size() <= 1)
        m_source = 0;
    for (QComboBox* picker : m_sourcePickers) offerIn(picker, names);

    QStringList pools;
    for (const PoolSetup& pool : setup.nodes.pools)
        pools << Words::tr("Pool: %1").arg(oneLine(pool.name, 200));
    for (QComboBox* picker : m_poolPickers) offerIn(picker, pools);
    QStringList sets;
    for (const ResourceSetup& set : setup.nodes.resources)
        sets << Words::tr("%1: %2").arg(messageOf(Phrase{set.row().words.title}), oneLine(set.name, 200));
    offerIn(m_setPicker, sets);
}

void ControlPanel::followFocus() {
    m_set = noNode;
    const Setup& setup = m_player.liveWhole().setup;
    if (controlTarget().subject().source.pool != m_player.focus())
        m_source = static_cast<int>(firstVisitTo(setup, m_player.focus()));
}

void ControlPanel::displaySetup() {
    const ControlTarget seen = controlTarget();
    const Subject shown = seen.subject();
    const bool all = m_source == m_visits;
    m_shownSource = shown.source.route.source;
    for (QComboBox* picker : m_sourcePickers) pick(picker, m_source);
    for (QComboBox* picker : m_poolPickers) pick(picker, m_player.focus());
    pick(m_setPicker, shown.resourceId - shown.setup.nodes.poolCount());
    for (PolicyEditor* editor : m_policyEditors)
        editor->display(shown.pool().policies, shown.pool().settings, m_explaining);
    m_pace->setVisible(!shown.source.trace);
    m_pace->display(static_cast<int>(shown.source.pace));
    for (const auto& [setting, field] : m_fields) {
        field->setVisible(!setting->applies || setting->applies(shown));
        const double value = setting->get(shown);
        const auto differs = [&, get = setting->get](const Load& other) {
            return get({shown.setup, other, shown.poolId, shown.resourceId}) != value;
        };
        field->display(all && std::ranges::any_of(shown.setup.sources, differs) ? mixedValues : value);
    }
    m_stall->setVisible(shown.resource() != nullptr && shown.resource()->kind == ResourceKind::Connections);
    displayProgress();
}

void ControlPanel::displayProgress() {
    setEnabled(m_player.canSteer() && !m_player.halted());
    if (m_player.scenario().sources.empty()) return;  // Only a feed that cannot be steered has no sources.

    const Snapshot& snapshot = m_player.live();
    const SourceEntry& source = m_player.scenario().sources[m_shownSource];
    const std::optional<std::int64_t> count =
        source.trace ? std::ssize(source.trace->data->requests) : source.count;
    const bool isDone = snapshot.now >= source.stop ||
                        (count && m_player.liveWhole().groups[m_shownSource].arrived >= *count);
    // A recording needs no such notice, since any change replays it.
    m_sourceDone->setVisible(isDone && m_player.recording() == nullptr);
    // The actions would not reach a live JVM, but they are disabled so that nobody has to wonder.
    for (QPushButton* action : m_actions) action->setEnabled(!m_player.isLive());
    m_shutDown->setEnabled(snapshot.tally.state == PoolState::Running && !m_player.isLive());
    m_stopNow->setEnabled(snapshot.tally.state != PoolState::Terminated && !m_player.isLive());
}

void ControlPanel::post(Change change) {
    m_player.post(controlTarget().addressed(std::move(change), m_source == m_visits));
}

ControlTarget ControlPanel::controlTarget() const {
    return {m_player.liveWhole().setup, m_player.focus(), static_cast<std::size_t>(m_source), m_set};
}

}  // namespace poolscope::ui
