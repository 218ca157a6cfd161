#include <algorithm>
#include <utility>

#include "poolscope/evidence/dumps/dumped_thread.h"
#include "poolscope/evidence/frameworks/messages.h"
#include "poolscope/text/date_text.h"
#include "poolscope/text/number_text.h"

namespace poolscope::evidence {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

std::string_view upTo(std::string_view text, std::string_view ends) {
    return text.substr(0, text.find_first_of(ends));
}

/// Returns the name in `"orders-3" #14 prio=5 …`, or in `#14 "orders-3"` as newer JDKs can write it.
std::optional<std::string_view> quotedNameIn(std::string_view line) {
    const std::size_t open = line.find('"');
    // The report of a deadlock repeats its threads, each with a colon.
    if (open == notFound || line.ends_with("\":")) return std::nullopt;
    const std::string_view rest = line.substr(open + 1);
    std::size_t close = notFound;
    for (const char* after : {"\" #", "\" Id=", "\" id=", "\" prio=", "\" daemon",
                              "\" os_prio=", "\" tid=", "\" - Thread t@", "\" virtual"})
        close = std::min(close, rest.find(after));
    const std::string_view before = line.substr(0, open);
    const bool isFirst = before.empty() || (before.starts_with('#') && std::ranges::count(before, ' ') == 1);
    if (close == notFound && isFirst) close = rest.find('"');
    if (close == notFound || before.ends_with(" by ")) return std::nullopt;
    return rest.substr(0, close);
}

/// Returns the name in `"orders-3":`, which is how the JVM's report of a deadlock begins a thread.
std::optional<std::string_view> reportedNameIn(std::string_view line) {
    const std::size_t open = line.find('"');
    if (!line.ends_with("\":") || open + 2 == line.size()) return std::nullopt;
    return line.substr(open + 1, line.size() - open - 3);
}

/// fastThread writes a thread's name bare, and its priority after that or on the next line.
std::optional<std::string_view> bareNameIn(std::string_view line, std::string_view previous) {
    if (const std::size_t end = line.find(" - priority:"); end != notFound) return line.substr(0, end);
    const bool isDetails =
        line.starts_with("PRIORITY :") || (line.starts_with("priority:") && contains(line, "threadId"));
    return isDetails && !previous.empty() ? std::optional(previous) : std::nullopt;
}

/// IntelliJ adds an object's number to each name.
std::string_view withoutObjectNumber(std::string_view name) {
    const std::size_t end = name.find_last_not_of("0123456789");
    return end != notFound && end + 1 < name.size() && name[end] == '@' ? name.substr(0, end) : name;
}

/// Reads an object as `<0x7f> (a shop.Stock)` or as `shop.Stock@1b2c`. It returns its id and its class.
std::pair<std::string_view, std::string_view> objectIn(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('<') && contains(text, "(a ")) {
        std::string_view type = upTo(following(text, "(a "), ")");
        if (type.starts_with("java.lang.Class for ")) type = following(type, " for ");
        return {upTo(text.substr(1), ">"), type};
    }
    const std::string_view object = upTo(text.substr(text.starts_with('<') ? 1 : 0), " >");
    return contains(object, "@") ? std::pair(object, upTo(object, "@"))
                                 : std::pair<std::string_view, std::string_view>();
}

void readState(DumpedThread& thread, std::string_view words) {
    thread.isBlocked |= containsAny(words, {"BLOCKED", "waiting for monitor entry"});
    thread.isWaiting |= contains(words, "WAITING");
}

void readHeader(DumpedThread& thread, std::string_view afterName) {
    readState(thread, upTo(afterName.substr(std::min<std::size_t>(afterName.size(), 1)), "\""));
    thread.isVirtual = afterName.starts_with("\" virtual");
    thread.millisOnCores = parseNumber(upTo(following(afterName, " cpu="), "m"));
    for (const char* lead : {"BLOCKED on ", "WAITING on ", " on lock="}) {
        if (contains(afterName, lead))
            std::tie(thread.awaitedId, thread.awaitedClass) = objectIn(following(afterName, lead));
    }
    thread.owner = upTo(following(afterName, " owned by \""), "\"");
}

/// Reads a line of a thread that is no frame.
void readDetail(DumpedThread& thread, std::string_view line) {
    if (containsAny(line, {"Thread.State", "STATE :"})) return readState(thread, line);
    for (const char* lead : {"owned by ", "which is held by "}) {
        if (const std::string_view owner = following(line, lead); !owner.empty())
            thread.owner = owner.starts_with('"') ? upTo(owner.substr(1), "\"") : upTo(owner, " ");
    }
    thread.isBlocked |= contains(line, "waiting to lock monitor");
    const std::size_t dash = line.starts_with("- ") ? 0 : std::min(line.rfind("\t- "), line.rfind("  - "));
    if (dash == notFound) return;
    line = trimmed(line.substr(line.find('-', dash) + 1));
    for (const std::string_view lead : {"waiting to lock", "waiting to re-lock in wait()", "blocked on",
                                        "parking to wait for", "waiting on"}) {
        if (!line.starts_with(lead)) continue;
        thread.isBlocked |= lead.starts_with("waiting to") || lead.starts_with("blocked");
        if (const auto object = objectIn(line.substr(lead.size())); !object.first.empty())
            std::tie(thread.awaitedId, thread.awaitedClass) = object;
        return;
    }
    // A thread in `Object.wait` has let go of the monitor that it is said to have locked.
    const std::string_view held = objectIn(line.starts_with("locked") ? line.substr(6) : line).first;
    if (!held.empty() && held != thread.awaitedId) thread.heldIds.push_back(held);
}

