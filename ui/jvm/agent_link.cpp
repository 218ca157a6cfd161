#include "poolscope/ui/jvm/agent_link.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

#include "poolscope/recording/record_reader.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

const QString jarName = "poolscope-agent.jar";

std::string forMessage(const QString& text) {
    return printable(text.simplified().left(400).toStdString());
}

void writeWhole(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw InputError({POOLSCOPE_WORDING("Phrase", "%1 cannot be written: %2"),
                          {forMessage(path), forMessage(file.errorString())}});
}

/// Throws unless a recording can be written there. It leaves the file as it is, since the attach may yet
/// fail.
void requireWritable(const QString& path) {
    const QFileInfo given(path);
    if (given.exists() &&
        (!given.isFile() || (given.size() > 0 && !beginsAsRecording(QFile::encodeName(path).toStdString()))))
        throw InputError({POOLSCOPE_WORDING("Phrase", "%1 exists, and is no recording. Choose another name"),
                          {forMessage(path)}});
    const bool isNew = !given.exists() && !given.isSymLink();
    QFile file(path);
    if (!file.open(QIODevice::Append))
        throw InputError({POOLSCOPE_WORDING("Phrase", "%1 cannot be written: %2"),
                          {forMessage(path), forMessage(file.errorString())}});
    if (isNew) file.remove();
}

/// A URI is plain ASCII, so a JVM can open the file even if its locale cannot spell the name.
QByteArray uriOf(const QString& path) {
    return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded().replace(',', "%2C");
}

/// A script may start JVMs after Poolscope has ended, and none of them would start without the jar. So one
/// copy for each version stays in the user's cache.
QString cachedJar() {
    const QByteArray jar = agentJar();
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                      "/poolscope/agent-" +
                      QCryptographicHash::hash(jar, QCryptographicHash::Sha256).toHex().left(12));
    folder.mkpath(".");
    QString path = folder.filePath(jarName);
    if (QFileInfo(path).size() != jar.size()) writeWhole(path, jar);
    return path;
}

/// Where Poolscope and its JVM were both killed, neither could remove their folder.
void removeAbandonedFolders() {
    constexpr int secondsUntilAbandoned = 600;
    for (const QFileInfo& entry :
         QDir::temp().entryInfoList({"poolscope-??????"}, QDir::Dirs | QDir::NoSymLinks)) {
        QDir folder(entry.filePath());
        const QFileInfo lease(folder.filePath("lease"));
        if (!lease.exists() ||
            lease.lastModified().secsTo(QDateTime::currentDateTime()) < secondsUntilAbandoned)
            continue;
        for (const QString& name : QStringList{"lease", "status", "draft", jarName}) folder.remove(name);
        QDir::temp().rmdir(entry.fileName());
    }
}

/// Prefers the jcmd of the JVM's own JDK, which is the surest to understand that JVM.
QString findJcmd(const Jvm& jvm) {
    QStringList folders;
    if (const QString own = folderOfJava(jvm); !own.isEmpty()) folders << own << own + "/../../bin";
    if (qEnvironmentVariableIsSet("JAVA_HOME")) folders << qEnvironmentVariable("JAVA_HOME") + "/bin";
    QString jcmd = folders.isEmpty() ? QString() : QStandardPaths::findExecutable("jcmd", folders);
    if (jcmd.isEmpty()) jcmd = QStandardPaths::findExecutable("jcmd");
    if (jcmd.isEmpty())
        throw InputError({POOLSCOPE_WORDING(
            "Phrase",
            "attaching takes the JDK's jcmd, and there is none beside the JVM, in JAVA_HOME or on the PATH. "
            "Install a JDK (on Debian: apt-get install default-jdk-headless), or start the program with "
            "poolscope record -o FILE -- java …")});
    return QFileInfo(jcmd).canonicalFilePath();
}

}  // namespace

QByteArray agentJar() {
    QFile jar(":/" + jarName);
    if (!jar.open(QIODevice::ReadOnly))
        throw InputError({POOLSCOPE_WORDING("Phrase",
                                            "this Poolscope was built without a JDK, so it has no agent. "
                                            "./dev build installs what that takes")});
    return jar.readAll();
}

bool isAgentJar(const QString& path) {
    constexpr qint64 largestAgent = 4 << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > largestAgent || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray bytes = file.readAll();
    return bytes.startsWith("PK") && bytes.contains("poolscope/agent/Agent.class");
}

AgentLink::AgentLink(const QString& recording, Span length)
    : m_folder(QDir::tempPath() + "/poolscope-XXXXXX"),
      m_recording(recording),
      m_length(length),
      m_files(QFile::encodeName(recording).toStdString(),
              QFileInfo(m_folder.path()).fileName().toStdString()) {
    requireWritable(recording);
    removeAbandonedFolders();
    if (!m_folder.isValid())
        throw InputError({POOLSCOPE_WORDING("Phrase", "%1 cannot be written: %2"),
                          {forMessage(QDir::tempPath()), forMessage(m_folder.errorString())}});
    writeWhole(m_folder.filePath(jarName), agentJar());
    writeWhole(m_folder.filePath("lease"), uriOf(recording));
}

QString AgentLink::options() const {
    return QString("lease=%1,for=%2ns").arg(uriOf(m_folder.path()), QString::number(m_length.count()));
}

QString AgentLink::runTool(const QString& tool, const QStringList& arguments,
                           const std::function<bool()>& goesOn) const {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* meantForService : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
        environment.remove(meantForService);
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(tool, arguments);
    for (const QDeadlineTimer patience(30s);
         process.state() != QProcess::NotRunning && !process.waitForFinished(100);) {
        renew();
        if (patience.hasExpired() || !goesOn()) process.kill();
    }
    return process.error() == QProcess::FailedToStart ? process.errorString()
                                                      : QString::fromLocal8Bit(process.readAll());
}

