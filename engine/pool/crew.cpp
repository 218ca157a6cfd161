#include "poolscope/pool/crew.h"

#include <algorithm>

namespace poolscope {

void Crew::hire(TaskPtr first, std::function<void(Worker&)> life) {
    std::list<Worker> fresh(1);  // The worker joins the others only once it has a thread.
    Worker& worker = fresh.front();
    worker.place = fresh.begin();
    worker.handed = std::move(first);
    worker.id = m_runtime.spawn(Role::Worker, [&worker, body = std::move(life)] { body(worker); });
    m_workers.splice(m_workers.end(), fresh);
    m_tasks.report(event::WorkerStarted{worker.id});
}

void Crew::dismiss(Worker& worker) {
    endIdle(worker);
    m_tasks.report(event::WorkerLeft{worker.id, worker.writtenOff});
    (worker.writtenOff ? m_writtenOff : m_workers).erase(worker.place);
}

void Crew::beginIdle(Worker& worker, Instant until) {
    worker.idle = true;
    worker.lookAgain = false;
    m_idle.push_back(worker);
    m_tasks.report(event::WorkerIdle{worker.id, until});
}

void Crew::endIdle(Worker& worker) {
    if (!worker.idle) return;
    worker.idle = false;
    m_idle.erase(m_idle.iterator_to(worker));
}

void Crew::handToIdle(TaskPtr task, bool handOff) {
    Worker& worker = handOff ? m_idle.back() : m_idle.front();
    endIdle(worker);
    worker.handed = std::move(task);
    m_runtime.unpark(*worker.thread);
}

void Crew::rouseIdle() {
    for (Worker& worker : m_idle) {
        worker.lookAgain = true;
        m_runtime.unpark(*worker.thread);
    }
}

void Crew::interruptAll() {
    for (const std::list<Worker>* workers : {&m_workers, &m_writtenOff}) {
        for (const Worker& worker : *workers) {
            if (worker.thread != nullptr) m_runtime.interrupt(*worker.thread);
        }
    }
}

Worker* Crew::longestOnTask() {
    const auto longest = std::ranges::min_element(m_workers, {}, &Worker::busySince);
    return longest == m_workers.end() || longest->busySince == endless ? nullptr : &*longest;
}

void Crew::writeOff(Worker& worker) {
    worker.writtenOff = true;
    m_writtenOff.splice(m_writtenOff.end(), m_workers, worker.place);
    m_tasks.report(event::WorkerWrittenOff{worker.id});
}

void Crew::reinstate(Worker& worker) {
    worker.writtenOff = false;
    worker.busySince = after(m_runtime.now(), std::chrono::seconds(1));
    m_workers.splice(m_workers.end(), m_writtenOff, worker.place);
    m_tasks.report(event::WorkerLeft{worker.id, true});
    m_tasks.report(event::WorkerStarted{worker.id});
}

}  // namespace poolscope
