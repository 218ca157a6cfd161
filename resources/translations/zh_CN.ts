<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Problem</name>
    <message>
        <source>"%1" is no condition on a report, such as totals.rejected = 0 or warnings has deadlock</source>
        <translation>"%1" 不是针对报告的条件，应形如 totals.rejected = 0 或 warnings has deadlock</translation>
    </message>
    <message>
        <source>%1 must have exactly one choice that is true of its run, and has %2</source>
        <translation>%1 必须恰好有一个选项与运行结果相符，现在有 %2 个</translation>
    </message>
    <message>
        <source>the goals of %1 must be unmet at first, and met with its solution</source>
        <translation>%1 的目标必须一开始未达成，且应用 solution 后达成</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>there is no such file, and no built-in scenario of that name (the nearest is %1)</source>
        <translation>没有这个文件，也没有同名的内置场景（最接近的是 %1）</translation>
    </message>
    <message>
        <source>a scenario file may be at most %1 MB</source>
        <translation>场景文件不能超过 %1 MB</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>这不是有效的 TOML：%1</translation>
    </message>
    <message>
        <source>spans and names go in straight quotes, as in "60s" and "abort" (%1)</source>
        <translation>时长和名称要放在英文直引号里，如 "60s" 和 "abort"（%1）</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file with the encoding UTF-8</source>
        <translation>这不是 UTF-8 文本，请以 UTF-8 编码保存文件</translation>
    </message>
    <message>
        <source>a key has more than %1 dotted parts</source>
        <translation>有一个键用点号分隔的层级超过了 %1 层</translation>
    </message>
    <message>
        <source>this file has format %1, and this version of Poolscope reads up to format %2</source>
        <translation>此文件的格式版本是 %1，而这个版本的 Poolscope 最高只能读取 %2</translation>
    </message>
    <message>
        <source>unknown key %1; the nearest known key is %2</source>
        <translation>未知的键 %1，最接近的已知键是 %2</translation>
    </message>
    <message>
        <source>unknown key %1; %2 belongs under %3</source>
        <translation>未知的键 %1，%2 应写在 %3 下</translation>
    </message>
    <message>
        <source>unknown key %1; %2 belongs at the top of the file, before any table</source>
        <translation>未知的键 %1，%2 应写在文件开头、所有表之前</translation>
    </message>
    <message>
        <source>%1 is given twice, in different spellings</source>
        <translation>%1 以不同的写法出现了两次</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>缺少必填的 %1</translation>
    </message>
    <message>
        <source>%1 is not supported by this version of Poolscope</source>
        <translation>这个版本的 Poolscope 不支持 %1</translation>
    </message>
    <message>
        <source>%1 must be a table, as in [%1]</source>
        <translation>%1 必须是一个表，如 [%1]</translation>
    </message>
    <message>
        <source>%1 must be a list of tables, each headed [[%1]]</source>
        <translation>%1 必须是表的列表，每项以 [[%1]] 开头</translation>
    </message>
    <message>
        <source>%1 must be text in quotes</source>
        <translation>%1 必须是带引号的文本</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 必须是 true 或 false</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, or "unbounded"</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，或 "unbounded"</translation>
    </message>
    <message>
        <source>%1 must be a number of tasks a second, from 0 to %2</source>
        <translation>%1 必须是每秒任务数，范围为 0 到 %2</translation>
    </message>
    <message>
        <source>%1 must be true, false or a share from 0 to 1</source>
        <translation>%1 必须是 true、false 或 0 到 1 之间的比例</translation>
    </message>
    <message>
        <source>%1 must be a span of time, such as "250ms", "1.5s" or "10m"</source>
        <translation>%1 必须是时长，如 "250ms"、"1.5s" 或 "10m"</translation>
    </message>
    <message>
        <source>%1 needs a unit: write "%2ms" or "%2s", for example</source>
        <translation>%1 缺少单位，例如可写成 "%2ms" 或 "%2s"</translation>
    </message>
    <message>
        <source>%1 may be at most ten years</source>
        <translation>%1 不能超过十年</translation>
    </message>
    <message>
        <source>%1 must be above zero</source>
        <translation>%1 必须大于零</translation>
    </message>
    <message>
        <source>%1 must be one of: %2</source>
        <translation>%1 必须是以下之一：%2</translation>
    </message>
    <message>
        <source>%1 must be one name, or a chain written as ["retry", "discard"]</source>
        <translation>%1 必须是一个名称，或写成 ["retry", "discard"] 这样的策略链</translation>
    </message>
    <message>
        <source>%1 must name at least one policy</source>
        <translation>%1 至少要有一个策略</translation>
    </message>
    <message>
        <source>%1 must not be below %2</source>
        <translation>%1 不能小于 %2</translation>
    </message>
    <message>
        <source>core (%2) must not be above max (%3): see %1</source>
        <translation>core（%2）不能大于 max（%3），请检查 %1</translation>
    </message>
    <message>
        <source>%1 leaves allow_core_timeout on with a keep_alive of zero, which Java refuses too</source>
        <translation>%1 使 allow_core_timeout 开启而 keep_alive 为零，Java 同样不允许这样</translation>
    </message>
    <message>
        <source>%1 needs exactly one of every, rate and think</source>
        <translation>%1 必须且只能有 every、rate、think 中的一个</translation>
    </message>
    <message>
        <source>%1 is zero, so the source needs a count</source>
        <translation>%1 为零，因此该任务源需要 count</translation>
    </message>
    <message>
        <source>%1 needs work or cpu</source>
        <translation>%1 需要 work 或 cpu</translation>
    </message>
    <message>
        <source>%1 needs a [connections] table with a size</source>
        <translation>%1 需要一个带 size 的 [connections] 表</translation>
    </message>
    <message>
        <source>%1 is "%2", which names another source too</source>
        <translation>%1 是 "%2"，与另一个任务源重名</translation>
    </message>
    <message>
        <source>%1 is "%2", but no source has that name</source>
        <translation>%1 是 "%2"，但没有这个名字的任务源</translation>
    </message>
    <message>
        <source>%1 would do nothing, because there is no source that it applies to</source>
        <translation>%1 不会起作用，因为没有适用的任务源</translation>
    </message>
    <message>
        <source>%1 never ends: give it a stop or a count, or give the scenario a duration</source>
        <translation>%1 永远不会结束：请给它设置 stop 或 count，或给场景设置 duration</translation>
    </message>
    <message>
        <source>"%1" must be KEY=VALUE, as in pool.policy=discard</source>
        <translation>"%1" 必须写成 KEY=VALUE，如 pool.policy=discard</translation>
    </message>
    <message>
        <source>%1 cannot be set, because the scenario has no %2</source>
        <translation>无法设置 %1，因为场景中没有 %2</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>Try %1 workers</source>
        <translation>试试 %1 个工作线程</translation>
    </message>
    <message>
        <source>Try %1 connections</source>
        <translation>试试 %1 个连接</translation>
    </message>
    <message>
        <source>Reject instead</source>
        <translation>改为直接拒绝</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Let parents run their children</source>
        <translation>让父任务自己执行子任务</translation>
    </message>
    <message>
        <source>Every worker (%1) waits for children, which are among the %2 queued tasks and can never get a worker. Give children a pool of their own, or use a hand-off with caller-runs.</source>
        <translation>全部 %1 个工作线程都在等子任务，而子任务排在队列的 %2 个任务之中，永远等不到线程。请给子任务单独的线程池，或改用直接交接加调用者执行。</translation>
    </message>
    <message>
        <source>%1 tasks each hold a connection and wait for another, so none of the %2 can come back. Use one connection a task, or have more connections than workers.</source>
        <translation>%1 个任务各持有一个连接，又在等另一个，因此 %2 个连接都无法归还。请让每个任务只用一个连接，或让连接数多于线程数。</translation>
    </message>
    <message>
        <source>Workers are stuck</source>
        <translation>工作线程卡住了</translation>
    </message>
    <message>
        <source>Written-off workers still alive: %1. Each keeps its thread, and whatever it holds, until its task ends. Give the work a timeout of its own.</source>
        <translation>仍存活的已弃用线程：%1 个。它们会一直占着线程和所持资源，直到任务结束。请给任务本身设置超时。</translation>
    </message>
    <message>
        <source>Replace stuck workers</source>
        <translation>替换卡住的线程</translation>
    </message>
    <message>
        <source>%1 of %2 workers are still on cancelled tasks, for up to %3. Cancelling frees a worker only if its work heeds an interrupt. Give the work a timeout of its own, or replace stuck workers.</source>
        <translation>%2 个工作线程中有 %1 个仍在执行已取消的任务，最长已达 %3。只有任务响应中断，取消才能释放线程。请给任务本身设置超时，或替换卡住的线程。</translation>
    </message>
    <message>
        <source>Tasks that kept their worker long after they were cancelled or written off: %1. Give the work a timeout of its own, or have it heed interrupts.</source>
        <translation>被取消或弃用后仍长时间占用线程的任务：%1 个。请给任务本身设置超时，或让它响应中断。</translation>
    </message>
    <message>
        <source>A retry storm</source>
        <translation>重试风暴</translation>
    </message>
    <message>
        <source>First attempts need %1 of the %2 workers, but retries multiply the load by %3, so the pool cannot catch up. Retry less, shorten the queue, or cancel tasks that time out.</source>
        <translation>首次请求只需要 %2 个线程中的 %1 个，但重试使负载变为 %3 倍，线程池再也追不上。请减少重试、缩短队列，或取消已超时的任务。</translation>
    </message>
    <message>
        <source>Stop retrying</source>
        <translation>停止重试</translation>
    </message>
    <message>
        <source>More work than capacity</source>
        <translation>负载超过处理能力</translation>
    </message>
    <message>
        <source>%1 tasks/s need %2 cores, and there are %3. Neither more workers nor a longer queue would help: add cores, or lower the load.</source>
        <translation>每秒 %1 个任务需要 %2 个 CPU 核，而现在只有 %3 个。加线程或加长队列都没有用：请增加核数或降低负载。</translation>
    </message>
    <message>
        <source>Try %1 cores</source>
        <translation>试试 %1 个核</translation>
    </message>
    <message>
        <source>%1 tasks/s need %2 workers, and the pool can use %3. A longer queue would only add waiting: add workers, or lower the load.</source>
        <translation>每秒 %1 个任务需要 %2 个工作线程，而线程池只能用到 %3 个。加长队列只会增加等待：请增加线程或降低负载。</translation>
    </message>
    <message>
        <source>Short of connections</source>
        <translation>连接不够用</translation>
    </message>
    <message>
        <source>%1 of the %2 connections have leaked. Workers spent %3 % of their time waiting for one, and %4 tasks never got one. Mend the leak: more connections only put this off.</source>
        <translation>%2 个连接中已泄漏 %1 个。工作线程有 %3 % 的时间在等连接，%4 个任务始终没有拿到。请修复泄漏：增加连接只能拖延时间。</translation>
    </message>
    <message>
        <source>Workers spent %1 % of their time waiting for one of the %2 connections, and %3 tasks never got one. More workers would not help: add connections, or hold them for less time.</source>
        <translation>工作线程有 %1 % 的时间在等待这 %2 个连接，%3 个任务始终没有拿到。加线程没有用：请增加连接，或缩短占用时间。</translation>
    </message>
    <message>
        <source>Callers hang</source>
        <translation>调用者挂起</translation>
    </message>
    <message>
        <source>Callers that wait for ever: %1. The future of a dropped task never completes. Wait with a timeout, or reject instead of dropping.</source>
        <translation>永远在等待的调用者：%1 个。被丢弃任务的 Future 永远不会完成。请带超时等待，或用拒绝代替丢弃。</translation>
    </message>
    <message>
        <source>Tasks are lost in silence</source>
        <translation>任务被悄悄丢掉</translation>
    </message>
    <message>
        <source>The policy discarded %1 and evicted %2 of %3 tasks, and nobody was told. Unless this work may be lost, use a policy that rejects it or keeps it.</source>
        <translation>%3 个任务中，策略丢弃了 %1 个、挤出了 %2 个，且没有通知任何人。除非这些任务可以丢，否则请改用会拒绝或保留任务的策略。</translation>
    </message>
    <message>
        <source>Callers are held up</source>
        <translation>调用者被拖住</translation>
    </message>
    <message>
        <source>The policy held callers up, so %1 arrivals were late. Those that have been sent were %2 late on average. If a caller is an event loop, all else that it serves waits too: add workers, or reject instead.</source>
        <translation>策略拖住了调用者，导致 %1 个任务没能按时提交，已提交的平均晚了 %2。如果调用者是事件循环，它负责的其他工作也都在等：请增加线程，或改为直接拒绝。</translation>
    </message>
    <message>
        <source>Cancelled tasks hold slots</source>
        <translation>已取消的任务占着队列</translation>
    </message>
    <message>
        <source>Tasks refused while cancelled ones held slots: %1. A cancelled task stays queued until a worker reaches it. Call purge(), or remove a task as you cancel it.</source>
        <translation>已取消的任务占位期间被拒的任务：%1 个。已取消的任务会留在队列里，直到被线程取到。请调用 purge()，或在取消时把它移除。</translation>
    </message>
    <message>
        <source>Purge now</source>
        <translation>立即清理</translation>
    </message>
    <message>
        <source>Max is never used</source>
        <translation>最大线程数永远用不上</translation>
    </message>
    <message>
        <source>The pool grows only when its queue is full, and an unbounded queue never is. So it stays at %1, short of its max of %2. Raise core, bound the queue, or start threads first.</source>
        <translation>线程池只在队列满时才扩容，而无界队列永远不会满，所以线程数停在 %1，到不了最大值 %2。请调大核心线程数、给队列设上限，或优先创建线程。</translation>
    </message>
    <message>
        <source>Start threads first</source>
        <translation>优先创建线程</translation>
    </message>
    <message>
        <source>Submitting after shutdown</source>
        <translation>关闭后仍在提交</translation>
    </message>
    <message>
        <source>Tasks submitted after the pool was shut down: %1. It refuses them however idle it is. Stop the callers first, and the pool after them.</source>
        <translation>线程池关闭后提交的任务：%1 个。无论多空闲，它都会拒绝。请先停止调用者，再关闭线程池。</translation>
    </message>
    <message>
        <source>Nothing to evict</source>
        <translation>没有可挤出的任务</translation>
    </message>
    <message>
        <source>A hand-off has no queued task for discard-oldest to drop. The JDK then recurses until its stack overflows. Tasks that met this here, and were passed on: %1. Give the queue slots, or change the policy.</source>
        <translation>直接交接没有排队的任务可供“丢弃最老”丢弃，JDK 会因此不断递归直到栈溢出。这里遇到此情况并转交下一策略的任务：%1 个。请给队列留出容量，或更换策略。</translation>
    </message>
    <message>
        <source>Try a queue of %1</source>
        <translation>试试容量为 %1 的队列</translation>
    </message>
    <message>
        <source>Refused in bursts</source>
        <translation>突发时被拒</translation>
    </message>
    <message>
        <source>%1 of %2 tasks were refused, although the workers were only %3 % busy. Arrivals bunch up, and a longer queue would carry the pool over those moments.</source>
        <translation>%2 个任务中有 %1 个被拒，而工作线程的繁忙度只有 %3 %。任务会扎堆到达，更长的队列可以撑过这些时刻。</translation>
    </message>
    <message>
        <source>A limit was reached</source>
        <translation>达到了上限</translation>
    </message>
    <message>
        <source>The run stopped at %1, with %2 tasks waiting in queues and backlogs. Tasks arrive faster than they leave: add workers, lower the load, or bound the queue.</source>
        <translation>运行在 %1 停止，此时队列和积压中共有 %2 个任务在等待。任务来得比走得快：请增加线程、降低负载，或给队列设上限。</translation>
    </message>
    <message>
        <source>The run stopped at %1, because it needed more threads than it may have (at most %2 on this clock). Lower max, the number of callers, or the limit of new-thread.</source>
        <translation>运行在 %1 停止，因为所需线程超过了上限（此时钟下最多 %2 个）。请调低最大线程数、调用者数量，或 new-thread 的 limit。</translation>
    </message>
    <message>
        <source>Only the first %1 samples are listed. Sample less often.</source>
        <translation>只列出了前 %1 个采样，请降低采样频率。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>WATCH · %1 OF %2</source>
        <translation>观察 · %1 / %2</translation>
    </message>
    <message>
        <source>PREDICT · %1 OF %2</source>
        <translation>预测 · %1 / %2</translation>
    </message>
    <message>
        <source>You said: %1</source>
        <translation>你选的是：%1</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>直接看答案</translation>
    </message>
    <message>
        <source>✓ Right: %1</source>
        <translation>✓ 答对了：%1</translation>
    </message>
    <message>
        <source>✗ The run shows: %1</source>
        <translation>✗ 运行结果是：%1</translation>
    </message>
    <message>
        <source>Try the challenge</source>
        <translation>试试挑战</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>CHALLENGE</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>This challenge does not let you change: %1</source>
        <translation>这个挑战不允许修改：%1</translation>
    </message>
    <message>
        <source>Run it and check</source>
        <translation>运行并检查</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>撤销我的修改</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>挑战成功。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>stall %1</source>
        <translation>卡顿 %1</translation>
    </message>
    <message>
        <source>purge</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>shut down</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>stop now</source>
        <translation>立即停止</translation>
    </message>
    <message>
        <source>database answers</source>
        <translation>数据库恢复</translation>
    </message>
    <message>
        <source>%1: options</source>
        <translation>%1：选项</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>evicted</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>run by caller</source>
        <translation>调用者执行</translation>
    </message>
    <message>
        <source>parked</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>hold-ups</source>
        <translation>拖住次数</translation>
    </message>
    <message>
        <source>new thread</source>
        <translation>新线程</translation>
    </message>
    <message>
        <source>Refused by the pool, tasks/s</source>
        <translation>被线程池拒收，个/秒</translation>
    </message>
    <message>
        <source>Refused, tasks/s</source>
        <translation>拒收，个/秒</translation>
    </message>
    <message>
        <source>Queue and workers</source>
        <translation>队列与线程</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>workers</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>Response time</source>
        <translation>响应时间</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>p50</source>
        <translation>p50</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>completed</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>goodput</source>
        <translation>有效吞吐</translation>
    </message>
    <message>
        <source>Throughput, tasks/s</source>
        <translation>吞吐量，个/秒</translation>
    </message>
    <message>
        <source>%1, last %2</source>
        <translation>%1，最近 %2</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/秒</translation>
    </message>
    <message>
        <source>/s · goodput %1</source>
        <translation>/秒 · 有效 %1</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Run by callers</source>
        <translation>调用者执行</translation>
    </message>
    <message>
        <source>Response p99</source>
        <translation>响应时间 p99</translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation>繁忙线程</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Lost: tasks that ended without completing, or whose caller timed out.