void AgentLink::attachTo(const Jvm& jvm, const std::function<bool()>& goesOn) {
    const QString jcmd = findJcmd(jvm);
    const QString jar = m_folder.filePath(jarName);
    const QString pid = QString::number(jvm.pid);
    QString said = runTool(jcmd, {pid, "JVMTI.agent_load", '"' + jar + '"', '"' + options() + '"'}, goesOn);
    bool isLoaded = said.contains("return code: 0");
    if (said.contains("Unknown diagnostic command")) {  // Java 8 does not have that command.
        const QDir tools = QFileInfo(jcmd).dir();
        said = runTool(tools.filePath("java"),
                       {"-cp", jar + QDir::listSeparator() + tools.filePath("../lib/tools.jar"),
                        "poolscope.agent.Attach", pid, jar, options()},
                       goesOn);
        isLoaded = true;  // A newer JDK's tools misread Java 8's answer.
    }
    if (said.contains("agent loading is not enabled") ||
        said.contains("does not support the attach mechanism"))
        throw InputError(forbiddenAttach(jvm.pid));
    for (const QDeadlineTimer patience(20s);
         isLoaded && !hasAnswered() && isRunning(jvm) && !patience.hasExpired() && goesOn();
         QThread::msleep(20))
        renew();
    if (const std::optional<Phrase> why = trouble()) throw InputError(*why);
    if (hasAnswered()) return;
    askToStop();
    throw InputError(
        {POOLSCOPE_WORDING(
             "Phrase",
             "JVM %1 did not take the agent. It may be ending or paused, or still have the agent of an older "
             "Poolscope. To record it from its start: poolscope record -o FILE -- java … (jcmd said: %2)"),
         {pid.toStdString(), forMessage(said)}});
}

void AgentLink::prepare(QProcess& process, QStringList command) {
    if (QFileInfo(command.front()).baseName() == "java") {
        command.insert(1, "-javaagent:" + m_folder.filePath(jarName) + '=' + options());
    } else {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("JAVA_TOOL_OPTIONS", (environment.value("JAVA_TOOL_OPTIONS") +
                                                 " \"-javaagent:" + cachedJar() + '=' + options() + '"')
                                                    .trimmed());
        process.setProcessEnvironment(environment);
    }
#ifdef Q_OS_WIN  // The program is looked up as cmd would do it, so that mvnw means mvnw.cmd.
    for (const QStringList& folders : {QStringList(QDir::currentPath()), QStringList()}) {
        if (const QString found = QStandardPaths::findExecutable(command.front(), folders); !found.isEmpty())
            command.front() = found;
    }
#endif
    process.setProgram(command.takeFirst());
    process.setArguments(command);
}

void AgentLink::renew() const {
    QFile lease(m_folder.filePath("lease"));
    if (lease.open(QIODevice::Append | QIODevice::ExistingOnly))
        lease.setFileTime(QDateTime::currentDateTime(), QFileDevice::FileModificationTime);
}

void AgentLink::askToStop() const {
    QFile::remove(m_folder.filePath("lease"));
}

std::optional<AgentLink::Status> AgentLink::status() const {
    // The agent removes the folder when the lease has lapsed, as it does while Poolscope is suspended.
    if (!QFileInfo::exists(m_folder.path())) return Status{"stopped"};
    QFile file(m_folder.filePath("status"));
    if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
    const QString word = QString::fromUtf8(file.readLine()).trimmed();
    return Status{word.toStdString(), forMessage(QString::fromUtf8(file.readAll()))};
}

RecordedFiles AgentLink::finish() const {
    constexpr int millisecondsOfQuiet = 300;  // A JVM that is recording writes ten times a second.
    const auto bytesSoFar = [this] {
        qint64 bytes = 0;
        for (const std::string& path : m_files.own())
            bytes += QFileInfo(QFile::decodeName(path.c_str())).size();
        return bytes;
    };
    askToStop();
    const bool mayGoOn = m_files.own().size() > 1 || !hasEnded();
    for (const QDeadlineTimer patience(3s); mayGoOn && !patience.hasExpired();) {
        const qint64 before = bytesSoFar();
        QThread::msleep(millisecondsOfQuiet);
        if (bytesSoFar() == before) break;
    }
    return m_files.putInOrder();
}

bool AgentLink::hasEnded() const {
    const std::optional<Status> now = status();
    return now && now->word != "recording";
}

std::optional<Phrase> AgentLink::trouble() const {
    const auto [word, detail] = status().value_or(Status{"recording"});
    const std::string file = forMessage(m_recording);
    if (word == "busy")
        return Phrase{POOLSCOPE_WORDING(
            "Phrase", "this JVM is being recorded already. Stop that recording, or wait for its end")};
    if (word == "no-room")
        return Phrase{POOLSCOPE_WORDING(
            "Phrase",
            "the JVM has under 4 MB of heap free, so the agent has left it alone. Try again "
            "after a garbage collection, or take a thread dump instead")};
    if (word == "no-file")
        return Phrase{POOLSCOPE_WORDING("Phrase", "%1 cannot be written: %2"), {file, detail}};
    if (word == "failed")
        return Phrase{
            POOLSCOPE_WORDING("Phrase", "the agent could not record, and has left the JVM as it was: %1"),
            {detail}};
    if (word == "write-failed" || word.empty())
        return Phrase{
            POOLSCOPE_WORDING("Phrase",
                              "the recording stopped early, since %1 could not be written any more (%2). The "
                              "service runs on, and the file opens as far as it is whole"),
            {file, detail}};
    return std::nullopt;
}

}  // namespace poolscope::ui
