#include "poolscope/ui/controls/control_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

#include "poolscope/scenario/traces.h"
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

/// Adds a section that opens on a click, and returns its layout.
QVBoxLayout* addFold(QVBoxLayout* folds, const char* name, const QString& title) {
    QPushButton* button = makeFoldButton(name, title);
    auto* body = new QWidget;
    body->hide();

    folds->addWidget(button);
    folds->addWidget(body);
    QObject::connect(button, &QPushButton::toggled, body, [body, button](bool open) {
        body->setVisible(open);
        QTimer::singleShot(30, body, [body, button] {  // once the panel has been laid out again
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
    connect(&player, &Player::setupChanged, this, &ControlPanel::displaySetup);
    connect(&player, &Player::advanced, this, &ControlPanel::displayProgress);
}

void ControlPanel::limitTo(const std::vector<std::string>& keys) {
    if (std::exchange(m_limitedTo, keys) == keys) return;
    const auto goes = [this](const QWidget* control) { return m_few->isAncestorOf(control); };
    std::erase_if(m_fields, [&goes](const auto& entry) { return goes(entry.second); });
    std::erase_if(m_sourcePickers, goes);
    std::erase_if(m_policyEditors, goes);

    QVBoxLayout* column = nullptr;
    QWidget* content = makeSideColumn(column, 4);
    column->setSpacing(9);
    addHeading(column, Words::tr("YOU MAY CHANGE"));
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
    connect(one, &QPushButton::clicked, this, [this] { m_player.submit(shownSource(), 1); });
    connect(burst, &QPushButton::clicked, this, [this] { m_player.submit(shownSource(), burstSize); });
    addPair(column, one, burst);
    column->addWidget(makeButton("shape_load", Words::tr("Shape it, or load a trace…"), "link",
                                 [this] { emit loadAsked(); }));
}

void ControlPanel::addFoldedSections(QVBoxLayout* column) {
    auto* folds = new QVBoxLayout;
    folds->setSpacing(0);
    column->addLayout(folds);
    addFields(addFold(folds, "more_pool", Words::tr("More pool settings")), Section::MorePool);

    QVBoxLayout* timeouts = addFold(folds, "timeouts", Words::tr("Timeouts and cancelling"));
    addSourcePicker(timeouts);
    addFields(timeouts, Section::Timeouts);
    timeouts->addWidget(actionButton("purge", Words::tr("Purge cancelled tasks"),
                                     Words::tr("purge(): frees the slots that cancelled tasks hold."),
                                     {.action = Action::Purge}));

    QVBoxLayout* connections = addFold(folds, "connections", Words::tr("Database and connections"));
    addSourcePicker(connections);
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
        m_player.restartWithPace(shownSource(), static_cast<Pace>(countFrom(pace)));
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
        setting.set(change, value, subject());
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

QPushButton* ControlPanel::actionButton(const char* name, const QString& text, const QString& tip,
                                        const Change& change) {
    QPushButton* button = makeButton(name, text, tip);
    connect(button, &QPushButton::clicked, this, [this, change] { post(change); });
    return button;
}

void ControlPanel::listSources() {
    QStringList names;
    for (const Load& source : m_player.live().setup.sources)
        names << Words::tr("Source: %1").arg(oneLine(source.name, 40));
    names << Words::tr("All sources");
    if (m_sourcePickers.front()->itemText(m_source) != names.value(m_source) || names.size() <= 2)
        m_source = 0;
    for (QComboBox* picker : m_sourcePickers) {
        const QSignalBlocker quiet(picker);
        picker->clear();
        picker->addItems(names);
        picker->setVisible(names.size() > 2);
    }
}

void ControlPanel::displaySetup() {
    const Subject shown = subject();
    const bool all = m_source == std::ssize(shown.setup.sources);
    for (QComboBox* picker : m_sourcePickers) {
        const QSignalBlocker quiet(picker);
        picker->setCurrentIndex(m_source);
    }
    for (PolicyEditor* editor : m_policyEditors)
        editor->display(shown.setup.policies, shown.setup.pool, m_explaining);
    m_pace->setVisible(!shown.source.trace);
    m_pace->display(static_cast<int>(shown.source.pace));
    for (const auto& [setting, field] : m_fields) {
        field->setVisible(!setting->applies || setting->applies(shown));
        const double value = setting->get(shown);
        const auto differs = [&, get = setting->get](const Load& other) {
            return get({shown.setup, other}) != value;
        };
        field->display(all && std::ranges::any_of(shown.setup.sources, differs) ? mixedValues : value);
    }
    m_stall->setVisible(shown.setup.connections.has_value());
    displayProgress();
}

void ControlPanel::displayProgress() {
    setEnabled(m_player.canSteer() && !m_player.halted());
    if (m_player.scenario().sources.empty()) return;  // as only a feed that cannot be steered has none

    const Snapshot& snapshot = m_player.live();
    const SourceEntry& source = m_player.scenario().sources[shownSource()];
    const std::optional<std::int64_t> count =
        source.trace ? std::ssize(source.trace->data->requests) : source.count;
    m_sourceDone->setVisible(snapshot.now >= source.stop ||
                             (count && snapshot.groups[shownSource()].arrived >= *count));
    m_shutDown->setEnabled(snapshot.tally.state == PoolState::Running);
    m_stopNow->setEnabled(snapshot.tally.state != PoolState::Terminated);
}

void ControlPanel::post(Change change) {
    const std::vector<Load>& sources = m_player.live().setup.sources;
    if (change.load != LoadKeys{} && sources.size() > 1 && m_source < std::ssize(sources))
        change.source = sources[m_source].name;
    m_player.post(std::move(change));
}

std::size_t ControlPanel::shownSource() const {
    return m_source % m_player.live().setup.sources.size();
}

Subject ControlPanel::subject() const {
    const Setup& setup = m_player.live().setup;
    return {setup, setup.sources[shownSource()]};
}

}  // namespace poolscope::ui