Goodput: completed tasks whose caller had not timed out.
Response: from when a task was due until it completed.</source>
        <translation>损失：没有完成就结束的任务，或调用者已超时的任务。
有效吞吐：在调用者超时之前完成的任务。
响应时间：从任务应提交时起，到它完成为止。</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>shutdown(): new tasks go to the policy, and the queued ones still run.</source>
        <translation>shutdown()：新任务交给拒绝策略，已排队的任务继续执行。</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>立即停止</translation>
    </message>
    <message>
        <source>shutdownNow(): also drains the queue, and interrupts the workers.</source>
        <translation>shutdownNow()：还会清空队列，并中断工作线程。</translation>
    </message>
    <message>
        <source>WHEN THE POOL IS FULL</source>
        <translation>拒绝策略</translation>
    </message>
    <message>
        <source>POOL</source>
        <translation>线程池</translation>
    </message>
    <message>
        <source>LOAD</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>This source has finished. What you set here applies after Restart.</source>
        <translation>此任务源已结束。这里的设置在重新开始后生效。</translation>
    </message>
    <message>
        <source>Submit one</source>
        <translation>提交一个</translation>
    </message>
    <message>
        <source>Burst of %1</source>
        <translation>突发 %1 个</translation>
    </message>
    <message>
        <source>More pool settings</source>
        <translation>更多线程池设置</translation>
    </message>
    <message>
        <source>Timeouts and cancelling</source>
        <translation>超时与取消</translation>
    </message>
    <message>
        <source>Purge cancelled tasks</source>
        <translation>清理已取消的任务</translation>
    </message>
    <message>
        <source>purge(): frees the slots that cancelled tasks hold.</source>
        <translation>purge()：释放已取消任务占用的队列位置。</translation>
    </message>
    <message>
        <source>Database and connections</source>
        <translation>数据库与连接</translation>
    </message>
    <message>
        <source>Stall the database, %1</source>
        <translation>让数据库卡顿 %1</translation>
    </message>
    <message>
        <source>The database hangs, so work on a connection makes no progress.</source>
        <translation>数据库没有响应，占用连接的任务毫无进展。</translation>
    </message>
    <message>
        <source>Let it answer now</source>
        <translation>让它立即响应</translation>
    </message>
    <message>
        <source>Ends a stall, and the work of every running task.</source>
        <translation>结束卡顿，并让所有正在执行的任务结束工作。</translation>
    </message>
    <message>
        <source>More about the tasks</source>
        <translation>更多任务设置</translation>
    </message>
    <message>
        <source>They arrive (restarts the run)</source>
        <translation>到达方式（会重新开始）</translation>
    </message>
    <message>
        <source>At a fixed gap</source>
        <translation>固定间隔</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>In a closed loop</source>
        <translation>闭环</translation>
    </message>
    <message>
        <source>Source of tasks</source>
        <translation>任务源</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>任务源：%1</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>所有任务源</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Room to park</source>
        <translation>暂存容量</translation>
    </message>
    <message>
        <source>Offer again every</source>
        <translation>重新投递间隔</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Block at most</source>
        <translation>最长阻塞</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>First pause</source>
        <translation>首次退避</translation>
    </message>
    <message>
        <source>Threads at most</source>
        <translation>线程数上限</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>拒绝策略</translation>
    </message>
    <message>
        <source>Remove this policy</source>
        <translation>移除此策略</translation>
    </message>
    <message>
        <source>IF THAT PASSES IT ON</source>
        <translation>若它处理不了</translation>
    </message>
    <message>
        <source>+ Add a policy to fall back on</source>
        <translation>+ 添加后备策略</translation>
    </message>
    <message>
        <source>A policy passes a task on when it reaches its own limit. With no other, the task is then rejected.</source>
        <translation>策略达到自身上限时会把任务转交下一个。没有下一个时，任务被拒绝。</translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation>无界</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2, or “unbounded”.</source>
        <translation>请输入 %1 到 %2 之间的整数，或“无界”。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Type a time, such as 250 ms, 1.5 s or 10 min.</source>
        <translation>请输入时长，如 250 毫秒、1.5 秒或 10 分。</translation>
    </message>
    <message>
        <source>Type a time above zero, such as 250 ms, 1.5 s or 10 min.</source>
        <translation>请输入大于零的时长，如 250 毫秒、1.5 秒或 10 分。</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>一次性</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /秒</translation>
    </message>
    <message>
        <source>Type a number of tasks a second, from 0 to %1.</source>
        <translation>请输入每秒任务数，范围为 0 到 %1。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Type a percentage from 0 to 100.</source>
        <translation>请输入 0 到 100 之间的百分比。</translation>
    </message>
    <message>
        <source>Core workers</source>
        <translation>核心线程数</translation>
    </message>
    <message>
        <source>core</source>
        <translation>核心线程数</translation>
    </message>
    <message>
        <source>corePoolSize. Below it, every new task starts a worker, even if others are idle.</source>
        <translation>corePoolSize。未达到它时，即使有空闲线程，每个新任务也会创建一个线程。</translation>
    </message>
    <message>
        <source>Max workers</source>
        <translation>最大线程数</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大线程数</translation>
    </message>
    <message>
        <source>maximumPoolSize. The pool grows past core only when its queue is full.</source>
        <translation>maximumPoolSize。只有队列满了，线程数才会超过核心线程数。</translation>
    </message>
    <message>
        <source>Queue capacity</source>
        <translation>队列容量</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>0 is a hand-off, as with SynchronousQueue. The far end is unbounded.</source>
        <translation>0 表示直接交接，即 SynchronousQueue。最右端是无界队列。</translation>
    </message>
    <message>
        <source>Keep-alive</source>
        <translation>空闲存活时间</translation>
    </message>
    <message>
        <source>keep-alive</source>
        <translation>存活时间</translation>
    </message>
    <message>
        <source>How long a worker beyond core stays idle before it leaves.</source>
        <translation>非核心线程空闲多久后退出。</translation>
    </message>
    <message>
        <source>Queue order</source>
        <translation>队列顺序</translation>
    </message>
    <message>
        <source>order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>先进先出</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>后进先出</translation>
    </message>
    <message>
        <source>By priority</source>
        <translation>按优先级</translation>
    </message>
    <message>
        <source>With no idle worker</source>
        <translation>没有空闲线程时</translation>
    </message>
    <message>
        <source>growth</source>
        <translation>扩容方式</translation>
    </message>
    <message>
        <source>Queue first (JDK)</source>
        <translation>先排队（JDK）</translation>
    </message>
    <message>
        <source>Threads first (Tomcat)</source>
        <translation>先建线程（Tomcat）</translation>
    </message>
    <message>
        <source>Replace stuck after</source>
        <translation>卡住多久后替换</translation>
    </message>
    <message>
        <source>replace stuck</source>
        <translation>替换卡住的线程</translation>
    </message>
    <message>
        <source>A worker on one task for this long is written off, and another starts in its place.</source>
        <translation>执行同一个任务达到此时长的线程会被弃用，由新线程顶替。</translation>
    </message>
    <message>
        <source>Core workers time out too</source>
        <translation>核心线程也会超时</translation>
    </message>
    <message>
        <source>core timeout</source>
        <translation>核心线程超时</translation>
    </message>
    <message>
        <source>allowCoreThreadTimeOut</source>
        <translation>allowCoreThreadTimeOut</translation>
    </message>
    <message>
        <source>Prestart core workers</source>
        <translation>预启动核心线程</translation>
    </message>
    <message>
        <source>prestart</source>
        <translation>预启动</translation>
    </message>
    <message>
        <source>prestartAllCoreThreads</source>
        <translation>prestartAllCoreThreads</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达速率</translation>
    </message>
    <message>
        <source>arrivals</source>
        <translation>到达速率</translation>
    </message>
    <message>
        <source>Tasks that fall due each second.</source>
        <translation>每秒到达的任务数。</translation>
    </message>
    <message>
        <source>Think time</source>
        <translation>思考时间</translation>
    </message>
    <message>
        <source>think</source>
        <translation>思考时间</translation>
    </message>
    <message>
        <source>How long a caller pauses, on average, between a result and its next task.</source>
        <translation>调用者拿到结果后，平均隔多久提交下一个任务。</translation>
    </message>
    <message>
        <source>Work per task</source>
        <translation>任务耗时</translation>
    </message>
    <message>
        <source>work</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>The mean time that a task spends waiting, as on I/O.</source>
        <translation>任务平均花在等待（如 I/O）上的时间。</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>调用者数</translation>
    </message>
    <message>
        <source>callers</source>
        <translation>调用者数</translation>
    </message>
    <message>
        <source>Threads that submit. An arrival that finds them all held up waits its turn.</source>
        <translation>提交任务的线程。它们都被拖住时，新到的任务只能排队等候。</translation>
    </message>
    <message>
        <source>Caller waits</source>
        <translation>调用者等待</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>The timeout of Future.get.</source>
        <translation>Future.get 的超时时间。</translation>
    </message>
    <message>
        <source>no wait</source>
        <translation>不等待</translation>
    </message>
    <message>
        <source>When that runs out</source>
        <translation>等待超时后</translation>
    </message>
    <message>
        <source>on timeout</source>
        <translation>超时后</translation>
    </message>
    <message>
        <source>Just give up</source>
        <translation>直接放弃</translation>
    </message>
    <message>
        <source>Work heeds interrupts</source>
        <translation>任务响应中断</translation>
    </message>
    <message>
        <source>heeds interrupts</source>
        <translation>响应中断</translation>
    </message>
    <message>
        <source>A blocked JDBC read does not. This applies to the tasks to come.</source>
        <translation>阻塞中的 JDBC 读取不会响应。此设置只影响之后的任务。</translation>
    </message>
    <message>
        <source>Caller retries</source>
        <translation>调用者重试次数</translation>
    </message>
    <message>
        <source>retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>After a rejection or a timeout, the same work arrives again at once.</source>
        <translation>被拒绝或超时后，同样的任务立即再次到达。</translation>
    </message>
    <message>
        <source>Held per task</source>
        <translation>每个任务占用</translation>
    </message>
    <message>
        <source>connections a task</source>
        <translation>每任务连接数</translation>
    </message>
    <message>
        <source>Connections that each task holds at once.</source>
        <translation>每个任务同时持有的连接数。</translation>
    </message>
    <message>
        <source>Tasks that leak</source>
        <translation>泄漏的任务</translation>
    </message>
    <message>
        <source>leaks</source>
        <translation>泄漏</translation>
    </message>
    <message>
        <source>The share of tasks that never give their connections back.</source>
        <translation>永不归还连接的任务所占的比例。</translation>
    </message>
    <message>
        <source>Connections in all</source>
        <translation>连接总数</translation>
    </message>
    <message>
        <source>connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>When none is free</source>
        <translation>没有空闲连接时</translation>
    </message>
    <message>
        <source>when exhausted</source>
        <translation>耗尽时</translation>
    </message>
    <message>
        <source>Wait in line</source>
        <translation>排队等待</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Make another</source>
        <translation>新建一个</translation>
    </message>
    <message>
        <source>Wait at most</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>max wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Work varies</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Exponentially</source>
        <translation>指数分布</translation>
    </message>
    <message>
        <source>Uniformly</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>With a long tail</source>
        <translation>长尾分布</translation>
    </message>
    <message>
        <source>CPU per task</source>
        <translation>CPU 耗时</translation>
    </message>
    <message>
        <source>cpu</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Time on a core, before the work.</source>
        <translation>在等待之前占用 CPU 核的时间。</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU 核数</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Tasks that compute share these equally.</source>
        <translation>正在计算的任务平分这些核。</translation>
    </message>
    <message>
        <source>Child tasks</source>
        <translation>子任务数</translation>
    </message>
    <message>
        <source>children</source>
        <translation>子任务</translation>
    </message>
    <message>
        <source>Each task submits this many to the same pool, and waits for them.</source>
        <translation>每个任务向同一个线程池提交这么多子任务，并等待它们。</translation>
    </message>
    <message>
        <source>Tasks that throw</source>
        <translation>抛异常的任务</translation>
    </message>
    <message>
        <source>throw</source>
        <translation>抛异常</translation>
    </message>
    <message>
        <source>The worker lives on.</source>
        <translation>工作线程不会因此退出。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Higher goes first.</source>
        <translation>高的先执行。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>No: %1 of %2</source>
        <translation>否：%1 / %2</translation>
    </message>
    <message>
        <source>No: a hand-off needs an idle worker</source>
        <translation>否：直接交接需要有空闲线程</translation>
    </message>
    <message>
        <source>Yes: %1 of %2</source>
        <translation>是：%1 / %2</translation>
    </message>
    <message>
        <source>Yes, and an idle worker takes it at once (%1 idle)</source>
        <translation>是，且空闲线程立即取走（%1 个空闲）</translation>
    </message>
    <message>
        <source>Room in the queue?</source>
        <translation>队列还有空位吗？</translation>
    </message>
    <message>
        <source>Yes: workers %1, %2 %3</source>
        <translation>是：线程 %1 个，%2 %3</translation>
    </message>
    <message>
        <source>No: workers %1, %2 %3</source>
        <translation>否：线程 %1 个，%2 %3</translation>
    </message>
    <message>
        <source>Fewer workers than core?</source>
        <translation>线程数小于核心线程数吗？</translation>
    </message>
    <message>
        <source>if workers &lt; core:
  start a worker with it</source>
        <translation>如果 线程数 &lt; 核心线程数:
  新建线程执行它</translation>
    </message>
    <message>
        <source>else if the queue takes it:
  a worker will fetch it</source>
        <translation>否则如果 入队成功:
  等线程来取</translation>
    </message>
    <message>
        <source>Fewer workers than max?</source>
        <translation>线程数小于最大线程数吗？</translation>
    </message>
    <message>
        <source>else if workers &lt; max:
  start a worker with it</source>
        <translation>否则如果 线程数 &lt; 最大线程数:
  新建线程执行它</translation>
    </message>
    <message>
        <source>So the policy decides</source>
        <translation>于是由拒绝策略决定</translation>
    </message>
    <message>
        <source>else:
  ask the policy</source>
        <translation>否则:
  交给拒绝策略</translation>
    </message>
    <message>
        <source>else if none is idle
    and workers &lt; max:
  start a worker with it</source>
        <translation>否则如果 没有空闲线程
    且 线程数 &lt; 最大线程数:
  新建线程执行它</translation>
    </message>
    <message>
        <source>Are all workers busy?</source>
        <translation>所有线程都在忙吗？</translation>
    </message>
    <message>
        <source>No: %1 idle</source>
        <translation>否：%1 个空闲</translation>
    </message>
    <message>
        <source>Is the pool running?</source>
        <translation>线程池还在运行吗？</translation>
    </message>
    <message>
        <source>No: it has been shut down</source>
        <translation>否：它已被关闭</translation>
    </message>
    <message>
        <source>submitted by its parent, on %1</source>
        <translation>由 %1 上的父任务提交</translation>
    </message>
    <message>
        <source>submitted by %1, as a retry</source>
        <translation>由 %1 重试提交</translation>
    </message>
    <message>
        <source>submitted by %1, %2 after it was due</source>
        <translation>由 %1 提交，晚了 %2</translation>
    </message>
    <message>
        <source>submitted by %1</source>
        <translation>由 %1 提交</translation>
    </message>
    <message>
        <source>refused, and given to the policy “%1”</source>
        <translation>被拒收，交给策略“%1”</translation>
    </message>
    <message>
        <source>parked in the compensation queue</source>
        <translation>暂存到补偿队列</translation>
    </message>
    <message>
        <source>taken from the compensation queue</source>
        <translation>从补偿队列取出</translation>
    </message>
    <message>
        <source>started on %1</source>
        <translation>开始在 %1 上执行</translation>
    </message>
    <message>
        <source>its caller blocks</source>
        <translation>调用者阻塞</translation>
    </message>
    <message>
        <source>its caller sleeps before trying again</source>
        <translation>调用者休眠后再试</translation>
    </message>
    <message>
        <source>its caller’s wait ran out</source>
        <translation>调用者等待超时</translation>
    </message>
    <message>
        <source>%1, and nobody was told</source>
        <translation>%1，且没有通知任何人</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>It has not been submitted yet.</source>
        <translation>它还没有被提交。</translation>
    </message>
    <message>
        <source>It was submitted before the history that is kept.</source>
        <translation>它的提交早于所保留的历史。</translation>
    </message>
    <message>
        <source>Task %1 is running on %2.</source>
        <translation>任务 %1 正在 %2 上执行。</translation>
    </message>
    <message>
        <source>Task %1 is parked.</source>
        <translation>任务 %1 在补偿队列中。</translation>
    </message>
    <message>
        <source>Task %1 is in the queue.</source>
        <translation>任务 %1 在队列中。</translation>
    </message>
    <message>
        <source>Every connection has leaked.</source>
        <translation>所有连接都已泄漏。</translation>
    </message>
    <message>
        <source>Connections are held by %1.</source>
        <translation>连接被 %1 持有。</translation>
    </message>
    <message>
        <source>This thread is not alive at this moment.</source>
        <translation>此刻这个线程不存在。</translation>
    </message>
    <message>
        <source>%1 written off</source>
        <translation>已弃用 %1</translation>
    </message>
    <message>
        <source>On task %1 since %2.</source>
        <translation>自 %2 起执行任务 %1。</translation>
    </message>
    <message>
        <source>Connections held: %1.</source>
        <translation>持有连接：%1 个。</translation>
    </message>
    <message>
        <source>Task %1 was dropped, so its future will never complete.</source>
        <translation>任务 %1 已被丢弃，它的 Future 永远不会完成。</translation>
    </message>
    <message>
        <source>It waits for the pool to have room for task %1.</source>
        <translation>它在等线程池为任务 %1 腾出空位。</translation>
    </message>
    <message>
        <source>It is free.</source>
        <translation>它是空闲的。</translation>
    </message>
    <message>
        <source>A task ended without giving it back, so it is lost for good.</source>
        <translation>有任务结束时没有归还它，它再也回不来了。</translation>
    </message>
    <message>
        <source>It is lent to %1, for task %2.</source>
        <translation>它被借给了 %1，用于任务 %2。</translation>
    </message>
    <message>
        <source>Connection %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>Tasks waiting for a connection: %1.</source>
        <translation>正在等待连接的任务：%1 个。</translation>
    </message>
    <message>
        <source>None at present.</source>
        <translation>目前没有。</translation>
    </message>
    <message>
        <source>FINDINGS</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Click a task, a worker, a caller or a connection.</source>
        <translation>点击任务、工作线程、调用者或连接。</translation>
    </message>
    <message>
        <source>WHY DID THIS HAPPEN?</source>
        <translation>为什么会这样？</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>直接丢弃</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The task is dropped, and nobody is told.</source>
        <translation>任务被丢弃，且不通知任何人。</translation>
    </message>
    <message>
        <source>Discard the oldest</source>
        <translation>丢弃最老的任务</translation>
    </message>
    <message>
        <source>Discard oldest</source>
        <translation>丢弃最老</translation>
    </message>
    <message>
        <source>The head of the queue is dropped to make room. Running tasks stay.</source>
        <translation>丢弃队首的任务来腾出位置，正在执行的任务不受影响。</translation>
    </message>
    <message>
        <source>Caller runs it</source>
        <translation>由调用者执行</translation>
    </message>
    <message>
        <source>Caller runs</source>
        <translation>调用者执行</translation>
    </message>
    <message>
        <source>Nothing is lost, but the caller stops submitting while it works.</source>
        <translation>任务不会丢，但调用者执行期间不再提交。</translation>
    </message>
    <message>
        <source>Compensate: park it</source>
        <translation>补偿：先暂存</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>补偿</translation>
    </message>
    <message>
        <source>The task is parked in a second queue, to be dealt with later.</source>
        <translation>任务暂存到第二个队列，留待以后处理。</translation>
    </message>
    <message>
        <source>Block the caller</source>
        <translation>阻塞调用者</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>The caller waits in line for a slot or an idle worker.</source>
        <translation>调用者排队等待空位或空闲线程。</translation>
    </message>
    <message>
        <source>Retry after a pause</source>
        <translation>退避后重试</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The caller sleeps and tries again, twice as long each time.</source>
        <translation>调用者休眠后再试，每次休眠时间加倍。</translation>
    </message>
    <message>
        <source>Run on a new thread</source>
        <translation>用新线程执行</translation>
    </message>
    <message>
        <source>New thread</source>
        <translation>新线程</translation>
    </message>
    <message>
        <source>The task gets a one-off thread outside the pool.</source>
        <translation>任务在线程池之外的一次性线程上执行。</translation>
    </message>
    <message>
        <source>Abort: reject it</source>
        <translation>中止：拒绝任务</translation>
    </message>
    <message>
        <source>Abort</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>The caller gets a RejectedExecutionException.</source>
        <translation>调用者会收到 RejectedExecutionException。</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>被中断</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>被丢弃</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>被挤出</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已暂存</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>被清空</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>%1 of %2 busy</source>
        <translation>%1 / %2 忙</translation>
    </message>
    <message>
        <source>CALLERS</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>%1 cancelled, still in slots</source>
        <translation>%1 个已取消，仍占位</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 个已取消</translation>
    </message>
    <message>
        <source>head: waited %1</source>
        <translation>队首已等 %1</translation>
    </message>
    <message>
        <source>hand-off: no slots</source>
        <translation>直接交接，不排队</translation>
    </message>
    <message>
        <source>%1, unbounded</source>
        <translation>%1，无界</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>FULL</source>
        <translation>已满</translation>
    </message>
    <message>
        <source>newest first</source>
        <translation>后进先出</translation>
    </message>
    <message>
        <source>by priority</source>
        <translation>按优先级</translation>
    </message>
    <message>
        <source>QUEUE</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>only an idle worker can take a task</source>
        <translation>只有空闲线程才能接收任务</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 个排队</translation>
    </message>
    <message>
        <source>%1 parked · never offered again</source>
        <translation>暂存 %1 · 不再投递</translation>
    </message>
    <message>
        <source>%1 parked · offered again every %2</source>
        <translation>暂存 %1 · 每 %2重新投递</translation>
    </message>
    <message>
        <source>COMPENSATION QUEUE</source>
        <translation>补偿队列</translation>
    </message>
    <message>
        <source>PARKED</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>%1 parked</source>
        <translation>暂存 %1</translation>
    </message>
    <message>
        <source>ONE-OFF THREADS</source>
        <translation>一次性线程</translation>
    </message>
    <message>
        <source>THREADS</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>%1 alive, outside the pool</source>
        <translation>存活 %1，在线程池之外</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>存活 %1</translation>
    </message>
    <message>
        <source>CONNECTIONS  %1 lent</source>
        <translation>连接  已借出 %1</translation>
    </message>
    <message>
        <source>CONNECTIONS</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>DATABASE</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>卡顿中</translation>
    </message>
    <message>
        <source>stalled for %1 more</source>
        <translation>还将卡顿 %1</translation>
    </message>
    <message>
        <source>%1 leaked</source>
        <translation>泄漏 %1</translation>
    </message>
    <message>
        <source>nobody waits for one</source>
        <translation>没有任务在等连接</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>terminated</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>shutting down: %1 left</source>
        <translation>正在关闭：还剩 %1 个</translation>
    </message>
    <message>
        <source>%1 core + %2 extra</source>
        <translation>核心 %1 + 非核心 %2</translation>
    </message>
    <message>
        <source>%1 of %2 core</source>
        <translation>核心 %1 / %2</translation>
    </message>
    <message>
        <source>%1 share %2 CPU</source>
        <translation>%1 个共用 %2 核</translation>
    </message>
    <message>
        <source>WORKERS</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>a new worker takes the task directly</source>
        <translation>新建的线程直接接手任务</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>还剩 %1，共 %2</translation>
    </message>
    <message>
        <source>The pool at work</source>
        <translation>运行中的线程池</translation>
    </message>
    <message>
        <source>Room for a worker that has not been started</source>
        <translation>尚未创建的线程的位置</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>blocked for %1</source>
        <translation>已阻塞 %1</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>retries in %1</source>
        <translation>%1后重试</translation>
    </message>
    <message>
        <source>sleeps</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>hangs: task %1 was dropped</source>
        <translation>挂起：任务 %1 已被丢弃</translation>
    </message>
    <message>
        <source>hangs: %1 is gone</source>
        <translation>挂起：%1 已丢</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>waits for its children (%1) · %2</source>
        <translation>等待子任务（%1）· %2</translation>
    </message>
    <message>
        <source>waits for children</source>
        <translation>等待子任务</translation>
    </message>
    <message>
        <source>waits for %1 · %2</source>
        <translation>等待 %1 · %2</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>waits for a connection · %1</source>
        <translation>等待连接 · %1</translation>
    </message>
    <message>
        <source>waits for a connection</source>
        <translation>等待连接</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>无连接</translation>
    </message>
    <message>
        <source>database stalled</source>
        <translation>数据库卡顿</translation>
    </message>
    <message>
        <source>on %1 % of a core</source>
        <translation>占用 %1 % 个核</translation>
    </message>
    <message>
        <source>running for %1</source>
        <translation>已执行 %1</translation>
    </message>
    <message>
        <source>stuck %1: ignores cancel(true)</source>
        <translation>卡住 %1：不理会 cancel(true)</translation>
    </message>
    <message>
        <source>cancelled %1 ago, but runs on</source>
        <translation>%1前已取消，仍在执行</translation>
    </message>
    <message>
        <source>stuck %1</source>
        <translation>卡住 %1</translation>
    </message>
    <message>
        <source>idle · keep-alive %1</source>
        <translation>空闲 · 还可存活 %1</translation>
    </message>
    <message>
        <source>idle %1</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>thinks</source>
        <translation>思考中</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>runs it itself</source>
        <translation>自己执行</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>w%1</source>
        <translation>w%1</translation>
    </message>
    <message>
        <source>a one-off thread</source>
        <translation>一次性线程</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>worker %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>Return to the present and play (End)</source>
        <translation>回到当前时刻并播放（End）</translation>
    </message>
    <message>
        <source>Open it for a lane for each thread. Scroll to zoom, and drag with the right button to pan.</source>
        <translation>展开后每个线程一条泳道。滚动可缩放，按住右键拖动可平移。</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Go to the last thing that happened (comma)</source>
        <translation>回到上一个事件（逗号）</translation>
    </message>
    <message>
        <source>‹ Refusal</source>
        <translation>‹ 拒收</translation>
    </message>
    <message>
        <source>Go to the last refusal ([)</source>
        <translation>回到上一次拒收（[）</translation>
    </message>
    <message>
        <source>Refusal ›</source>
        <translation>拒收 ›</translation>
    </message>
    <message>
        <source>Go to the next refusal (])</source>
        <translation>前往下一次拒收（]）</translation>
    </message>
    <message>
        <source>drag to rewind, as far as %1</source>
        <translation>拖动可回看，最早到 %1</translation>
    </message>
    <message>
        <source>Built-in scenarios</source>
        <translation>内置场景</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Untitled scenario</source>
        <translation>未命名场景</translation>
    </message>
    <message>
        <source>%1 – Poolscope</source>
        <translation>%1 – Poolscope</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>1–8 policy  ·  ↑ ↓ arrivals  ·  ← → workers  ·  Enter one task  ·  B burst
