#include "poolscope/ui/load/load_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/files/notes.h"
#include "poolscope/files/traces.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/trace/trace_work.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/jobs/job_bar.h"
#include "poolscope/ui/load/source_editor.h"
#include "poolscope/ui/look/picture_view.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

LoadDialog::LoadDialog(Player& player, QWidget* parent)
    : QDialog(parent),
      m_player(player),
      m_scenario(player.basis()),
      m_sources(makeComboBox(Words::tr("Source of tasks"))),
      m_editor(new SourceEditor(m_scenario)),
      m_server(makeChoiceField(
          "server", Words::tr("Which server wrote this log?"),
          {Words::tr("Choose…"), Words::tr("Tomcat 9 or older"), Words::tr("Tomcat 10 or newer"),
           "Apache httpd", "nginx", Words::tr("Tomcat, in whole seconds (%T)"),
           Words::tr("Apache, in whole seconds (%T)")})),
      m_error(makeLabel({}, "error", true)),
      m_gap(makeLabel({}, "error", true)),
      m_notes(makeLabel({}, "muted", true)),
      m_picture(new PictureView(
          "load_preview", Words::tr("The load over time"),
          [this](Canvas& canvas, QSizeF size) { paintLoadPreview(canvas, m_preview, size); })),
      m_play(makeButton("play_load", Words::tr("Run with this load"), "primary", [this] {
          m_scenario.description.clear();  // The description was about another load.
          m_player.restartWith(m_scenario);
          accept();
      })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Words::tr("Bring your own load"));
    m_error->setObjectName("load_error");
    m_gap->setObjectName("load_gap");
    m_notes->setObjectName("load_notes");
    auto* shown = new QVBoxLayout;
    shown->addWidget(m_error);
    shown->addWidget(m_picture, 1);
    shown->addWidget(m_gap);
    shown->addWidget(m_notes);
    shown->addStretch();
    auto* panes = new QHBoxLayout;
    panes->setSpacing(20);
    panes->addLayout(makeControls(), 5);
    panes->addLayout(shown, 12);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeJobBar(m_job), 1);
    buttons->addStretch(1);
    buttons->addWidget(makeButton("cancel", Words::tr("Cancel"), "", [this] { reject(); }));
    buttons->addWidget(m_play);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 14);
    column->addLayout(panes, 1);
    column->addLayout(buttons);
    m_play->setShortcut(Qt::CTRL | Qt::Key_Return);

    connect(m_editor, &SourceEditor::edited, this, &LoadDialog::refresh);
    connect(m_editor, &SourceEditor::failed, this, &LoadDialog::fail);
    connect(m_server, &Field::edited, this, [this](double choice) {
        if (choice > 0) read(static_cast<Server>(countFrom(choice) - 1));
    });
    connect(&m_job, &BackgroundJob::failed, this, &LoadDialog::fail);
    connect(&m_job, &BackgroundJob::changed, this, [this] {
        m_editor->setEnabled(!m_job.running());
        m_play->setEnabled(!m_job.running() && m_error->isHidden());
    });
    m_server->hide();
    resize(QSize(900, 660).boundedTo(parent->size()));
    refresh();
}

QVBoxLayout* LoadDialog::makeControls() {
    m_sources->setObjectName("load_source");
    m_remove = makeButton("remove_source", Words::tr("Remove this one"), "link", [this] {
        removeSource(m_scenario, std::exchange(m_source, 0));
        refresh();
    });
    m_dropChanges =
        makeButton("drop_changes", Words::tr("Drop the scenario's changes of load"), "link", [this] {
            dropLoadChanges(m_scenario);
            refresh();
        });
    m_byLabel = makeButton("by_label", Words::tr("Make a source of each label"), "link", [this] {
        Scenario split = m_scenario;
        if (std::optional<TraceKeys>& trace = split.sources[m_source].trace) trace->byLabel = true;
        m_job.start([this, split](const BackgroundJob::Link& link) mutable {
            splitByLabels(split);
            dropLoadChanges(split);
            link.onWindowThread([this, split] {
                m_scenario = split;
                refresh();
            });
        });
    });
    auto* links = new QHBoxLayout;
    links->addWidget(makeButton("add_source", Words::tr("+ Add a source"), "link", [this] {
        m_source = static_cast<int>(m_scenario.sources.size());
        addSource(m_scenario);
        refresh();
    }));
    links->addWidget(m_remove);
    auto* column = new QVBoxLayout;
    column->setSpacing(5);
    column->addWidget(makeButton("choose_trace", Words::tr("Load a trace…"), "", [this] { askForTrace(); }));
    column->addWidget(m_server);
    column->addWidget(m_sources);
    column->addLayout(links);
    column->addWidget(makeScroller(m_editor), 1);
    column->addWidget(m_byLabel);
    column->addWidget(m_dropChanges);
    connect(m_sources, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_editor->display(m_source = index); });
    return column;
}

