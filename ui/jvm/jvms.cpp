#include "poolscope/ui/jvm/jvms.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>
#include <algorithm>

#include "poolscope/text/phrase.h"

namespace poolscope::ui {
namespace {

/// What Linux shows of a process.
class Process {
public:
    explicit Process(const QString& pid) : m_folder("/proc/" + pid + '/') {}
    explicit Process(qint64 pid) : Process(QString::number(pid)) {}

    QString read(const QString& name) const {
        QFile file(m_folder + name);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    QStringList list(const QString& name) const {
        QFile file(m_folder + name);
        QStringList entries;
        if (!file.open(QIODevice::ReadOnly)) return entries;
        for (const QByteArray& entry : file.readAll().split('\0')) entries << QString::fromUtf8(entry);
        return entries;
    }
    QString status(const QString& key) const {
        return read("status").section('\n' + key + ":\t", 1).section('\n', 0, 0);
    }
    QString user() const { return status("Uid").section('\t', 1, 1); }
    QString link(const QString& name) const { return QFileInfo(m_folder + name).symLinkTarget(); }
    QString userName() const { return QFileInfo(m_folder).owner(); }
    bool lives() const { return !status("State").isEmpty() && !status("State").startsWith('Z'); }
    bool hasJvmLibrary() const { return read("maps").contains("/libjvm.so"); }

    /// Looks for HotSpot's own thread too, since any program could have loaded the library.
    bool runsHotSpot() const {
        const QStringList threads = QDir(m_folder + "task").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        return hasJvmLibrary() && std::ranges::any_of(threads, [this](const QString& thread) {
                   return read("task/" + thread + "/comm").startsWith("VM Thread");
               });
    }
    bool catchesQuit() const {
        constexpr qulonglong quitBit = 1 << 2;
        return (status("SigCgt").toULongLong(nullptr, 16) & quitBit) != 0;
    }

private:
    QString m_folder;
};

QString programIn(const QStringList& command) {
    static const QStringList withValue{"-cp",
                                       "-classpath",
                                       "--class-path",
                                       "-p",
                                       "--module-path",
                                       "--upgrade-module-path",
                                       "--add-modules",
                                       "--add-opens",
                                       "--add-exports",
                                       "--add-reads",
                                       "--patch-module",
                                       "--limit-modules",
                                       "--enable-native-access",
                                       "--source"};
    QString launcher = QFileInfo(command.value(0)).fileName();
    for (qsizetype index = 1; index < command.size() && launcher == "java"; ++index) {
        const QString& word = command[index];
        if (withValue.contains(word)) {
            ++index;
        } else if (!word.isEmpty() && !word.startsWith('-') && !word.startsWith('@')) {
            return word.section('/', -1);
        }
    }
    return launcher;
}

Jvm described(qint64 pid) {
    return {pid, QString::fromStdString(
                     printable(programIn(Process(pid).list("cmdline")).left(200).toStdString()))};
}

bool forbidsAttaching(const Process& process) {
    static const QRegularExpression options("^(JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS=");
    const QString given = (process.list("environ").filter(options) + process.list("cmdline")).join(' ');
    // Before Java 21, jcmd overlooks the second option. It is the wish of the JVM's owner all the same.
    return given.lastIndexOf("-XX:+DisableAttachMechanism") >
               given.lastIndexOf("-XX:-DisableAttachMechanism") ||
           given.lastIndexOf("-XX:-EnableDynamicAgentLoading") >
               given.lastIndexOf("-XX:+EnableDynamicAgentLoading");
}

/// A JVM that has only just started is not ready for the signal yet.
void awaitStart(const Process& process) {
    constexpr int mostTenths = 20;
    for (int tenth = 0; tenth < mostTenths && !(process.runsHotSpot() && process.catchesQuit()); ++tenth) {
        if (!process.hasJvmLibrary() && !process.link("exe").endsWith("/java")) return;
        QThread::msleep(100);
    }
}

}  // namespace

std::optional<Phrase> whyNoAttaching() {
#ifdef Q_OS_LINUX
    if (Process("self").lives()) return std::nullopt;
#endif
    return Phrase{POOLSCOPE_WORDING("Phrase",
                                    "attaching works only on Linux. Here, record the program from its start: "
                                    "poolscope record -o FILE -- java …")};
}

std::vector<Jvm> localJvms() {
    if (whyNoAttaching()) return {};
    const QString self = Process("self").user();
    std::vector<Jvm> jvms;
    for (const QString& entry : QDir("/proc").entryList(QDir::Dirs)) {
        const Process process(entry);
        if (entry.toLongLong() > 0 && process.user() == self && process.runsHotSpot())
            jvms.push_back(described(entry.toLongLong()));
    }
    std::erase_if(jvms, [](const Jvm& jvm) { return jvm.name == "jcmd"; });
    std::ranges::sort(jvms, {}, &Jvm::pid);
    return jvms;
}

Jvm attachableJvm(qint64 pid) {
    const Process process(pid);
    const Process self("self");
    const std::string number = std::to_string(pid);
    if (const std::optional<Phrase> why = whyNoAttaching()) throw InputError(*why);
    if (!process.lives() || process.status("Tgid").toLongLong() != pid)
        throw InputError(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "no process has the number %1. poolscope record --list shows the JVMs that are running"),
             {number}});
    if (process.user() != self.user())
        throw InputError(
            {POOLSCOPE_WORDING("Phrase",
                               "process %1 is another user's, and a JVM lets only its own user attach. Run "
                               "Poolscope as %2, with sudo -u"),
             {number, printable(process.userName().isEmpty() ? '#' + process.user().toStdString()
                                                             : process.userName().toStdString())}});
    awaitStart(process);
    if (!process.runsHotSpot())
        throw InputError({POOLSCOPE_WORDING("Phrase",
                                            "process %1 (%2) is no HotSpot JVM, and was left alone. "
                                            "poolscope record --list shows the JVMs that are running"),
                          {number, printable(process.read("comm").trimmed().toStdString())}});
    const bool listens = QFileInfo::exists(QString("/proc/%1/root/tmp/.java_pid%1").arg(pid));
    if (forbidsAttaching(process) || !(listens || process.catchesQuit()))
        throw InputError(forbiddenAttach(pid));
    if (process.link("ns/mnt").section('/', -1) != self.link("ns/mnt").section('/', -1))
        throw InputError(
            {POOLSCOPE_WORDING("Phrase",
                               "JVM %1 has a file system of its own, as in a container, and cannot see the "
                               "agent. Put the agent there instead: poolscope agent says how"),
             {number}});
    return described(pid);
}

Phrase forbiddenAttach(qint64 pid) {
    return {POOLSCOPE_WORDING("Phrase",
                              "JVM %1 forbids attaching an agent. Start it with the agent instead: poolscope "
                              "record -o FILE -- java …, or -javaagent as poolscope agent says"),
            {std::to_string(pid)}};
}

bool isRunning(const Jvm& jvm) {
    return Process(jvm.pid).lives();
}

QString folderOfJava(const Jvm& jvm) {
    const QString program = Process(jvm.pid).link("exe");
    return program.endsWith("/java") ? QFileInfo(program).path() : QString();
}

}  // namespace poolscope::ui