Space pause  ·  , . step  ·  [ ] refusals  ·  R restart  ·  Esc leave</source>
        <translation>1–8 策略  ·  ↑ ↓ 到达速率  ·  ← → 线程数  ·  Enter 提交一个  ·  B 突发
空格 暂停  ·  , . 单步  ·  [ ] 拒收  ·  R 重新开始  ·  Esc 退出</translation>
    </message>
    <message>
        <source>%1 tasks/s of %2</source>
        <translation>每秒 %1 个任务，每个 %2</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Scenarios (*.toml);;All files (*)</source>
        <translation>场景 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save this run</source>
        <translation>保存本次运行</translation>
    </message>
    <message>
        <source>Save this run as…</source>
        <translation>本次运行另存为…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Animating about 1 task in %1. Counts are exact.</source>
        <translation>动画约每 %1 个任务显示 1 个，计数是精确的。</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>回看中</translation>
    </message>
    <message>
        <source>Stopped at a limit</source>
        <translation>达到上限，已停止</translation>
    </message>
    <message>
        <source>End of the scenario</source>
        <translation>场景已结束</translation>
    </message>
    <message>
        <source>Paused, real threads</source>
        <translation>已暂停，真实线程</translation>
    </message>
    <message>
        <source>Paused, virtual clock</source>
        <translation>已暂停，虚拟时钟</translation>
    </message>
    <message>
        <source>Real threads, falling behind</source>
        <translation>真实线程，跟不上了</translation>
    </message>
    <message>
        <source>Virtual clock, slowed down</source>
        <translation>虚拟时钟，已放慢</translation>
    </message>
    <message>
        <source>Live on real threads</source>
        <translation>实时，真实线程</translation>
    </message>
    <message>
        <source>On the virtual clock</source>
        <translation>虚拟时钟</translation>
    </message>
    <message>
        <source>Pause or play (Space)</source>
        <translation>暂停或播放（空格）</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Go to the next thing that happens (full stop)</source>
        <translation>前往下一个事件（句点）</translation>
    </message>
    <message>
        <source>Choose the clock. That restarts the run.</source>
        <translation>选择时钟，这会重新开始运行。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start again, with the settings that you have made (Ctrl+R)</source>
        <translation>保留你的设置，从头开始（Ctrl+R）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Real threads: they race, as in production</source>
        <translation>真实线程：和生产环境一样会有竞争</translation>
    </message>
    <message>
        <source>Virtual clock: the same run every time</source>
        <translation>虚拟时钟：每次运行都相同</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Explanations and findings</source>
        <translation>解释与诊断</translation>
    </message>
    <message>
        <source>Pause on the first refusal</source>
        <translation>首次拒收时暂停</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
</context>
</TS>