class DumpReader {
public:
    std::vector<Dump> read(std::string_view text) {
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = takeLine(text);
            if (line.empty()) continue;
            take(line, number);
            noteEnd(line);
            m_previous = line;
        }
        std::erase_if(m_dumps, [](const Dump& dump) {
            return std::ranges::all_of(dump.threads, [&dump](const DumpedThread& thread) {
                return thread.frames.empty() && (dump.deadlockLine == 0 || thread.owner.empty());
            });
        });
        return std::move(m_dumps);
    }

private:
    void take(std::string_view line, int number) {
        if (const std::string_view method = contains(line, "\"") ? "" : methodIn(line); !method.empty()) {
            if (m_thread == nullptr) return;
            m_thread->isInNativeCode |= m_thread->frames.empty() && contains(line, "Native Method");
            if (!contains(method, "$$Lambda")) m_thread->frames.push_back(method);
        } else if (const auto quoted = quotedNameIn(line)) {
            begin(withoutObjectNumber(*quoted), number);
            readHeader(*m_thread, line.substr(quoted->data() + quoted->size() - line.data()));
        } else if (const auto bare = bareNameIn(line, m_previous)) {
            begin(*bare, number);
            readState(*m_thread, line);
        } else if (contains(line, "Full thread dump")) {
            beginDump();
        } else if (containsAny(line, {"Java-level deadlock", "stack information for the threads listed"})) {
            if (m_dumps.back().deadlockLine == 0) m_firstReported = m_dumps.back().threads.size();
            if (m_dumps.back().deadlockLine == 0) m_dumps.back().deadlockLine = number;
            m_thread = nullptr;
        } else if (const auto reported = reportedNameIn(line); reported && m_dumps.back().deadlockLine > 0) {
            beginReported(*reported, number);
        } else if (m_thread != nullptr && !m_thread->frames.empty() &&
                   containsAny(line, {"Exception", "Error:"}) && !contains(line, "- ")) {
            m_thread = nullptr;  // The log goes on, and these frames are an exception's.
        } else if (m_thread != nullptr) {
            readDetail(*m_thread, line);
        }
    }

    /// jstack ends with the JVM's native threads. A dump of its form that lacks them was cut short.
    void noteEnd(std::string_view line) {
        Dump& dump = m_dumps.back();
        if (m_thread != nullptr && m_thread->frames.empty()) dump.shouldHaveEnd |= contains(line, " nid=");
        dump.hasEnd |= containsAny(line, {"\"VM Thread\"", "JNI global"});
    }

    void begin(std::string_view name, int number) {
        // Not every tool writes a title, but each whole dump has this thread once.
        if (name == "Reference Handler" && std::exchange(m_dumps.back().isWhole, true) &&
            std::exchange(m_hadHandler, false))
            splitBeforeMain();
        m_hadHandler |= name == "Reference Handler";
        m_thread = &m_dumps.back().threads.emplace_back(DumpedThread{.name = name, .line = number});
    }

    /// The report has each thread twice, first with its lock and then with its stack. It adds nothing to a
    /// thread that the dump has, but it is often pasted without that dump.
    void beginReported(std::string_view name, int number) {
        std::vector<DumpedThread>& threads = m_dumps.back().threads;
        const auto known = std::ranges::find(threads, name, &DumpedThread::name);
        if (known == threads.end()) return begin(name, number);
        const bool isOfReport = std::cmp_greater_equal(known - threads.begin(), m_firstReported);
        m_thread = isOfReport && known->frames.empty() ? &*known : nullptr;
    }

    void splitBeforeMain() {
        std::vector<DumpedThread>& earlier = m_dumps.back().threads;
        Dump next{.isWhole = true};
        if (!earlier.empty() && earlier.back().name == "main") {
            next.threads.push_back(std::move(earlier.back()));
            earlier.pop_back();
        }
        m_dumps.push_back(std::move(next));
    }

    void beginDump() {
        constexpr std::size_t dateLength = std::string_view("2025-03-04 10:15:00").size();
        const auto date =
            parseDate(m_previous.substr(m_previous.size() - std::min(m_previous.size(), dateLength)));
        m_dumps.push_back(
            {.takenAt = date ? std::optional(date->sinceEpoch) : std::nullopt, .isWhole = true});
        m_thread = nullptr;
        m_hadHandler = false;
    }

    std::vector<Dump> m_dumps{1};
    DumpedThread* m_thread = nullptr;
    std::string_view m_previous;
    std::size_t m_firstReported = 0;  // The threads from this one on are known only from a deadlock's report.
    bool m_hadHandler = false;
};

}  // namespace

std::string_view methodIn(std::string_view line) {
    const std::size_t open = line.rfind('(');
    if (open == notFound || open == 0 || line.find(')', open) == notFound) return {};
    std::string_view method = line.substr(0, open);
    method.remove_prefix(method.find_last_of(" \t") + 1);
    // A hidden class has a slash of its own, after its name.
    method.remove_prefix(method.substr(0, method.find("$$Lambda")).rfind('/') + 1);
    return contains(method, ".") && method.find_first_of("\"{=,") == notFound ? method : std::string_view();
}

std::vector<Dump> dumpsIn(std::string_view text) {
    return DumpReader().read(text);
}

}  // namespace poolscope::evidence
