#include "poolscope/ui/window/scenario_files.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QSaveFile>
#include <QSettings>

#include "poolscope/exchange/import.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/problem.h"
#include "poolscope/scenario/reader.h"
#include "poolscope/scenario/trace.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/ui/load/load_dialog.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/pools/import_dialog.h"

namespace poolscope::ui {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr int mostRecent = 8;

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

QString lastFolder() {
    return recentFiles().isEmpty() ? QDir::currentPath() : QFileInfo(recentFiles().front()).path();
}

bool hasPool(const std::string& text) {
    try {
        return !exchange::findPools(text).empty();
    } catch (const InputError&) {
        return false;
    }
}

QString fileFilter() {
    return Words::tr("Scenarios and pictures (*.toml *.png);;All files (*)");
}

}  // namespace

ScenarioFiles::ScenarioFiles(Player& player, QWidget* window)
    : QObject(window), m_player(player), m_window(window), m_fileMenu(new QMenu), m_builtInMenu(new QMenu) {
    m_fileMenu->addAction(Words::tr("Open…"), QKeySequence::Open, this, &ScenarioFiles::askToOpen);
    m_recentMenu = m_fileMenu->addMenu(Words::tr("Open recent"));
    m_recentMenu->setObjectName("recent");
    m_fileMenu->addSeparator();
    const QList<QAction*> yourOwn{
        m_fileMenu->addAction(Words::tr("Paste your pool or exception…"), QKeySequence::Paste, this,
                              &ScenarioFiles::pastePool),
        m_fileMenu->addAction(Words::tr("Framework presets…"), this, [this] { review(std::nullopt); }),
        m_fileMenu->addAction(Words::tr("Load a trace…"), this, [this] { editLoad()->askForTrace(); }),
        m_fileMenu->addSeparator()};
    m_builtInMenu->addActions(yourOwn);
    connect(&m_job, &BackgroundJob::failed, this, &ScenarioFiles::failed);
    connect(&player, &Player::opened, this, [this] { m_savedTo.clear(); });
    m_fileMenu->addAction(Words::tr("Save this run"), QKeySequence::Save, this,
                          [this] { m_savedTo.isEmpty() ? askToSave() : saveTo(m_savedTo); });
    m_fileMenu->addAction(Words::tr("Save this run as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                          &ScenarioFiles::askToSave);
    m_fileMenu->addSeparator();
    m_fileMenu->addAction(Words::tr("Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
    window->addActions(m_fileMenu->actions());  // so that the shortcuts work while the menu is closed
    connect(m_fileMenu, &QMenu::aboutToShow, this, &ScenarioFiles::listRecent);

    m_builtInMenu->setToolTipsVisible(true);
    for (const BuiltIn& builtIn : builtIns()) {
        const Scenario scenario = readScenario(builtIn.text);
        QAction* action = m_builtInMenu->addAction(scenarioWords(scenario.name, 80), this,
                                                   [this, scenario] { m_player.open(scenario); });
        action->setObjectName(QString::fromStdString(std::string(builtIn.name)));
        action->setToolTip(plainTip(scenarioWords(scenario.description, 400)));
    }
}

ScenarioFiles::~ScenarioFiles() {
    delete m_fileMenu;
    delete m_builtInMenu;
}

void ScenarioFiles::open(const QString& path) {
    const QFileInfo file(path);
    const std::string native = QFile::encodeName(path).toStdString();
    const bool namedAsScenario = QStringList{"toml", "png"}.contains(file.suffix().toLower());
    try {
        if (!namedAsScenario && file.isFile() && traceKindOf(native)) {
            editLoad()->readTrace(path);
        } else if (const std::string text = readScenarioText(native); !namedAsScenario && hasPool(text)) {
            review(QString::fromStdString(text));
        } else {
            openScenario(path, text);
        }
    } catch (const ScenarioError& error) {
        emit failed(messageOf(error, file.fileName()));
    }
}

void ScenarioFiles::openScenario(const QString& path, const std::string& text) {
    Scenario scenario =
        readScenario(text, {.folder = folderOf(QFile::encodeName(path).toStdString()), .withTraces = false});
    const auto play = [this, path](const Scenario& whole) {
        m_player.open(whole);
        noteOpened(path);
    };
    if (std::ranges::none_of(scenario.sources,
                             [](const SourceEntry& source) { return source.trace.has_value(); })) {
        m_job.cancel();
        play(scenario);
        return;
    }
    m_job.start([play, scenario = std::move(scenario)](const BackgroundJob::Link& link) mutable {
        readTraces(scenario, link.progressOrStop());
        link.onWindowThread([play, scenario] { play(scenario); });
    });
}

void ScenarioFiles::pastePool() {
    const QString text = QGuiApplication::clipboard()->text();
    review(hasPool(text.toStdString()) ? text : QString());  // whatever else is on the clipboard stays unseen
}

void ScenarioFiles::review(const std::optional<QString>& text) {
    (new ImportDialog(m_player, text, m_window))->open();
}

LoadDialog* ScenarioFiles::editLoad() {
    auto* dialog = new LoadDialog(m_player, m_window);
    dialog->open();
    return dialog;
}

void ScenarioFiles::noteOpened(const QString& path) {
    if (QFileInfo(path).isFile()) remember(path);
}

void ScenarioFiles::saveTo(const QString& path) {
    const QByteArray text = QByteArray::fromStdString(
        writeScenario(m_player.recorded(), QFile::encodeName(QFileInfo(path).absolutePath()).toStdString()));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.commit()) {
        emit failed(Words::tr("%1 could not be saved: %2").arg(path, file.errorString()));
        return;
    }
    m_savedTo = path;
    remember(path);
    emit saved(path);
}

void ScenarioFiles::askToOpen() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, Words::tr("Open a scenario"), lastFolder(), fileFilter());
    if (!path.isEmpty()) open(path);
}

void ScenarioFiles::askToSave() {
    QFileDialog dialog(m_window, Words::tr("Save this run"), lastFolder(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    dialog.selectFile(m_savedTo.isEmpty() ? "run.toml" : m_savedTo);
    if (dialog.exec() == QDialog::Accepted) saveTo(dialog.selectedFiles().front());
}

void ScenarioFiles::remember(const QString& path) {
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue(recentKey, QStringList(recent.mid(0, mostRecent)));
}

void ScenarioFiles::listRecent() {
    m_recentMenu->clear();
    for (const QString& path : recentFiles())
        m_recentMenu->addAction(withoutMnemonics(path), this, [this, path] { open(path); });
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
}

}  // namespace poolscope::ui