void LoadDialog::askForTrace() {
    const QString path = QFileDialog::getOpenFileName(
        this, Words::tr("Load a trace: a load test's results or summary, an access log, or CSV"));
    if (!path.isEmpty()) readTrace(path);
}

void LoadDialog::readTrace(const QString& path) {
    m_tracePath = QFileInfo(path).absoluteFilePath();
    try {
        const std::string native = QFile::encodeName(m_tracePath).toStdString();
        const bool isLog = !isRecording(native) && traceKindOf(native) == TraceKind::AccessLog;
        m_server->setVisible(isLog);
        m_server->display(0);
        if (isLog) {
            fail(Words::tr("%1 is an access log. Its units, and what its times mean, depend on the server: "
                           "choose it on the left.")
                     .arg(QFileInfo(path).fileName()));
        } else {
            read(std::nullopt);
        }
    } catch (const std::exception&) {
        fail(currentFailure());
    }
}

void LoadDialog::read(std::optional<Server> server) {
    Scenario traced = withOnlyTrace(m_scenario, {QFile::encodeName(m_tracePath).toStdString(), server});
    m_job.start([this, traced = std::move(traced)](const BackgroundJob::Link& link) mutable {
        SourceEntry& source = traced.sources.front();
        const bool isRows = source.trace && !isRecording(source.trace->file);
        const auto rows =
            isRows && source.trace ? poolscope::readTrace(*source.trace, link.progressOrStop()) : nullptr;
        if (rows && rows->lacksWork && rows->lacksWork->problem != Problem::NotMicroseconds) {
            source.load.task.work =
                Distribution::withPercentiles(std::chrono::milliseconds(100), std::chrono::milliseconds(400));
            traced.guessed.emplace_back(guess::work);
        }
        readTraces(traced, link.progressOrStop());
        link.onWindowThread([this, traced] {
            m_scenario = traced;
            m_source = 0;
            refresh();
        });
    });
}

/// Shows an error, and hides the earlier load, which would otherwise be taken for the file's.
void LoadDialog::fail(const QString& message) {
    m_error->setText(message);
    m_error->show();
    m_picture->hide();
    m_gap->hide();
    m_notes->hide();
    m_play->setEnabled(false);
}

void LoadDialog::refresh() {
    const QSignalBlocker quiet(m_sources);
    m_sources->clear();
    for (const Load& source : initialSetup(m_scenario).sources)
        m_sources->addItem(Words::tr("Source: %1").arg(oneLine(source.name, 40)));
    m_sources->setCurrentIndex(m_source);
    m_editor->display(m_source);
    m_remove->setVisible(m_scenario.sources.size() > 1);
    const std::optional<TraceKeys>& trace = m_scenario.sources[m_source].trace;
    m_byLabel->setVisible(trace && labelsIn(*trace->data).size() > 1);
    m_dropChanges->setVisible(std::ranges::any_of(
        m_scenario.changes, [](const Change& change) { return change.load != LoadKeys{}; }));
    m_preview = LoadPreview(m_scenario);
    m_picture->setAccessibleDescription(plainTextOf(m_preview.sources));
    m_notes->setText(messagesOf(notesOn(m_scenario)).join(' '));
    const std::optional<Warning> gap = gapInEvidence(m_scenario);
    const bool lacksWork = trace && trace->data->lacksWork && isGuessed(m_scenario.guessed, guess::work);
    m_gap->setText(
        gap         ? messageOf(*gap)
        : lacksWork ? Words::tr("This file gives only the arrivals. The work is made up: set it on the left.")
                    : QString());
    m_gap->setHidden(m_gap->text().isEmpty());
    m_error->hide();
    m_picture->show();
    m_notes->show();
    m_play->setEnabled(true);
    m_picture->update();
}

}  // namespace poolscope::ui
