#include "poolscope/ui/window/scenario_files.h"

#include <QFileDialog>
#include <QMenu>
#include <QSaveFile>
#include <QSettings>

#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/problem.h"
#include "poolscope/scenario/reader.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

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

QString fileFilter() {
    return Words::tr("Scenarios (*.toml);;All files (*)");
}

}  // namespace

ScenarioFiles::ScenarioFiles(Player& player, QWidget* window)
    : QObject(window), m_player(player), m_window(window), m_fileMenu(new QMenu), m_builtInMenu(new QMenu) {
    m_fileMenu->addAction(Words::tr("Open…"), QKeySequence::Open, this, &ScenarioFiles::askToOpen);
    m_recentMenu = m_fileMenu->addMenu(Words::tr("Open recent"));
    m_recentMenu->setObjectName("recent");
    m_fileMenu->addSeparator();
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
        QAction* action = m_builtInMenu->addAction(scenarioWords(scenario.name, 80), this, [this, scenario] {
            m_player.open(scenario);
            noteOpened({});
        });
        action->setObjectName(QString::fromStdString(std::string(builtIn.name)));
        action->setToolTip(plainTip(scenarioWords(scenario.description, 400)));
    }
}

ScenarioFiles::~ScenarioFiles() {
    delete m_fileMenu;
    delete m_builtInMenu;
}

void ScenarioFiles::open(const QString& path) {
    try {
        m_player.open(readScenario(readScenarioText(QFile::encodeName(path).toStdString())));
        noteOpened(path);
    } catch (const ScenarioError& error) {
        emit failed(messageOf(error, QFileInfo(path).fileName()));
    }
}

void ScenarioFiles::noteOpened(const QString& path) {
    m_savedTo.clear();
    if (QFileInfo(path).isFile()) remember(path);
}

void ScenarioFiles::saveTo(const QString& path) {
    const QByteArray text = QByteArray::fromStdString(writeScenario(m_player.recorded()));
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
