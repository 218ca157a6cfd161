<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Phrase</name>
    <message>
        <source>A closed loop sends less when the pool slows down, which hides overload.</source>
        <translation>闭环负载在线程池变慢时会少发请求，从而掩盖过载。</translation>
    </message>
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
        <source>Workers are stuck</source>
        <translation>工作线程卡住了</translation>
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
        <source>Stop retrying</source>
        <translation>停止重试</translation>
    </message>
    <message>
        <source>More work than capacity</source>
        <translation>负载超过处理能力</translation>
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
        <source>Only the first %1 samples are listed. Sample less often.</source>
        <translation>只列出了前 %1 个采样，请降低采样频率。</translation>
    </message>
    <message>
        <source>side by side takes two to five pools, and this is %1</source>
        <translation>并排对比需要 2 到 5 个线程池，现在是 %1 个</translation>
    </message>
    <message>
        <source>Do that, with %1 workers</source>
        <translation>照此修改，并用 %1 个线程</translation>
    </message>
    <message>
        <source>Every worker (%1) waits for children, which are among the %2 queued tasks and can never get a worker. Give children a pool of their own, or use a hand-off with caller-runs. What is queued already needs more workers to get free.</source>
        <translation>所有线程（%1 个）都在等待子任务，而子任务就在排队的 %2 个任务中，永远得不到线程。请给子任务单独的线程池，或使用直接移交加“调用者执行”。已经在排队的任务只有增加线程才能解脱。</translation>
    </message>
    <message>
        <source>The queue is stale</source>
        <translation>队列中的任务已过时</translation>
    </message>
    <message>
        <source>%1 of %2 tasks completed after their callers had given up, and %3 more are queued. New tasks wait behind those until the queue has drained. Take the newest first, or keep the queue short.</source>
        <translation>%2 个任务中有 %1 个在调用者放弃之后才完成，另有 %3 个仍在排队。队列排空之前，新任务都要排在它们后面。可以先处理最新的任务，或缩短队列。</translation>
    </message>
    <message>
        <source>Take the newest first</source>
        <translation>先处理最新的任务</translation>
    </message>
    <message>
        <source>the text does not settle %1</source>
        <translation>无法从文本中确定 %1</translation>
    </message>
    <message>
        <source>%1 is not a possible value for %2</source>
        <translation>%1 不是 %2 的合法取值</translation>
    </message>
    <message>
        <source>%1 is more than Poolscope can run</source>
        <translation>%1 超出了 Poolscope 能运行的范围</translation>
    </message>
    <message>
        <source>core (%1) is above max (%2), which Java refuses</source>
        <translation>核心线程数（%1）大于最大线程数（%2），Java 不允许这样设置</translation>
    </message>
    <message>
        <source>Java refuses to time out core threads with a keep-alive of zero</source>
        <translation>存活时间为 0 时，Java 不允许核心线程超时</translation>
    </message>
    <message>
        <source>%1 is ignored</source>
        <translation>%1 会被忽略</translation>
    </message>
    <message>
        <source>Tomcat caps it at max</source>
        <translation>Tomcat 会把它限制在最大线程数以内</translation>
    </message>
    <message>
        <source>acceptCount and maxConnections limit sockets. Neither is the pool's queue.</source>
        <translation>acceptCount 和 maxConnections 限制的是套接字，都不是线程池的队列。</translation>
    </message>
    <message>
        <source>supposing %1 processors</source>
        <translation>假设有 %1 个处理器</translation>
    </message>
    <message>
        <source>the code that uses these keys is not in the text</source>
        <translation>使用这些配置项的代码不在文本中</translation>
    </message>
    <message>
        <source>%1 has no known unit</source>
        <translation>%1 的单位未知</translation>
    </message>
    <message>
        <source>a text to import may be at most %1 MB</source>
        <translation>导入的文本最大为 %1 MB</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file with the encoding UTF-8</source>
        <translation>这不是 UTF-8 文本，请用 UTF-8 编码保存文件</translation>
    </message>
    <message>
        <source>no rejection message was found, and source code or settings may be at most %1 MB</source>
        <translation>没有找到拒绝异常信息，而源代码或配置最大为 %1 MB</translation>
    </message>
    <message>
        <source>a PriorityBlockingQueue is unbounded, whatever size it starts with</source>
        <translation>PriorityBlockingQueue 是无界的，与初始容量无关</translation>
    </message>
    <message>
        <source>inferred from %1</source>
        <translation>由 %1 推断</translation>
    </message>
    <message>
        <source>the queue overrides offer, which may change when threads start</source>
        <translation>队列重写了 offer，可能改变创建线程的时机</translation>
    </message>
    <message>
        <source>a handler of your own: %1</source>
        <translation>自定义的拒绝策略：%1</translation>
    </message>
    <message>
        <source>%1 is set in more than one place</source>
        <translation>%1 在多处被赋值</translation>
    </message>
    <message>
        <source>the fallback of %1</source>
        <translation>%1 的后备值</translation>
    </message>
    <message>
        <source>no thread pool is given, so this is Tomcat's</source>
        <translation>文本中没有线程池，因此采用 Tomcat 的默认值</translation>
    </message>
    <message>
        <source>the message does not tell</source>
        <translation>异常信息中没有说明</translation>
    </message>
    <message>
        <source>the caller got an exception</source>
        <translation>调用者收到了异常</translation>
    </message>
    <message>
        <source>This pool had been shut down, so load is not the cause. Look for the code that calls shutdown() while tasks are still being submitted.</source>
        <translation>这个线程池当时已经关闭，所以原因不是负载。请查找在仍有任务提交时调用 shutdown() 的代码。</translation>
    </message>
    <message>
        <source>This message gives no thread counts. Paste it with its "Caused by" lines, or paste the pool's settings.</source>
        <translation>这条信息没有线程数。请连同“Caused by”各行一起粘贴，或粘贴线程池的配置。</translation>
    </message>
    <message>
        <source>the YAML has more than %1 values</source>
        <translation>YAML 中的值超过 %1 个</translation>
    </message>
    <message>
        <source>line %1 is not valid %2: %3</source>
        <translation>第 %1 行不是合法的 %2：%3</translation>
    </message>
    <message>
        <source>the executor %1 is not in the text</source>
        <translation>文本中没有名为 %1 的 Executor</translation>
    </message>
    <message>
        <source>If a client or a proxy measured these durations, they include the old pool's queueing, and overstate the work.</source>
        <translation>如果这些耗时是客户端或代理测得的，其中就包含原线程池的排队时间，会高估任务耗时。</translation>
    </message>
    <message>
        <source>Tomcat logs neither the wait in its queue nor the requests that it refused, so the real load may have been heavier and burstier.</source>
        <translation>Tomcat 的日志不含排队时间，也不含被拒绝的请求，真实负载可能更重、更突发。</translation>
    </message>
    <message>
        <source>The trace gives only the arrival times: the source's own work replaces its durations.</source>
        <translation>流量记录只提供到达时间：其中的耗时被任务源自己的设置取代。</translation>
    </message>
    <message>
        <source>Iterations that k6 dropped: %1. That load was never sent, and is missing here.</source>
        <translation>k6 丢弃了 %1 次迭代。这部分负载从未发出，这里也没有。</translation>
    </message>
    <message>
        <source>If the test had a fixed number of users, it slowed down when the server did, which hides overload.</source>
        <translation>如果压测的用户数是固定的，服务端变慢时它也会变慢，从而掩盖过载。</translation>
    </message>
    <message>
        <source>The file has only whole seconds, so requests were spread evenly within their second. Shorter bursts are lost.</source>
        <translation>文件只精确到秒，因此请求被均匀分布在各自的那一秒内，更短的突发已丢失。</translation>
    </message>
    <message>
        <source>Transactions and sub-results left out, since they count work twice: %1.</source>
        <translation>已略去 %1 条事务和子结果，否则会重复计算。</translation>
    </message>
    <message>
        <source>that is more than %1 combinations; vary fewer values, or use a step, as in 0..200:20</source>
        <translation>组合数超过了 %1；请减少取值，或使用步长，如 0..200:20</translation>
    </message>
    <message>
        <source>"%1" is no range. Write it from low to high, as in 1..32, 0..200:20 or 1s..5s:500ms</source>
        <translation>“%1”不是范围。请从小到大书写，如 1..32、0..200:20 或 1s..5s:500ms</translation>
    </message>
    <message>
        <source>"%1" must be KEY=VALUES, as in pool.policy=abort,discard or pool.size=1..32</source>
        <translation>“%1”必须形如 KEY=VALUES，如 pool.policy=abort,discard 或 pool.size=1..32</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 被重复指定为变量</translation>
    </message>
    <message>
        <source>The callers bind: even with no limit on workers they fall behind, since each waits for one task at a time. Add callers, or let them wait less.</source>
        <translation>瓶颈是调用者：每个调用者一次只等一个任务，即使线程不受限也跟不上。请增加调用者，或缩短等待。</translation>
    </message>
    <message>
        <source>With no limit on workers the mean is %1, but the runs differ too much to be sure of %2. Make the runs longer, or make more of them.</source>
        <translation>线程不受限时平均值为 %1，但各次运行差异太大，无法确认 %2。请加长运行时间或增加次数。</translation>
    </message>
    <message>
        <source>The work's own duration binds: with no limit on workers it still takes %1, against the goal %2. Only quicker tasks would help.</source>
        <translation>瓶颈是任务本身的耗时：即使线程不受限也需要 %1，而目标是 %2。只有让任务更快才有用。</translation>
    </message>
    <message>
        <source>The work itself binds: with no limit on workers %1 is still lost, against the goal %2. Those tasks fail, outlast their callers' wait, or come after a shutdown.</source>
        <translation>瓶颈是任务本身：即使线程不受限仍丢失 %1，而目标是 %2。这些任务或是出错，或是超过调用者的等待时间，或是在关闭之后才提交。</translation>
    </message>
    <message>
        <source>The load binds: with no limit on workers it gives only %1, against the goal %2. A pool cannot complete more than arrives.</source>
        <translation>瓶颈是负载：即使线程不受限也只有 %1，而目标是 %2。完成的任务不可能多于到达的。</translation>
    </message>
    <message>
        <source>The connections and the cores both bind. With enough of each the goals are met.</source>
        <translation>连接数和 CPU 核数都是瓶颈。两者都足够时可以达标。</translation>
    </message>
    <message>
        <source>One run gives no confidence interval, so its bounds are just its figures.</source>
        <translation>只运行一次得不出置信区间，上下界就是这一次的结果。</translation>
    </message>
    <message>
        <source>Tasks arrive at random, each on its own. Traffic that comes in bursts needs more.</source>
        <translation>任务彼此独立地随机到达。成批到来的流量需要更多余量。</translation>
    </message>
    <message>
        <source>Tasks arrive at even gaps. Random arrivals would need more.</source>
        <translation>任务等间隔到达。随机到达需要更多余量。</translation>
    </message>
    <message>
        <source>Traffic will be like the trace. Every run replays it, so the interval does not show how another day might differ.</source>
        <translation>今后的流量与记录相似。每次运行都重放同一份记录，所以置信区间不反映不同日子的差异。</translation>
    </message>
    <message>
        <source>Every task of a source takes just as long. Work that varies would make tasks wait more.</source>
        <translation>同一任务源的任务耗时完全相同。耗时有波动时，等待会更久。</translation>
    </message>
    <message>
        <source>A task takes no longer when more run at once: no database, lock or CPU limits them.</source>
        <translation>并发增多时任务不会变慢：没有数据库、锁或 CPU 的限制。</translation>
    </message>
    <message>
        <source>No run is long enough to show that nothing is ever lost. These had %1 tasks in all.</source>
        <translation>运行再久也无法证明绝不丢失任务。这些运行共有 %1 个任务。</translation>
    </message>
    <message>
        <source>The runs were too short to support %1: they had %2 tasks in all, and it takes about %3. Make them longer, or make more. A trace must itself be longer.</source>
        <translation>运行太短，不足以支持 %1：共 %2 个任务，而大约需要 %3 个。请加长运行时间或增加次数；若用流量记录，则需要更长的记录。</translation>
    </message>
    <message>
        <source>The runs were too short to support %1: each completed %2 tasks, and it takes about %3. Make them longer.</source>
        <translation>运行太短，不足以支持 %1：每次只完成 %2 个任务，而大约需要 %3 个。请加长运行时间。</translation>
    </message>
    <message>
        <source>The runs were too short for the pool to settle: a worker did only about %1 tasks, so the empty start flatters it.</source>
        <translation>运行太短，线程池尚未进入稳态：每个线程只处理了约 %1 个任务，空载起步使结果偏乐观。</translation>
    </message>
    <message>
        <source>Combinations left out because core would be above max: %1.</source>
        <translation>已略去 %1 个核心线程数大于最大线程数的组合。</translation>
    </message>
    <message>
        <source>The scenario's changes to %1 were dropped, since a varied key holds for the whole run.</source>
        <translation>场景中对 %1 的变更已被去掉，因为变量在整个运行中保持不变。</translation>
    </message>
    <message>
        <source>the size times the scale must be from %1 to %2 pixels a side, and at most 64 million in all</source>
        <translation>尺寸乘以倍率后，每边必须在 %1 到 %2 像素之间，且总像素不超过 6400 万</translation>
    </message>
    <message>
        <source>an animation must end after it begins, and last at most %1 seconds</source>
        <translation>动画的结束时间必须晚于开始时间，且最长 %1 秒</translation>
    </message>
    <message>
        <source>a sweep does not move, so it makes no animation</source>
        <translation>参数扫描是静态的，无法生成动画</translation>
    </message>
    <message>
        <source>No goal limits waiting, and the p99 response is %1. Add a goal for it, or a long queue will stand in for workers.</source>
        <translation>没有目标限制等待时间，而 p99 响应时间为 %1。请为它加一个目标，否则长队列会顶替工作线程。</translation>
    </message>
    <message>
        <source>this file is gzipped; unpack it first</source>
        <translation>这个文件经过 gzip 压缩，请先解压</translation>
    </message>
    <message>
        <source>The run ends at %1, after only %2 of the trace's %3 requests. With no duration it plays them all.</source>
        <translation>运行在 %1 结束，只播放了流量记录 %3 个请求中的 %2 个。不设时长即可全部播放。</translation>
    </message>
    <message>
        <source>No goal limits loss, and this pool loses %1. Add a goal for it, or rejecting will stand in for speed.</source>
        <translation>没有目标限制丢失，而这个线程池会丢失 %1。请为它加一个目标，否则拒绝任务会冒充速度。</translation>
    </message>
    <message>
        <source>For a while this pool is offered more work than it can do. It would miss the goals if that lasted longer.</source>
        <translation>有一段时间，提交的工作超过了这个线程池的能力。若持续更久，它将达不到目标。</translation>
    </message>
    <message>
        <source>a [[change]] cannot be varied along with a key that the scenario's changes set</source>
        <translation>不能同时改变某个 [[change]] 和一个被场景中的变更所设置的键</translation>
    </message>
    <message>
        <source>This pool is offered more work than its workers can do, and relies on its callers to run the rest.</source>
        <translation>该线程池收到的工作超出了工作线程的处理能力，其余部分要靠调用者自己执行。</translation>
    </message>
    <message>
        <source>This is a guess, since the load is made up. A load test or an access log would settle it.</source>
        <translation>这只是猜测，因为负载是虚构的。压测结果或访问日志可以确定。</translation>
    </message>
    <message>
        <source>This is a guess, since the load test does not show what limited the service. A thread dump taken under load would settle it.</source>
        <translation>这只是猜测，因为压测没有显示是什么限制了服务。负载下的线程转储可以确定。</translation>
    </message>
    <message>
        <source>While the one caller ran a task itself, it submitted nothing, and %1 workers idled on average. So %2 arrivals were late. Use the policy block: the caller then waits for a slot, and keeps the workers fed.</source>
        <translation>唯一的调用者自己执行任务时不再提交，平均有 %1 个线程空闲，于是 %2 个任务迟到。请改用 block 策略：调用者等待空位，让线程始终有活可干。</translation>
    </message>
    <message>
        <source>Block instead</source>
        <translation>改为阻塞</translation>
    </message>
    <message>
        <source>The policy held callers up, so %1 arrivals were late. Those that have been sent were %2 late on average. If a caller is an event loop, all else that it serves waits too. Rejecting frees it, at the price of those tasks.</source>
        <translation>策略拖住了调用者，%1 个任务因此迟到。已发出的平均迟到 %2。如果调用者是事件循环，它负责的其他事情也都要等。直接拒绝可以让它脱身，代价是丢掉这些任务。</translation>
    </message>
    <message>
        <source>The callers of %1 of %2 tasks timed out. They wait for %3, and the slowest tasks take %4 even when they do not queue. No pool mends that: speed up the work, or wait longer.</source>
        <translation>%2 个任务中有 %1 个的调用者超时。调用者只等 %3，而最慢的任务即使不排队也要 %4。调整线程池无济于事：请加快任务，或延长等待。</translation>
    </message>
    <message>
        <source>The callers of %1 of %2 tasks timed out, since those tasks queued or ran for longer than the callers wait. Add workers if they queued, or keep the queue short enough to refuse them at once.</source>
        <translation>%2 个任务中有 %1 个的调用者超时，因为排队或执行的时间超过了调用者的等待。如果是排队，请增加线程，或缩短队列以便立即拒绝。</translation>
    </message>
    <message>
        <source>Queued tasks that were dropped: %1. Running ones that were interrupted: %2. shutdownNow() does both. To let them finish, call shutdown() and then awaitTermination().</source>
        <translation>被丢弃的排队任务：%1。被中断的运行中任务：%2。这两件事都是 shutdownNow() 做的。要让它们完成，请先调用 shutdown()，再调用 awaitTermination()。</translation>
    </message>
    <message>
        <source>Tasks are deferred faster than they are delivered again: %1 are by now. Deliver them more often, or give the pool the room to take them at first.</source>
        <translation>任务暂存的速度快于重新投递：现在已有 %1 个。请更频繁地投递，或让线程池一开始就容得下它们。</translation>
    </message>
    <message>
        <source>While tasks kept arriving, ever more of them waited. The workers were %1 % busy, and the pool does not catch up under such a load.</source>
        <translation>任务持续到达期间，等待的任务越来越多。线程的利用率为 %1 %，在这样的负载下线程池追不上。</translation>
    </message>
    <message>
        <source>In the thread dump, %1 of %2 workers waited for a connection, and this scenario's tasks hold none. More workers would only wait too. The connection pool's size would settle it: import its settings with the rest.</source>
        <translation>线程转储里，%2 个线程中有 %1 个在等连接，而这个场景的任务不占用连接。再加线程也只会一起等。连接池的大小可以确定此事：请把它的配置一并导入。</translation>
    </message>
    <message>
        <source>%1 of %2 workers stayed on their tasks for up to %3, where a task usually takes %4, while the rest queued or were refused. Nothing times out, so more workers would hang too. Give the work a timeout: of the query, the socket or the call. A thread dump shows where they are.</source>
        <translation>%2 个线程中有 %1 个在任务上停留了最多 %3，而任务通常只要 %4，其余任务只能排队或被拒绝。没有任何超时，再加线程也会一样挂住。请给任务加上超时：查询、套接字或调用的超时。线程转储能看出它们停在哪里。</translation>
    </message>
    <message>
        <source>For %1 the load needed up to %2 workers, and %3 of %4 tasks were refused then. The rest of the time it fits. Size the pool for that peak, or the queue for the excess, if those tasks can wait.</source>
        <translation>有 %1 的时间负载最多需要 %2 个线程，%4 个任务中有 %3 个在那时被拒绝。其余时间都够用。请按峰值设定线程数；如果任务等得起，也可以用队列容纳超出的部分。</translation>
    </message>
    <message>
        <source>%1 tasks/s need %2 cores, and there are %3. No pool and no queue can make up for that: add cores, or lower the load.</source>
        <translation>每秒 %1 个任务需要 %2 个核，而现在只有 %3 个。线程池和队列都无法弥补：请增加核数，或降低负载。</translation>
    </message>
    <message>
        <source>%1 tasks/s need %2 workers, and the pool can use %3. That is too many threads for one pool: shorten the work, or spread the load.</source>
        <translation>每秒 %1 个任务需要 %2 个线程，而线程池只能用 %3 个。对一个线程池来说这太多了：请缩短任务耗时，或分散负载。</translation>
    </message>
    <message>
        <source>%1 of %2 tasks were rejected: they came while every worker was busy and the queue (%3) was full. Lengthen the queue if they can wait, or add workers if they cannot.</source>
        <translation>%2 个任务中有 %1 个被拒绝：它们到达时线程全忙，队列（%3）已满。等得起就加长队列，等不起就增加线程。</translation>
    </message>
    <message>
        <source>Raise each limit to fit the load</source>
        <translation>按负载提高各项上限</translation>
    </message>
    <message>
        <source>Try %1 workers, %2 cores</source>
        <translation>试试 %1 个线程、%2 个核</translation>
    </message>
    <message>
        <source>Try %1 workers, %2 callers</source>
        <translation>试试 %1 个线程、%2 个调用者</translation>
    </message>
    <message>
        <source>Try %1 callers</source>
        <translation>试试 %1 个调用者</translation>
    </message>
    <message>
        <source>First attempts need %1 of the %2 workers, but retries multiply the load by %3, so the pool cannot catch up. Even one retry can keep that going. Stop retrying, or keep the queue too short for a task to time out in it.</source>
        <translation>首次尝试只需要 %2 个线程中的 %1 个，但重试把负载放大到 %3 倍，线程池因此追不上。哪怕只重试一次也可能让它持续下去。请停止重试，或把队列缩短到任务不会在其中超时。</translation>
    </message>
    <message>
        <source>The load needs %1 workers, but the pool stays at %2 until all %3 slots of its queue are full, and %4 tasks wait meanwhile. Raise core, shorten the queue, or start threads first.</source>
        <translation>负载需要 %1 个线程，但在队列的 %3 个位置全部占满之前，线程池一直只有 %2 个，其间有 %4 个任务在等。请提高核心线程数、缩短队列，或改为线程优先。</translation>
    </message>
    <message>
        <source>Tasks that kept their worker long after they were cancelled: %1. Their work heeds interrupts, but cancel(false) sends none. Cancel with an interrupt.</source>
        <translation>取消后仍长时间占用线程的任务：%1。它们会响应中断，但 cancel(false) 不发中断。请在取消时中断。</translation>
    </message>
    <message>
        <source>Interrupt on timeout</source>
        <translation>超时即中断</translation>
    </message>
    <message>
        <source>A limit that is not in the scenario</source>
        <translation>场景之外还有限制</translation>
    </message>
    <message>
        <source>The trace includes queueing</source>
        <translation>流量记录里含有排队时间</translation>
    </message>
    <message>
        <source>Workers hang</source>
        <translation>线程挂起</translation>
    </message>
    <message>
        <source>A race with waking workers</source>
        <translation>与线程唤醒赛跑</translation>
    </message>
    <message>
        <source>Too few callers</source>
        <translation>调用者太少</translation>
    </message>
    <message>
        <source>The pool is slow to grow</source>
        <translation>线程池扩容太慢</translation>
    </message>
    <message>
        <source>A spike in the load</source>
        <translation>负载尖峰</translation>
    </message>
    <message>
        <source>The pool was full</source>
        <translation>线程池已满</translation>
    </message>
    <message>
        <source>Callers time out</source>
        <translation>调用者超时</translation>
    </message>
    <message>
        <source>Falling behind</source>
        <translation>越积越多</translation>
    </message>
    <message>
        <source>Tasks fail</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>Cut off by shutdown</source>
        <translation>被关闭打断</translation>
    </message>
    <message>
        <source>%1 of %2 tasks failed: their own work threw, or a child of theirs did not complete. Look for the exception, which a future keeps to itself until it is asked.</source>
        <translation>%2 个任务中有 %1 个失败：自身抛出了异常，或者某个子任务没有完成。请找出那个异常：不去询问，Future 就不会说。</translation>
    </message>
    <message>
        <source>Each caller awaits its result before it sends the next task, and %1 cannot keep up: %2 arrivals wait for a caller, while the workers are %3 % busy. Add callers, or do not wait.</source>
        <translation>每个调用者都要等到结果才发下一个任务，%1 个调用者跟不上：%2 个任务在等调用者，而线程的利用率为 %3 %。请增加调用者，或者不要等待。</translation>
    </message>
    <message>
        <source>The trace's requests took %1 while few were under way, and %2 while many were. That is queueing in the old service, and here it counts as work, so this run shows no cause and no size. Say how many requests that service could serve at once, with the trace's served_by.</source>
        <translation>流量记录中的请求在并发少时耗时 %1，并发多时耗时 %2。这是旧服务里的排队，在这里却被算作工作，所以这次运行说明不了原因，也给不出大小。请用流量记录的 served_by 说明那个服务能同时处理多少请求。</translation>
    </message>
    <message>
        <source>%1 of %2 tasks were refused while a worker was free, but had not yet reached the queue. Give the queue a slot for each task of a burst, even though there are workers for them all.</source>
        <translation>%2 个任务中有 %1 个被拒绝时其实有线程空闲，只是还没赶到队列。即使线程足够，也请为一次突发中的每个任务留一个队列位置。</translation>
    </message>
    <message>
        <source>%1 of %2 tasks came just as a worker finished, and fit only because it takes no time here to get back. In Java it does, so some would be refused. Give the queue a few slots. A worker_lag of 100us shows the worst case.</source>
        <translation>%2 个任务中有 %1 个恰在线程做完时到达，只因这里线程返回不花时间才被接收。在 Java 里这需要时间，所以有些会被拒绝。请给队列留几个位置。把 worker_lag 设为 100us 可以看到最坏的情况。</translation>
    </message>
    <message>
        <source>%1 of %2 tasks fit only because workers here wake in no time. In Java a task holds its slot until its worker has woken, so some would be refused. Give the queue a slot for each task of a burst. A worker_lag of 100us shows the worst case.</source>
        <translation>%2 个任务中有 %1 个只因这里的线程瞬间醒来才被接收。在 Java 里，任务会占着位置直到线程醒来，所以有些会被拒绝。请为一次突发中的每个任务留一个队列位置。把 worker_lag 设为 100us 可以看到最坏的情况。</translation>
    </message>
    <message>
        <source>a thread dump</source>
        <translation>线程转储</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>an exception</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>this is an access log, whose units depend on its server. Name that with --server, or in the window use File › Load a trace</source>
        <translation>这是访问日志，其单位取决于服务器。请用 --server 指明，或在窗口中使用“文件 › 导入流量记录”</translation>
    </message>
    <message>
        <source>a load test does not say which pool it met. Add the exception, the pool's source or settings, or a thread dump</source>
        <translation>压测结果没有说明面对的是哪个线程池。请再加上异常、线程池的源码或配置，或线程转储</translation>
    </message>
    <message>
        <source>%1 is a second load test. Give only the one in which the service failed</source>
        <translation>%1 是第二份压测结果。请只提供服务出故障的那一份</translation>
    </message>
    <message>
        <source>a load test</source>
        <translation>压测结果</translation>
    </message>
    <message>
        <source>no pool in it</source>
        <translation>其中没有线程池</translation>
    </message>
    <message>
        <source>No pool, dump or load test was found in %1.</source>
        <translation>在 %1 中没有找到线程池、线程转储或压测结果。</translation>
    </message>
    <message>
        <source>The evidence conflicts: %1 is %2 by %3, but %4 by %5. This takes %6.</source>
        <translation>证据互相矛盾：%1 按 %3 是 %2，按 %5 却是 %4。这里取 %6。</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 里是 %2</translation>
    </message>
    <message>
        <source>%1 pools fit the counts in %2. This is the first of them.</source>
        <translation>有 %1 个线程池与 %2 中的数字相符。这是其中第一个。</translation>
    </message>
    <message>
        <source>the dump has %1 threads named %2</source>
        <translation>转储里有 %1 个名为 %2 的线程</translation>
    </message>
    <message>
        <source>The thread dump is not used, since this pool may be %1 or %2 in it.</source>
        <translation>没有使用线程转储，因为这个线程池在其中可能是 %1，也可能是 %2。</translation>
    </message>
    <message>
        <source>The thread dump is not used, since no pool in it has this one's kind and size.</source>
        <translation>没有使用线程转储，因为其中没有种类和大小与此相符的线程池。</translation>
    </message>
    <message>
        <source>a thread dump does not tell</source>
        <translation>线程转储没有说明</translation>
    </message>
    <message>
        <source>the load test had at most %1 requests under way</source>
        <translation>压测中同时进行的请求最多为 %1 个</translation>
    </message>
    <message>
        <source>The service served %2 requests at once, one for each connection, since its %1 workers waited for those in the thread dump.</source>
        <translation>服务同时处理 %2 个请求，每个连接一个，因为线程转储里它的 %1 个线程在等连接。</translation>
    </message>
    <message>
        <source>The service served %1 requests at once, one for each worker.</source>
        <translation>服务同时处理 %1 个请求，每个线程一个。</translation>
    </message>
    <message>
        <source>The service served %2 requests at once, one for each connection: the work grows while more of the %1 workers are busy.</source>
        <translation>服务同时处理 %2 个请求，每个连接一个：%1 个线程中忙的越多，耗时越长。</translation>
    </message>
    <message>
        <source>The load test fits a limit of %2 connections better than one of %1 workers, but not by much. A thread dump taken under load would settle it.</source>
        <translation>压测结果更符合 %2 个连接的限制，而不是 %1 个线程的限制，但差别不大。负载下的线程转储可以确定。</translation>
    </message>
    <message>
        <source>The service served %1 requests at once, one for each worker. The load test shows no wait for the %2 connections.</source>
        <translation>服务同时处理 %1 个请求，每个线程一个。压测没有显示对 %2 个连接的等待。</translation>
    </message>
    <message>
        <source>Requests timed out after about %1, so callers wait that long. That the service then interrupts the work is a guess: others were served in between.</source>
        <translation>请求大约在 %1 后超时，所以调用者等待这么久。服务随后中断任务只是猜测：其间还有别的请求得到了处理。</translation>
    </message>
    <message>
        <source>Requests timed out after about %1, so callers wait that long. That the service then goes on with the work is a guess: for long stretches none was served.</source>
        <translation>请求大约在 %1 后超时，所以调用者等待这么久。服务随后继续执行任务只是猜测：有很长的时段没有请求得到处理。</translation>
    </message>
    <message>
        <source>The pool threw, and replies with the status %1 came back almost at once. So those are taken for its refusals.</source>
        <translation>线程池抛出过异常，而状态为 %1 的响应几乎立即返回，所以把它们当作拒绝。</translation>
    </message>
    <message>
        <source>These durations were seen by a client or a proxy. They include the old pool's queueing, so they overstate the work. The trace's served_by takes that out.</source>
        <translation>这些耗时是客户端或代理看到的，包含了旧线程池的排队时间，因此高估了工作量。流量记录的 served_by 可以把它扣除。</translation>
    </message>
    <message>
        <source>The old pool's queueing was taken out, for %1 served at once: requests that took %2 on average were %3 of work.</source>
        <translation>已按同时处理 %1 个请求扣除旧线程池的排队时间：平均耗时 %2 的请求，实际工作为 %3。</translation>
    </message>
    <message>
        <source>%1 of %2 requests ended before they could have started. So more were served at once than served_by says, or not in their order of arrival.</source>
        <translation>%2 个请求中有 %1 个在可能开始之前就结束了。可见同时处理的请求比 served_by 所说的多，或者没有按到达顺序处理。</translation>
    </message>
    <message>
        <source>%1 requests were refused and %2 timed out. They count as arrivals, with work drawn from those that were served.</source>
        <translation>%1 个请求被拒绝，%2 个超时。它们算作到达，工作量从得到处理的请求中抽取。</translation>
    </message>
    <message>
        <source>Replies with the status %1 came back almost at once, and count as that little work. If they are refusals, add refused_as = %1 to the trace.</source>
        <translation>状态为 %1 的响应几乎立即返回，只算作那么一点工作。如果它们是拒绝，请给流量记录加上 refused_as = %1。</translation>
    </message>
    <message>
        <source>Rows left out, since they never reached the server: %1.</source>
        <translation>因未到达服务器而略去的行：%1。</translation>
    </message>
    <message>
        <source>In the thread dump, %1 of %2 workers waited for another task's result. The cause may lie in the pool that runs those tasks, which this scenario lacks.</source>
        <translation>线程转储里，%2 个线程中有 %1 个在等别的任务的结果。原因可能在执行那些任务的线程池，而这个场景里没有它。</translation>
    </message>
    <message>
        <source>The load is made up, so these sizes are too. A load test or an access log would settle them.</source>
        <translation>负载是虚构的，所以这些大小也是。压测结果或访问日志可以确定。</translation>
    </message>
    <message>
        <source>What limited the service in the load test is a guess. If it was something else, these sizes will not help. A thread dump taken under load would settle it.</source>
        <translation>压测中是什么限制了服务，只是猜测。如果另有原因，这些大小就没有用。负载下的线程转储可以确定。</translation>
    </message>
    <message>
        <source>The %1 connections were enough for the requests that were served, but the test does not show how long a task holds one. For the whole load it may take up to %2.</source>
        <translation>%1 个连接够得到处理的那些请求使用，但压测没有显示任务占用连接多久。承受全部负载可能需要多达 %2 个。</translation>
    </message>
    <message>
        <source>The source's own work replaces the trace's, and may not be what the service did.</source>
        <translation>来源自己的耗时取代了流量记录的耗时，未必是服务的实际情况。</translation>
    </message>
    <message>
        <source>The trace has no served_by, so any wait in the old pool counts as work.</source>
        <translation>流量记录没有 served_by，所以在旧线程池里的等待都被算作工作。</translation>
    </message>
    <message>
        <source>The trace was served by %1 at once, and this scenario serves %2. These may not be the settings that were tested.</source>
        <translation>流量记录是同时处理 %1 个请求得到的，而这个场景同时处理 %2 个。这可能不是压测时的配置。</translation>
    </message>
    <message>
        <source>Many requests overtook others, so the service was not first come first served, or served more than %1 at once.</source>
        <translation>许多请求后来居上，可见服务不是先到先处理，或者同时处理的不止 %1 个。</translation>
    </message>
    <message>
        <source>The requests that timed out may have been more work than the others, and the test does not show whether the service went on with them.</source>
        <translation>超时的请求可能比别的请求工作量更大，而且压测没有显示服务是否继续执行了它们。</translation>
    </message>
    <message>
        <source>The later test sent %1, and the prediction was for %2.</source>
        <translation>后一次压测发送了 %1，而预测针对的是 %2。</translation>
    </message>
    <message>
        <source>The work may have changed with the new settings, or another limit binds now. Import the later test with a thread dump to see.</source>
        <translation>任务耗时可能随新配置变了，或者现在是别的限制在起作用。请连同线程转储导入后一次压测来查看。</translation>
    </message>
    <message>
        <source>Real requests took longer, so the queue may be longer than the scenario's, or they also waited in front of the pool.</source>
        <translation>真实的请求耗时更长，所以队列可能比场景里的长，或者它们在线程池之前也等待过。</translation>
    </message>
    <message>
        <source>Real requests were quicker, so the queue may be shorter than the scenario's, or something in front of the pool refused them.</source>
        <translation>真实的请求更快，所以队列可能比场景里的短，或者在线程池之前就有东西拒绝了它们。</translation>
    </message>
    <message>
        <source>there is nothing to check against. It takes a trace that has each request's status: JMeter's or k6's results, an access log, or a CSV file with a column status</source>
        <translation>没有可供核对的数据。需要带有每个请求状态的流量记录：JMeter 或 k6 的结果、访问日志，或带 status 列的 CSV 文件</translation>
    </message>
    <message>
        <source>"%1" is no goal. Write it with its unit, as in lost&lt;=0.1%, p99&lt;=250ms (or p50, p95), throughput&gt;=500 or headroom&gt;=30%</source>
        <translation>“%1”不是目标。请带上单位，例如 lost&lt;=0.1%、p99&lt;=250ms（或 p50、p95）、throughput&gt;=500 或 headroom&gt;=30%</translation>
    </message>
    <message>
        <source>"%1" is no goal. Headroom is from 0% to 300%, as in headroom&gt;=30%</source>
        <translation>“%1”不是目标。余量应在 0% 到 300% 之间，例如 headroom&gt;=30%</translation>
    </message>
    <message>
        <source>headroom says that the other goals still hold under more load, so it needs one, such as lost&lt;=0.1%</source>
        <translation>headroom 表示其他目标在更高负载下仍然成立，所以至少需要另一个目标，例如 lost&lt;=0.1%</translation>
    </message>
    <message>
        <source>headroom needs a [[source]], whose load can be raised</source>
        <translation>headroom 需要一个可以提高负载的 [[source]]</translation>
    </message>
    <message>
        <source>The old service did not serve requests in their order, so their mean work is known but not its spread. The response times here are probably too long. If you know the work's p50 and p99, give them as the source's work.</source>
        <translation>旧服务没有按顺序处理请求，所以只知道平均工作量，不知道它的分布。这里的响应时间很可能偏长。如果知道任务耗时的 p50 和 p99，请把它们设为来源的 work。</translation>
    </message>
    <message>
        <source>The run stopped at %1, because the computer had no more memory for it. Tasks that wait take memory: bound the queue, or lower the load.</source>
        <translation>运行在 %1 停止，因为计算机没有更多内存了。等待中的任务会占用内存：请限制队列长度，或降低负载。</translation>
    </message>
    <message>
        <source>The run stopped at %1, because it needed more threads than the system gave it, or than it may have (at most %2 on this clock). Lower max, the number of callers, or the limit of new-thread.</source>
        <translation>运行在 %1 停止，因为所需线程超过了系统所能提供的数量，或超过了上限（此时钟下最多 %2 个）。请降低 max、调用方数量或 new-thread 的上限。</translation>
    </message>
    <message>
        <source>%1 tasks/s need %2 workers, and the pool can use %3. But a task takes %4 and its caller waits %5, so more workers alone would not help. First speed up the work, or wait longer.</source>
        <translation>每秒 %1 个任务需要 %2 个线程，而线程池只能用 %3 个。但一个任务需要 %4，调用方只等 %5，所以只加线程没有用。请先加快任务，或延长等待时间。</translation>
    </message>
    <message>
        <source>The load needs %1 workers, but past core (%2) the pool adds one only while all %3 slots of its queue are full. So tasks waited behind a full queue before it grew. Raise core, shorten the queue, or start threads first.</source>
        <translation>负载需要 %1 个线程，但超过 core（%2）之后，只有队列的 %3 个位置全满时线程池才会加线程。所以扩容之前，任务一直排在满队列后面。请提高 core、缩短队列，或优先启动线程。</translation>
    </message>
    <message>
        <source>The work stalls</source>
        <translation>任务停滞</translation>
    </message>
    <message>
        <source>%1 of %2 tasks were refused, and %3 more fit only because workers here wake in no time. In Java some of those would be refused too. Give the queue a slot for each task of a burst.</source>
        <translation>%2 个任务中有 %1 个未被接纳，另有 %3 个只因这里的线程能瞬间醒来才放得下。在 Java 中，其中一些也不会被接纳。请让队列容得下一次突发的全部任务。</translation>
    </message>
    <message>
        <source>The database stalled for %1, and %2 callers timed out. No size of pool mends that: more workers or connections would only wait too.</source>
        <translation>数据库停滞了 %1，%2 个调用方超时。任何池大小都解决不了：更多的线程或连接也只会一起等待。</translation>
    </message>
    <message>
        <source>%1 of %2 workers stayed on their tasks for up to %3, where a task usually takes %4, and %5 callers timed out. That frees no worker, and a larger pool would stall too. Give the work itself a timeout: of the query, the socket or the call.</source>
        <translation>%2 个线程中有 %1 个在任务上停留了长达 %3，而任务通常只需 %4，且有 %5 个调用方超时。调用方超时不会释放线程，更大的线程池同样会停滞。请给任务本身设置超时：查询、套接字或调用的超时。</translation>
    </message>
    <message>
        <source>The evidence conflicts: there are %1 connections, yet in the thread dump %2 workers waited for one while at most %3 held one. Others share that pool, or it leaks, or it is another pool. So it is left out.</source>
        <translation>证据有冲突：共有 %1 个连接，但线程转储中有 %2 个线程在等待连接，而持有连接的最多只有 %3 个。可能是别处共用了该连接池、连接泄漏，或者这是另一个连接池。因此未采用它。</translation>
    </message>
    <message>
        <source>Room to defer</source>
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
        <source>Compensate: defer it</source>
        <translation>补偿：先暂存</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>补偿</translation>
    </message>
    <message>
        <source>The task is deferred in a second queue, to be dealt with later.</source>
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
        <source>The load test shows how long a task holds a connection, but only hints at what else its worker does. So no fewer than the present %1 workers were tried, and it may take more than this answer has. Measure that time, and set before_connection.</source>
        <translation>压测显示了任务持有连接的时长，但线程还做了什么只能推测。因此没有尝试少于现有的 %1 个线程，实际需要的线程也可能多于此答案。请测量这段时间，并设置 before_connection。</translation>
    </message>
    <message>
        <source>Callers that wait for ever: %1. Their tasks are deferred, and nothing offers those to the pool again. Redeliver them, or wait with a timeout.</source>
        <translation>永远等下去的调用者：%1。它们的任务已被暂存，却没有谁再把这些任务投递给线程池。请重新投递，或带超时等待。</translation>
    </message>
    <message>
        <source>tasks lost: %1 → %2</source>
        <translation>丢失的任务：%1 → %2</translation>
    </message>
    <message>
        <source>threads: %1 → %2</source>
        <translation>线程：%1 → %2</translation>
    </message>
    <message>
        <source>one-off threads: %1 → %2</source>
        <translation>临时线程：%1 → %2</translation>
    </message>
    <message>
        <source>connections: %1 → %2</source>
        <translation>连接：%1 → %2</translation>
    </message>
    <message>
        <source>tasks run by callers: %1 → %2</source>
        <translation>调用者执行的任务：%1 → %2</translation>
    </message>
    <message>
        <source>times that a caller was held up: %1 → %2</source>
        <translation>调用者被拖住的次数：%1 → %2</translation>
    </message>
    <message>
        <source>tasks kept in a second queue: %1 → %2</source>
        <translation>暂存在第二个队列的任务：%1 → %2</translation>
    </message>
    <message>
        <source>slots to keep in memory: %1 → %2</source>
        <translation>占用内存的队列容量：%1 → %2</translation>
    </message>
    <message>
        <source>longest wait: %1 → %2</source>
        <translation>最长等待：%1 → %2</translation>
    </message>
    <message>
        <source>idle threads stay: %1 → %2</source>
        <translation>空闲线程存活：%1 → %2</translation>
    </message>
    <message>
        <source>a map needs a scenario with several pools, or with calls</source>
        <translation>拓扑图需要含多个线程池或含调用的场景</translation>
    </message>
    <message>
        <source>The %1 connections ran short, yet for %2 % of the time that they were lent, their tasks were in a call. Give the connection back before the call: end the transaction first, or make the call after it.</source>
        <translation>%1 个连接不够用，但在借出的时间里有 %2 % 是任务在等调用。请在调用之前归还连接：先结束事务，或把调用放到事务之后。</translation>
    </message>
    <message>
        <source>The tasks of %1 each kept a worker for %2, and took %3 % of the workers' time. So those of %4, which share the pool, waited for %5 on average, and %6 % were refused. Give the slow work a small pool of its own, as a bulkhead, or a timeout.</source>
        <translation>%1 的每个任务占用工作线程 %2，共占去工作线程 %3 % 的时间。因此共用此线程池的 %4 的任务平均等待 %5，其中 %6 % 被拒绝。请给慢任务单独一个小线程池作为舱壁，或设置超时。</translation>
    </message>
    <message>
        <source>Connections are held across calls</source>
        <translation>调用期间占着连接</translation>
    </message>
    <message>
        <source>One source starves another</source>
        <translation>一个任务源饿死了另一个</translation>
    </message>
    <message>
        <source>Held up by another pool</source>
        <translation>被另一个线程池拖住</translation>
    </message>
    <message>
        <source>The workers of %1 spent %2 % of their time waiting for calls: %3. What binds is %4, whose size is %5, so more workers here would only wait too. Give %4 room or quicker work, or stop waiting for it with a timeout or a fallback.</source>
        <translation>%1 的工作线程有 %2 % 的时间在等调用：%3。瓶颈是 %4，其大小为 %5，所以在这里增加工作线程也只会一起等。请给 %4 扩容或加快其任务，或用超时、降级来停止等待。</translation>
    </message>
    <message>
        <source>The workers of %1 spent %2 % of their time waiting for calls: %3. Nothing down that chain is full, so what binds is how long the calls themselves take. Make them quicker, or do not hold a worker for them. Tune shows what size would carry them as they are.</source>
        <translation>%1 的工作线程有 %2 % 的时间在等调用：%3。这条链的下游都没有满，所以瓶颈是调用本身的耗时。请加快调用，或不要占着工作线程等它。“调优”会给出按现状承载这些调用所需的大小。</translation>
    </message>
    <message>
        <source>this folder has more than %1 files. Give only the application's own folder, or its files</source>
        <translation>此文件夹的文件超过 %1 个。请只给出应用自己的文件夹或其中的文件</translation>
    </message>
    <message>
        <source>this folder has more than %1 MB of text. Give only the files that matter</source>
        <translation>此文件夹的文本超过 %1 MB。请只给出相关的文件</translation>
    </message>
    <message>
        <source>this folder has no source, settings, log or load test</source>
        <translation>此文件夹中没有源代码、配置、日志或压测结果</translation>
    </message>
    <message>
        <source>The code has controllers, and no file sizes the web server, so it is taken for Spring Boot's Tomcat as it comes.</source>
        <translation>代码中有控制器，但没有文件设置 Web 服务器的大小，因此按 Spring Boot 默认的 Tomcat 处理。</translation>
    </message>
    <message>
        <source>There are %1 servers' pools. This has the first.</source>
        <translation>共有 %1 个服务器线程池。这里取第一个。</translation>
    </message>
    <message>
        <source>%1 workers in the dump may hold one</source>
        <translation>转储中有 %1 个工作线程可能各占着一个</translation>
    </message>
    <message>
        <source>In the thread dump, %1 of the %2 workers of %3 waited for a result, while %5 of the %6 of %4 waited for a connection. So the connections are what binds, and more workers in either pool would only wait too.</source>
        <translation>在线程转储中，%3 的 %2 个工作线程有 %1 个在等结果，而 %4 的 %6 个中有 %5 个在等连接。因此瓶颈是连接，给任何一个线程池增加工作线程都只会一起等。</translation>
    </message>
    <message>
        <source>In the thread dump, %1 of the %2 workers of %3 waited for a result, while all %6 of %4 were busy. So %4 is what binds, and more workers in %3 would only wait too.</source>
        <translation>在线程转储中，%3 的 %2 个工作线程有 %1 个在等结果，而 %4 的 %6 个全部忙碌。因此瓶颈是 %4，给 %3 增加工作线程只会一起等。</translation>
    </message>
    <message>
        <source>The load test gives the arrivals. Its work is put down to %1, as a distribution with the same mean. The other pools' work is a guess.</source>
        <translation>到达情况取自压测。其耗时算在 %1 上，用的是均值相同的分布。其他线程池的耗时是猜测。</translation>
    </message>
    <message>
        <source>%1 calls %2 and waits for it, by the thread dump.</source>
        <translation>根据线程转储，%1 调用 %2 并等待结果。</translation>
    </message>
    <message>
        <source>That %1 calls %2, and waits for it, is a guess.</source>
        <translation>“%1 调用 %2 并等待结果”是猜测。</translation>
    </message>
    <message>
        <source>That %1 calls %2, and does not wait for it, is a guess.</source>
        <translation>“%1 调用 %2 且不等待结果”是猜测。</translation>
    </message>
    <message>
        <source>Which pools borrow the connections is a guess.</source>
        <translation>哪些线程池借用连接是猜测。</translation>
    </message>
    <message>
        <source>answered by a fallback: %1 → %2</source>
        <translation>由降级应答：%1 → %2</translation>
    </message>
    <message>
        <source>The pool %1 binds: with no limit on its workers the goals are met. Vary that one too.</source>
        <translation>瓶颈是线程池 %1：不限制它的工作线程数即可达到目标。请把它也纳入调整。</translation>
    </message>
    <message>
        <source>No goal covers the source %1, which loses %2 or falls behind. Add a goal for it, unless that may be.</source>
        <translation>没有目标覆盖任务源 %1，它丢失 %2 或处理跟不上。若不能接受，请为它添加目标。</translation>
    </message>
    <message>
        <source>the goal %1 names no source. The sources are: %2</source>
        <translation>目标 %1 指定的任务源不存在。现有任务源：%2</translation>
    </message>
    <message>
        <source>Its load calls for about %1 workers, and it has %2. But each of its tasks also holds a worker of %3, which has %4, so growing it alone would only move the jam there. Make the work quicker, keep it small as a bulkhead, or size both with Tune.</source>
        <translation>按负载它需要约 %1 个工作线程，现有 %2 个。但它的每个任务还占着 %3 的一个工作线程，而后者只有 %4 个，所以单独扩大它只会把堵塞挪到那里。请加快任务，或让它保持小规模充当舱壁，或用“调优”同时确定两者的大小。</translation>
    </message>
    <message>
        <source>All the pools together need %1 cores, and there are %2. This one asks for the most: %3. Add cores, lower the load, or keep this pool small so that only its own tasks suffer.</source>
        <translation>全部线程池合计需要 %1 个 CPU 核，现有 %2 个。这个线程池要得最多：%3 个。请增加 CPU 核、降低负载，或让这个线程池保持小规模，使受影响的只有它自己的任务。</translation>
    </message>
    <message>
        <source>One call submits %1 tasks at once, and the workers and the queue together have room for %2. Give the queue a slot for each, or submit fewer at a time.</source>
        <translation>一次调用同时提交 %1 个任务，而工作线程和队列合计只能容纳 %2 个。请让队列为每个任务留一个位置，或每次少提交一些。</translation>
    </message>
    <message>
        <source>The %1 connections ran short, yet for %2 % of the time that they were lent, their tasks were in a call. Those calls queue at %3, so mend that first. Then give the connection back before the call.</source>
        <translation>%1 个连接不够用，但在借出的时间里有 %2 % 是任务在等调用。这些调用在 %3 排队，请先解决那里，然后在调用之前归还连接。</translation>
    </message>
    <message>
        <source>The workers of %1 spent %2 % of their time waiting for calls: %3. Nothing down that chain is full. This pool is too small for calls that take so long: the load would keep %6 workers, and it has %7. Make the calls quicker, do not hold a worker for them, or let Tune size the pools together.</source>
        <translation>%1 的工作线程有 %2 % 的时间在等调用：%3。这条链的下游都没有满。对耗时这么长的调用来说，这个线程池太小了：负载会占用 %6 个工作线程，而它只有 %7 个。请加快调用、不要占着工作线程等它，或让“调优”一并确定各线程池的大小。</translation>
    </message>
    <message>
        <source>The workers of %1 spent %2 % of their time on calls: %3. %4 is full, and hands its tasks back for them to run, so this pool has to carry that work too. The load would keep %6 workers here, and there are %7. Make the calls quicker, or let Tune size the pools together.</source>
        <translation>%1 的工作线程有 %2 % 的时间花在调用上：%3。%4 已满，把任务退回给它们自己执行，所以这个线程池还得承担那部分工作。负载会在这里占用 %6 个工作线程，现有 %7 个。请加快调用，或让“调优”一并确定各线程池的大小。</translation>
    </message>
    <message>
        <source>The workers of %1 spent %2 % of their time waiting for calls: %3. What binds first is %4, whose size is %5. But even with room there, the load would keep %6 workers here, and there are %7. Make the calls quicker, or let Tune size the pools together.</source>
        <translation>%1 的工作线程有 %2 % 的时间在等调用：%3。首要瓶颈是 %4，其大小为 %5。但即使那里有余量，负载也会在这里占用 %6 个工作线程，而现有 %7 个。请加快调用，或让“调优”一并确定各线程池的大小。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 exists, and is no recording. Choose another name</source>
        <translation>%1 已存在，且不是录制文件。请换一个名字</translation>
    </message>
    <message>
        <source>this Poolscope was built without a JDK, so it has no agent. ./dev build installs what that takes</source>
        <translation>这个 Poolscope 在构建时没有 JDK，所以不带 agent。./dev build 会安装所需的一切</translation>
    </message>
    <message>
        <source>this JVM is being recorded already. Stop that recording, or wait for its end</source>
        <translation>这个 JVM 正在被录制。请停止那次录制，或等它结束</translation>
    </message>
    <message>
        <source>the agent could not record, and has left the JVM as it was: %1</source>
        <translation>agent 无法录制，JVM 保持原样：%1</translation>
    </message>
    <message>
        <source>the recording stopped early, since %1 could not be written any more (%2). The service runs on, and the file opens as far as it is whole</source>
        <translation>无法继续写入 %1（%2），录制提前停止。服务照常运行，文件中完好的部分可以打开</translation>
    </message>
    <message>
        <source>no process has the number %1. poolscope record --list shows the JVMs that are running</source>
        <translation>没有编号为 %1 的进程。poolscope record --list 会列出正在运行的 JVM</translation>
    </message>
    <message>
        <source>process %1 is another user's, and a JVM lets only its own user attach. Run Poolscope as %2, with sudo -u</source>
        <translation>进程 %1 属于其他用户，而 JVM 只允许自己的用户附加。请用 sudo -u 以 %2 的身份运行 Poolscope</translation>
    </message>
    <message>
        <source>process %1 (%2) is no HotSpot JVM, and was left alone. poolscope record --list shows the JVMs that are running</source>
        <translation>进程 %1（%2）不是 HotSpot JVM，未对它做任何操作。poolscope record --list 会列出正在运行的 JVM</translation>
    </message>
    <message>
        <source>JVM %1 has a file system of its own, as in a container, and cannot see the agent. Put the agent there instead: poolscope agent says how</source>
        <translation>JVM %1 有自己的文件系统（例如在容器中），看不到 agent。请把 agent 放到那里，方法见 poolscope agent</translation>
    </message>
    <message>
        <source>JVM %1 forbids attaching an agent. Start it with the agent instead: poolscope record -o FILE -- java …, or -javaagent as poolscope agent says</source>
        <translation>JVM %1 禁止附加 agent。请改为带着 agent 启动：poolscope record -o FILE -- java …，或按 poolscope agent 的说明使用 -javaagent</translation>
    </message>
    <message>
        <source>a recording has every pool with its load, and needs no other evidence. Open it alone</source>
        <translation>录制文件已包含所有线程池及其负载，不需要其他证据。请单独打开它</translation>
    </message>
    <message>
        <source>The recording is damaged after %1. It was read as far as it is whole.</source>
        <translation>录制文件在 %1 之后损坏，已读取完好的部分。</translation>
    </message>
    <message>
        <source>The recording is cut short after %1: its JVM was killed, the disk was full, or it is still being written. It was read as far as it is whole.</source>
        <translation>录制文件在 %1 之后中断：JVM 被强制结束、磁盘已满，或者仍在写入。已读取完好的部分。</translation>
    </message>
    <message>
        <source>The recording reached its size limit after %1, and stopped there.</source>
        <translation>录制在 %1 之后达到大小上限，随即停止。</translation>
    </message>
    <message>
        <source>%1 has a queue of the class %2. Its size is a guess, and a replay serves it first come, first served.</source>
        <translation>%1 的队列是 %2 类。它的容量是猜测值，重放时按先来先服务处理。</translation>
    </message>
    <message>
        <source>%1 has a handler of the class %2. From what it did, its policy is taken to be %3.</source>
        <translation>%1 的拒绝处理器是 %2 类。根据它的行为，策略按 %3 处理。</translation>
    </message>
    <message>
        <source>%1 has a handler of the class %2, which was never called. That its policy is %3 is a guess.</source>
        <translation>%1 的拒绝处理器是 %2 类，从未被调用。策略为 %3 只是猜测。</translation>
    </message>
    <message>
        <source>The agent dropped %1 events so as not to hold the service up. Some counts and fates are therefore wrong.</source>
        <translation>为了不拖慢服务，agent 丢弃了 %1 个事件，因此部分计数和任务结局有误。</translation>
    </message>
    <message>
        <source>Only the busiest pools are shown. Left out: %1.</source>
        <translation>只显示最繁忙的线程池。未显示：%1 个。</translation>
    </message>
    <message>
        <source>Loans of connections that are left out, since no recorded task made them: %1.</source>
        <translation>有 %1 次连接借用不属于任何被录制的任务，未计入。</translation>
    </message>
    <message>
        <source>These pools were seen, but cannot be replayed: %1.</source>
        <translation>看到了这些线程池，但无法重放：%1。</translation>
    </message>
    <message>
        <source>A service sees a request only once a client sends it. Clients with a fixed number of connections slow down with it, so a faster service may be sent more.</source>
        <translation>客户端发出请求后，服务才能看到它。连接数固定的客户端会随服务一起变慢，所以服务变快后可能收到更多请求。</translation>
    </message>
    <message>
        <source>A replay gives each task the work that it had, though on busier cores it would take longer. The JVM kept %1 of its %2 cores busy, and the recorded workers %3.</source>
        <translation>重放时每个任务的耗时保持不变，但 CPU 更忙时它会更慢。JVM 的 %2 个核中有 %1 个在忙，其中被录制的工作线程占 %3 个。</translation>
    </message>
    <message>
        <source>A replay gives each task the work that it had, though on busier cores it would take longer. This recording does not show how busy they were.</source>
        <translation>重放时每个任务的耗时保持不变，但 CPU 更忙时它会更慢。这份录制看不出 CPU 有多忙。</translation>
    </message>
    <message>
        <source>%1 tasks were submitted back to back after a policy had held their thread. A replay takes them to have fallen due at random while it was held.</source>
        <translation>有 %1 个任务是在提交线程被拒绝策略拖住之后接连提交的。重放假定它们在那段时间里随机到达。</translation>
    </message>
    <message>
        <source>The recorded tasks are bound by the processor: to serve them all takes about %1 cores, and the JVM has %2. Workers help only until there is one for each core. Any more make each task slower, which a replay does not show. Add cores, or make the work cheaper.</source>
        <translation>录制到的任务受限于 CPU：全部处理大约需要 %1 个核，而 JVM 有 %2 个。工作线程加到每核一个为止才有用，再多会让每个任务更慢，重放体现不出这一点。请增加核数，或降低任务开销。</translation>
    </message>
    <message>
        <source>a recording can be checked only against a recording, and a load test against a load test</source>
        <translation>录制只能与录制核对，压测只能与压测核对</translation>
    </message>
    <message>
        <source>These are not the settings that were recorded.</source>
        <translation>这不是录制时的设置。</translation>
    </message>
    <message>
        <source>The recording has only %1 requests, so chance plays a large part. Record for longer.</source>
        <translation>录制只有 %1 个请求，偶然因素影响很大。请录制得更久一些。</translation>
    </message>
    <message>
        <source>A replay has no pauses for garbage collection, no wait for a core, and no time to open a connection. It serves those who wait for one in their order, which HikariCP does not always do.</source>
        <translation>重放中没有垃圾回收停顿，不用等待 CPU，也没有建立连接的时间。它按顺序把连接交给等待者，而 HikariCP 并不总是如此。</translation>
    </message>
    <message>
        <source>DBCP2, which Tomcat has from version 8, ignores %1. Its keys are maxTotal and maxWaitMillis.</source>
        <translation>DBCP2（Tomcat 8 起使用）会忽略 %1。它的键是 maxTotal 和 maxWaitMillis。</translation>
    </message>
    <message>
        <source>since Spring Boot 1.4, such keys count only if your code binds them</source>
        <translation>从 Spring Boot 1.4 起，这类键只有在你的代码绑定它们时才生效</translation>
    </message>
    <message>
        <source>up to version 8; later versions size it by the processors</source>
        <translation>适用于 8 及更早的版本；更新的版本按处理器数决定</translation>
    </message>
    <message>
        <source>Hystrix refuses at queueSizeRejectionThreshold before its queue is full, so it never grows to its maximumSize of %1.</source>
        <translation>Hystrix 在队列满之前就按 queueSizeRejectionThreshold 拒绝，所以永远不会增长到 maximumSize（%1）。</translation>
    </message>
    <message>
        <source>Callers wait %1, by %2.</source>
        <translation>根据 %2，调用方等待 %1。</translation>
    </message>
    <message>
        <source>That callers wait %1 is a guess, from %2.</source>
        <translation>调用方等待 %1 是根据 %2 猜测的。</translation>
    </message>
    <message>
        <source>These commands are isolated by a semaphore, so they run on their callers and not in this pool.</source>
        <translation>这些命令用信号量隔离，因此在调用方线程上运行，而不在这个池里。</translation>
    </message>
    <message>
        <source>Jetty's acceptors and selectors use some of these threads, so fewer serve requests.</source>
        <translation>Jetty 的 acceptor 和 selector 会占用其中一些线程，所以处理请求的线程更少。</translation>
    </message>
    <message>
        <source>The pool could not open the connections that it had room for (%1), so its size is not the cause. Find out whether the database can be reached, and takes more connections.</source>
        <translation>连接池还有空位却打不开连接（%1），所以原因不在它的大小。请检查数据库是否可达，以及是否还接受新连接。</translation>
    </message>
    <message>
        <source>%1 for each thread</source>
        <translation>每个线程 %1</translation>
    </message>
    <message>
        <source>Reactor's capacity is for each thread's own queue, so one can be full while others have room. The one queue here is their sum, and refuses later than they do.</source>
        <translation>Reactor 的容量针对每个线程自己的队列，所以一个队列满时别的可能还有空位。这里的队列是它们的总和，拒绝得比实际晚。</translation>
    </message>
    <message>
        <source>the connections, and the requests that may wait for one</source>
        <translation>连接数，加上允许等待连接的请求数</translation>
    </message>
    <message>
        <source>These are the connections of Reactor Netty to one host. A request holds no thread as it waits for one, so a worker here stands for a request.</source>
        <translation>这是 Reactor Netty 到一个主机的连接。请求等待连接时不占用线程，所以这里的一个工作线程代表一个请求。</translation>
    </message>
    <message>
        <source>by default, half the %1 that may wait</source>
        <translation>默认是允许等待数 %1 的一半</translation>
    </message>
    <message>
        <source>A Jedis connection is held for one command, but here a task holds it for all its work. So this overstates how much they limit.</source>
        <translation>Jedis 连接只在一条命令期间被占用，而这里任务全程占用它，所以高估了它们的限制作用。</translation>
    </message>
    <message>
        <source>Lettuce's pool for Redis limits no task, since ordinary commands share one connection. It is left out.</source>
        <translation>Lettuce 的 Redis 连接池不会限制任务，因为普通命令共用一个连接。已将其略去。</translation>
    </message>
    <message>
        <source>A semaphore bulkhead has no threads. Its permits are the connections here.</source>
        <translation>信号量舱壁没有线程。这里的连接就是它的许可。</translation>
    </message>
    <message>
        <source>The bulkhead %1 was full. Its message has no number, and does not say which kind it is: add its settings under resilience4j.</source>
        <translation>舱壁 %1 已满。这条消息没有数字，也没说明舱壁的类型：请加上 resilience4j 下的配置。</translation>
    </message>
    <message>
        <source>%1 is below the %2 threads. Under HTTP/1.1 a connection has one request at a time, so maxConnections is the most that can be busy.</source>
        <translation>%1 小于线程数 %2。HTTP/1.1 下一个连接同时只有一个请求，所以同时忙碌的线程最多为 maxConnections 个。</translation>
    </message>
    <message>
        <source>%1 is an old key, which gave way to server.tomcat.threads in Spring Boot 2.3. Today's versions ignore it. This takes yours to be one that reads it.</source>
        <translation>%1 是旧的键，Spring Boot 2.3 起由 server.tomcat.threads 取代，现在的版本会忽略它。这里假定你的版本仍会读取它。</translation>
    </message>
    <message>
        <source>minSpareThreads (%1) is above maxThreads (%2), and Tomcat does not cap it in an Executor</source>
        <translation>minSpareThreads（%1）大于 maxThreads（%2），而 Tomcat 不会在 Executor 中自动调低它</translation>
    </message>
    <message>
        <source>no pool was found. Poolscope reads Java or Kotlin source that makes a pool, Spring .properties and .yml, Tomcat's server.xml, thread dumps, Micrometer's metrics, and the messages of a pool that refuses or times out</source>
        <translation>没有找到线程池。Poolscope 能读取创建线程池的 Java 或 Kotlin 源码、Spring 的 .properties 和 .yml、Tomcat 的 server.xml、线程转储、Micrometer 指标，以及池拒绝或超时的消息</translation>
    </message>
    <message>
        <source>metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>%1 is under a condition</source>
        <translation>%1 只在某个条件下执行</translation>
    </message>
    <message>
        <source>%1 comes after initialize(), so it is lost unless the executor is a bean.</source>
        <translation>%1 在 initialize() 之后调用，除非该执行器是 bean，否则不会生效。</translation>
    </message>
    <message>
        <source>@ConfigurationProperties may set it</source>
        <translation>@ConfigurationProperties 可能会设置它</translation>
    </message>
    <message>
        <source>the metrics do not tell</source>
        <translation>指标没有说明</translation>
    </message>
    <message>
        <source>Tomcat's metrics give no limit on its threads, so it runs on another executor or on virtual threads.</source>
        <translation>Tomcat 的指标没有给出线程上限，说明它运行在别的执行器或虚拟线程上。</translation>
    </message>
    <message>
        <source>The load is the mean between the first scrape and the last, of the tasks that were served. Its spread is made up.</source>
        <translation>负载是首末两次抓取之间已处理任务的平均值，其分布是虚构的。</translation>
    </message>
    <message>
        <source>The load is the mean since the JVM started, which hides its peaks. For the load of an incident, put two scrapes from it in one file.</source>
        <translation>负载是 JVM 启动以来的平均值，看不出峰值。要得到故障时的负载，请把故障期间的两次抓取放进同一个文件。</translation>
    </message>
    <message>
        <source>The metrics are of several instances. This is the first.</source>
        <translation>指标来自多个实例。这里取第一个。</translation>
    </message>
    <message>
        <source>The text has %1 connection pools. This takes that of %2.</source>
        <translation>文本中有 %1 个连接池。这里取 %2。</translation>
    </message>
    <message>
        <source>the active profile is %1, which the text does not settle</source>
        <translation>激活的 profile 是 %1，文本无法确定它的值</translation>
    </message>
    <message>
        <source>The load test gives only the arrivals, so the work is made up (%1).</source>
        <translation>压测只给出了到达时间，所以工作时长是虚构的（%1）。</translation>
    </message>
    <message>
        <source>The executor %1 is declared after this connector, so Tomcat does not find it, and the connector runs a pool of its own. Move it before the connector.</source>
        <translation>执行器 %1 声明在这个连接器之后，Tomcat 找不到它，连接器会使用自己的线程池。请把它移到连接器之前。</translation>
    </message>
    <message>
        <source>No connector after this executor names it, so it serves no requests.</source>
        <translation>这个执行器之后没有连接器引用它，所以它不处理任何请求。</translation>
    </message>
    <message>
        <source>Rows left out, since they are of script or debug samplers, which send no request: %1.</source>
        <translation>脚本或调试取样器不发送请求，已略去的行数：%1。</translation>
    </message>
    <message>
        <source>The file has %1 runs, one appended to the other. They were joined, without the gap of %2.</source>
        <translation>文件中有 %1 次先后追加的运行。已将它们接在一起，去掉了 %2 的间隔。</translation>
    </message>
    <message>
        <source>hey leaves out each request that got no reply, so refused connections and timeouts are missing here.</source>
        <translation>hey 不记录没有得到响应的请求，所以这里缺少被拒绝的连接和超时。</translation>
    </message>
    <message>
        <source>The policy of %1 kept a caller behind for %2 on end. So the recording shows how fast the pool took tasks, not how fast they fell due, and a larger pool may be sent more. Record again with more workers.</source>
        <translation>%1 的策略使一个调用方连续落后了 %2。所以录制显示的是线程池接收任务的速度，而不是任务到期的速度，更大的池可能收到更多任务。请增加工作线程后重新录制。</translation>
    </message>
    <message>
        <source>This is only a summary from %1. The requests are made up to fit it: they arrive at random, and their work has its mean and a long tail. Those durations include any wait in the old pool.</source>
        <translation>这只是 %1 的汇总。请求是据此虚构的：随机到达，工作时长的均值与之相同，并带有长尾。这些时长包含在旧池中的等待。</translation>
    </message>
    <message>
        <source>%1 sends a request only once the last has its reply. So its rate is what the service could do, and not what users would ask of it.</source>
        <translation>%1 收到上一个响应后才发送下一个请求。所以它的速率是服务能做到的，而不是用户会要求的。</translation>
    </message>
    <message>
        <source>A queue of %1 leaves %2 no room for a pause. A real JVM has pauses that a replay lacks, after which tasks come in a bunch and are refused beside idle workers. A queue of %3 holds what comes in 100 ms.</source>
        <translation>队列容量为 %1 时，%2 经不起一次停顿。真实的 JVM 会有回放中没有的停顿，之后任务成批到达，即使有空闲线程也会被拒绝。容量为 %3 的队列可容纳 100 毫秒内到达的任务。</translation>
    </message>
    <message>
        <source>That is within the limits, but the service lost %1 where the replay loses %2. If so little matters, give the queue that refused more room.</source>
        <translation>这在允许范围内，但服务实际丢失了 %1，而回放只丢失 %2。如果这点差别也很重要，请加大发生拒绝的那个队列。</translation>
    </message>
    <message>
        <source>The pool of %1 connections is left out, since the workers in the thread dump waited for those of another pool. Import again with that one's settings alone.</source>
        <translation>有 %1 个连接的连接池未被采用，因为线程转储中的工作线程等待的是另一个连接池。请只带上那个连接池的配置重新导入。</translation>
    </message>
    <message>
        <source>HTTP/2 is on, under which a connection can keep several threads busy</source>
        <translation>已启用 HTTP/2，一个连接可以占用多个线程</translation>
    </message>
    <message>
        <source>%1 % of the requests failed. They count as arrivals, with the work of the others. A fixed number of users sends faster while it is refused, and then this overstates the load.</source>
        <translation>%1 % 的请求失败了。它们仍算作到达，耗时取自其余请求。用户数固定时，被拒绝会让发送变快，此时负载会被高估。</translation>
    </message>
    <message>
        <source>This sweep is unfinished: some pools have not been measured.</source>
        <translation>扫描尚未完成：部分线程池还没有测量。</translation>
    </message>
    <message>
        <source>These pools are left out, since no task came to them: %1. Workers of theirs were on one task throughout, so they run loops, or hang.</source>
        <translation>以下线程池没有收到任务，因此未列入：%1。其中有工作线程自始至终在执行同一个任务，它们要么在运行循环，要么已挂起。</translation>
    </message>
    <message>
        <source>No task of %1 was seen from its start to its end, so a replay can only guess at their work.</source>
        <translation>%1 没有一个任务被完整记录下来，因此回放只能猜测它们的耗时。</translation>
    </message>
    <message>
        <source>This picture has no hash of its trace, so %1 is played on the strength of its name. It may not be the file that the picture was made from.</source>
        <translation>这张图片没有记下流量记录的哈希值，因此仅凭文件名回放 %1。它未必是生成图片时所用的文件。</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>A new pool for each request</source>
        <translation>每个请求都新建线程池</translation>
    </message>
    <message>
        <source>This rests on a guess at the pool's size. Its source or its settings would settle it.</source>
        <translation>这一结论基于对线程池大小的猜测。它的源码或配置可以证实。</translation>
    </message>
    <message>
        <source>Replayed on its own settings, this recording misses a pool's real throughput by %1 %, so treat this answer as a rough guide.</source>
        <translation>按原有配置回放时，某个线程池的吞吐量与实际相差 %1 %，因此这个答案只能作粗略参考。</translation>
    </message>
    <message>
        <source>These folders are left out, since they are links or hidden, or hold tests or what a build has made: %1. Import one by name to have it read.</source>
        <translation>以下文件夹是链接或隐藏文件夹，或存放的是测试、构建产物，因此未读取：%1。如需读取，请单独导入。</translation>
    </message>
    <message>
        <source>The service made %1 pools for these tasks, and used each only briefly. They are shown as one pool without limits, since together they have none: each new pool starts threads of its own, and one that is not shut down keeps them. Make one pool when the service starts, and share it.</source>
        <translation>服务为这些任务创建了 %1 个线程池，每个都只用了很短时间。这里把它们显示为一个不设上限的线程池，因为它们合起来确实没有上限：每个新线程池都会启动自己的线程，不关闭就会一直保留。请在服务启动时创建一个线程池并共用。</translation>
    </message>
    <message>
        <source>%1 is left out, since it is an access log, whose units depend on its server. Name that with --server.</source>
        <translation>未读取 %1：它是访问日志，时间单位取决于服务器。请用 --server 指明。</translation>
    </message>
    <message>
        <source>Replayed on its own settings, this recording misses a pool's real throughput by over a quarter. The replay lacks something that mattered to the service, so any size found by replaying would be made up. A thread dump taken under load may show what that is.</source>
        <translation>按原有配置回放时，某个线程池的吞吐量与实际相差超过四分之一。回放缺少某个对服务有影响的因素，因此靠回放得出的任何大小都不可信。负载下的线程转储也许能找出这个因素。</translation>
    </message>
    <message>
        <source>The recording stopped after %1, since the JVM was running out of heap, and the agent gave its own back.</source>
        <translation>录制在 %1 后停止：JVM 的堆内存即将耗尽，agent 已交还自己占用的内存。</translation>
    </message>
    <message>
        <source>This rests on a guess at the number of connections. The connection pool's settings would settle it.</source>
        <translation>这一结论基于对连接数的猜测。连接池的配置可以证实。</translation>
    </message>
    <message>
        <source>%1 exists, and is another kind of file, so it is not replaced. Choose another name</source>
        <translation>%1 已存在，且是另一种文件，因此不会被覆盖。请换一个名称</translation>
    </message>
    <message>
        <source>Only the first %1 pools are read. Any more are left out.</source>
        <translation>只读取前 %1 个池，其余的未读取。</translation>
    </message>
    <message>
        <source>%1 is left out, since it is an archive. Unpack it first.</source>
        <translation>未读取 %1：它是压缩包。请先解压。</translation>
    </message>
    <message>
        <source>The replay misses what happened</source>
        <translation>回放与实际情况不符</translation>
    </message>
    <message>
        <source>JVM %1 did not take the agent. It may be ending or paused, or still have the agent of an older Poolscope. To record it from its start: poolscope record -o FILE -- java … (jcmd said: %2)</source>
        <translation>JVM %1 没有接受 agent。它可能正在退出或已暂停，也可能仍留有旧版 Poolscope 的 agent。若要从启动时开始录制：poolscope record -o FILE -- java …（jcmd 的输出：%2）</translation>
    </message>
    <message>
        <source>%1 is left out, since source code or settings may be at most %2 MB.</source>
        <translation>未读取 %1：源码或配置文件最大为 %2 MB。</translation>
    </message>
    <message>
        <source>line %1 has a tab, and YAML must be indented with spaces, not tabs</source>
        <translation>第 %1 行有制表符，而 YAML 必须用空格缩进，不能用制表符</translation>
    </message>
    <message>
        <source>%1 is left out, since it cannot be parsed. Import it alone to see why.</source>
        <translation>未读取 %1：无法解析。单独导入它可以看到原因。</translation>
    </message>
    <message>
        <source>This rests on a guess at the calls between the pools. A thread dump taken under load would settle them.</source>
        <translation>这一结论基于对线程池之间调用关系的猜测。负载下的线程转储可以证实。</translation>
    </message>
    <message>
        <source>%1 is left out, since it is a recording. Open it alone.</source>
        <translation>未读取 %1：它是录制文件。请单独打开。</translation>
    </message>
    <message>
        <source>the JVM has under 4 MB of heap free, so the agent has left it alone. Try again after a garbage collection, or take a thread dump instead</source>
        <translation>该 JVM 的空闲堆内存不足 4 MB，因此 agent 没有对它做任何改动。请在垃圾回收之后重试，或改用线程转储</translation>
    </message>
    <message>
        <source>These sizes rest on a guess at the calls between the pools. A thread dump taken under load would settle them.</source>
        <translation>这些大小基于对线程池之间调用关系的猜测。负载下的线程转储可以证实。</translation>
    </message>
    <message>
        <source>%1 is left out, since it has over %2 MB of text. Import the part from around the incident.</source>
        <translation>未读取 %1：它的文本超过 %2 MB。请只导入故障前后的部分。</translation>
    </message>
    <message>
        <source>The real workers were held up by something that the recording does not show, such as a lock or connections that were lent before it began. A thread dump taken under load may show what.</source>
        <translation>真实的工作线程被录制中看不到的东西拖住了，例如锁，或录制开始前就已借出的连接。负载下的线程转储也许能找出原因。</translation>
    </message>
    <message>
        <source>%1 is left out, since it is partly UTF-16, or UTF-16 with no byte order mark. Save it with the encoding UTF-8.</source>
        <translation>未读取 %1：它部分是 UTF-16，或是没有字节顺序标记的 UTF-16。请以 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>%1 tasks timed out or were cancelled. A replay gives them at least the work that they were seen to do, and they may have had much more.</source>
        <translation>%1 个任务超时或被取消。回放给它们的耗时不少于已观察到的部分，而实际耗时可能长得多。</translation>
    </message>
    <message>
        <source>%1 is left out, since it cannot be read: %2.</source>
        <translation>未读取 %1：无法打开（%2）。</translation>
    </message>
    <message>
        <source>%1 is one of the files being read, so it is not replaced. Choose another name</source>
        <translation>%1 是正在读取的文件之一，因此不会被覆盖。请换一个名称</translation>
    </message>
    <message>
        <source>%1 tasks were in the pools already when the recording began. A what-if begins with only those that held a worker and never ended.</source>
        <translation>录制开始时线程池中已有 %1 个任务。假设回放开始时只保留其中占着工作线程且始终没有结束的任务。</translation>
    </message>
    <message>
        <source>Workers of %1 that never finished their tasks: %2. They may hang, or run a loop that is meant to go on. A replay keeps them busy throughout, and assumes that no others join them.</source>
        <translation>%1 中始终没有完成任务的工作线程：%2 个。它们可能已挂起，也可能在运行本就不会结束的循环。回放让它们一直忙碌，并假定不会有更多线程变成这样。</translation>
    </message>
    <message>
        <source>The workers hang or deadlock, however many there are. No size mends that.</source>
        <translation>无论有多少工作线程，它们都会挂起或死锁。调整大小无济于事。</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>%1 connections</source>
        <translation>%1 个连接</translation>
    </message>
    <message>
        <source>Connections in all</source>
        <translation>连接总数</translation>
    </message>
    <message>
        <source>Tasks hold %3 while they wait for another, so they lock each other out of the %4 until one gives up, as %2 did. Use one in each task, or have more of them than workers.</source>
        <translation>任务一边持有%3，一边等待另一个，于是互相卡在这%4上，直到有任务放弃为止（已有 %2 个）。请让每个任务只用一个，或让数量多于工作线程数。</translation>
    </message>
    <message>
        <source>Each holds what the one before it needs. Give the call that comes back a pool of its own, or hold nothing across it.</source>
        <translation>每一方都占着前一方需要的东西。请给回调的那一步单独一个线程池，或在调用期间不持有任何东西。</translation>
    </message>
    <message>
        <source>Each holds one of these while it waits for another. Take them in the same order everywhere, or hold only one at a time.</source>
        <translation>每一方都持有其中一个，同时等待另一个。请在所有地方按同一顺序获取，或一次只持有一个。</translation>
    </message>
    <message>
        <source>They hold %1 while they wait for work that needs one too. Give it back first, or have more of them than there are workers that can hold one so.</source>
        <translation>它们持有%1，同时等待同样需要它的工作。请先归还，或让数量多于可能这样持有它的工作线程数。</translation>
    </message>
    <message>
        <source>They hold %1 while they wait for work that needs it too. Give it back first.</source>
        <translation>它们持有%1，同时等待同样需要它的工作。请先释放。</translation>
    </message>
    <message>
        <source>%1 threads waited in a ring, or behind it, until a timeout broke it: %2. %3</source>
        <translation>%1 个线程陷入循环等待或排在其后，直到超时才解开：%2。%3</translation>
    </message>
    <message>
        <source>%1 threads wait for ever in a ring, or behind it: %2. %3</source>
        <translation>%1 个线程陷入循环等待或排在其后，永远无法继续：%2。%3</translation>
    </message>
    <message>
        <source>Try %1 workers, %2</source>
        <translation>试试 %1 个工作线程、%2</translation>
    </message>
    <message>
        <source>%2 tasks failed because they did not get %3 in time.</source>
        <translation>%2 个任务因未能及时得到%3而失败。</translation>
    </message>
    <message>
        <source>Each task needs %3, and this load is %1 times what that allows.</source>
        <translation>每个任务都需要%3，而当前负载是其承受能力的 %1 倍。</translation>
    </message>
    <message>
        <source>Tasks waited %1 on average for %3.</source>
        <translation>任务平均要等 %1 才得到%3。</translation>
    </message>
    <message>
        <source>Tasks waited %1 on average for %3, and %2 never got one.</source>
        <translation>任务平均要等 %1 才得到%3，另有 %2 个始终没有得到。</translation>
    </message>
    <message>
        <source>Workers spent %1 % of their time waiting for %3.</source>
        <translation>工作线程有 %1 % 的时间在等待%3。</translation>
    </message>
    <message>
        <source>Workers spent %1 % of their time waiting for %3, and %2 tasks never got one.</source>
        <translation>工作线程有 %1 % 的时间在等待%3，另有 %2 个任务始终没有得到。</translation>
    </message>
    <message>
        <source>%1 of the %2 have leaked. %3 Mend the leak: more of them would only put this off.</source>
        <translation>%2中已有 %1 个泄漏。%3请修复泄漏：增加数量只会推迟问题。</translation>
    </message>
    <message>
        <source>%1 This load needs more workers as well: add those, and %2.</source>
        <translation>%1这样的负载还需要更多工作线程：请增加工作线程，并%2。</translation>
    </message>
    <message>
        <source>%1 More workers would not help: %2.</source>
        <translation>%1增加工作线程没有用：%2。</translation>
    </message>
    <message>
        <source>The workers of %1 spent %2 % of their time waiting for calls: %3. What binds is %4 (%8), so more workers here would only wait too: %9.</source>
        <translation>%1 的工作线程有 %2 % 的时间在等待调用：%3。瓶颈是 %4（%8），在这里增加工作线程也只会一起等：%9。</translation>
    </message>
    <message>
        <source>Tasks kept what they had of the %3 for far longer than usual, so %2 others never got one. The usual load fits, and more of them would be held just as long. Give the work a timeout.</source>
        <translation>任务占用这%3的时间远超平时，导致另外 %2 个任务始终没有得到。平时的负载是够用的，增加数量也会被占用同样久。请给工作设置超时。</translation>
    </message>
    <message>
        <source>The work stalled for %1, so none of the %3 came back, and %2 tasks never got one. No size mends that: with more of them, or more workers, tasks would only wait too.</source>
        <translation>工作停顿了 %1，这%3都没有归还，%2 个任务始终没有得到。调整大小解决不了：增加数量或工作线程，任务也只会一起等。</translation>
    </message>
    <message>
        <source>a connection</source>
        <translation>一个连接</translation>
    </message>
    <message>
        <source>one of the %1 connections</source>
        <translation>连接（共 %1 个）</translation>
    </message>
    <message>
        <source>add connections, or hold them for less time</source>
        <translation>增加连接，或缩短占用连接的时间</translation>
    </message>
    <message>
        <source>Semaphore</source>
        <translation>信号量</translation>
    </message>
    <message>
        <source>%1 permits</source>
        <translation>%1 个许可</translation>
    </message>
    <message>
        <source>a permit</source>
        <translation>一个许可</translation>
    </message>
    <message>
        <source>one of the %1 permits</source>
        <translation>许可（共 %1 个）</translation>
    </message>
    <message>
        <source>Short of permits</source>
        <translation>许可不足</translation>
    </message>
    <message>
        <source>add permits, if what the semaphore guards has room</source>
        <translation>在信号量所保护的对象还有余量时增加许可</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>许可数</translation>
    </message>
    <message>
        <source>Try %1 permits</source>
        <translation>试试 %1 个许可</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>one at a time</source>
        <translation>一次一个</translation>
    </message>
    <message>
        <source>the lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Workers queue for a lock</source>
        <translation>工作线程在排队等锁</translation>
    </message>
    <message>
        <source>hold the lock for less time</source>
        <translation>缩短持有锁的时间</translation>
    </message>
    <message>
        <source>Remote service</source>
        <translation>远程服务</translation>
    </message>
    <message>
        <source>%1 at once</source>
        <translation>并发 %1</translation>
    </message>
    <message>
        <source>its turn at a service</source>
        <translation>远程服务的空位</translation>
    </message>
    <message>
        <source>a turn at a service that serves %1 at once</source>
        <translation>远程服务的空位（该服务并发为 %1）</translation>
    </message>
    <message>
        <source>A remote service is full</source>
        <translation>远程服务已满</translation>
    </message>
    <message>
        <source>Serves at once</source>
        <translation>并发处理数</translation>
    </message>
    <message>
        <source>Several resources bind together. Without their limits the goals are met.</source>
        <translation>多个资源共同构成瓶颈。去掉它们的限制就能达到目标。</translation>
    </message>
    <message>
        <source>Tasks share only the resources and cores that are set here. Nothing else slows down under more workers.</source>
        <translation>任务之间只共享这里设置的资源和 CPU 核。工作线程增多时，其他东西都不会变慢。</translation>
    </message>
    <message>
        <source>the recording at %1</source>
        <translation>录制（%1 处）</translation>
    </message>
    <message>
        <source>the recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>the load test</source>
        <translation>压测</translation>
    </message>
    <message>
        <source>The replay agrees with %5: its loss is off by %1 points, its p95 by %2 %, and its throughput by %3 %.</source>
        <translation>回放与%5一致：丢失率相差 %1 个百分点，p95 相差 %2 %，吞吐量相差 %3 %。</translation>
    </message>
    <message>
        <source>The replay does not agree with %5: its loss is off by %1 points, its p95 by %2 %, its throughput by %3 %, and its unfinished tasks by %4 points. The limits are 3 points, 20 %, 10 % and 10 points.</source>
        <translation>回放与%5不一致：丢失率相差 %1 个百分点，p95 相差 %2 %，吞吐量相差 %3 %，未完成任务相差 %4 个百分点。允许的范围分别是 3 个百分点、20 %、10 % 和 10 个百分点。</translation>
    </message>
    <message>
        <source>%1 has no exception, dump or metrics. It was not read as source code or settings, which may be at most %2 MB.</source>
        <translation>%1 中没有异常、线程转储或指标。它没有被当作源代码或配置读取，因为这类文件最大只能是 %2 MB。</translation>
    </message>
    <message>
        <source>%1 is left out, since a load test may be at most 2 GB, and any other text %2 MB. Import the part from around the incident.</source>
        <translation>%1 已略去：压测结果最大 2 GB，其他文本最大 %2 MB。请只导入故障前后的部分。</translation>
    </message>
    <message>
        <source>What binds is %1 (%2), and without that limit the goals are met. More workers would only wait for it, so %3.</source>
        <translation>瓶颈是 %1（%2），去掉这个限制就能达到目标。更多工作线程只会排队等它，所以请%3。</translation>
    </message>
    <message>
        <source>send that service less, or raise its own limit, which is outside this JVM</source>
        <translation>少向该服务发请求，或提高它自身的上限（该上限在本 JVM 之外）</translation>
    </message>
    <message>
        <source>where %1 is made</source>
        <translation>创建 %1 的位置</translation>
    </message>
    <message>
        <source>application.properties, for %1</source>
        <translation>application.properties（%1）</translation>
    </message>
    <message>
        <source>application.properties, if %1 runs in Spring Boot</source>
        <translation>application.properties（若 %1 运行在 Spring Boot 中）</translation>
    </message>
    <message>
        <source>The keys under threads need Spring Boot 2.3 or later.</source>
        <translation>threads 下的配置项需要 Spring Boot 2.3 或更高版本。</translation>
    </message>
    <message>
        <source>Under HTTP/1.1, no more threads can be busy than Tomcat's maxConnections allows.</source>
        <translation>在 HTTP/1.1 下，忙碌的线程数不会超过 Tomcat 的 maxConnections。</translation>
    </message>
    <message>
        <source>setPrestartAllCoreThreads needs Spring 5.3.14 or later.</source>
        <translation>setPrestartAllCoreThreads 需要 Spring 5.3.14 或更高版本。</translation>
    </message>
    <message>
        <source>max-queue-capacity needs Spring Boot 3.3 or later. Older versions ignore it.</source>
        <translation>max-queue-capacity 需要 Spring Boot 3.3 或更高版本，旧版本会忽略它。</translation>
    </message>
    <message>
        <source>On a Connector, maxQueueSize needs Tomcat 10.1.25 or a release as recent. An Executor has it in every version.</source>
        <translation>Connector 上的 maxQueueSize 需要 Tomcat 10.1.25 或同期及之后的版本。各版本的 Executor 都支持它。</translation>
    </message>
    <message>
        <source>Older versions of Tomcat have no threadsMaxIdleTime. An Executor has maxIdleTime in every version.</source>
        <translation>旧版 Tomcat 没有 threadsMaxIdleTime。各版本的 Executor 都有 maxIdleTime。</translation>
    </message>
    <message>
        <source>server.xml, on the Executor of %1</source>
        <translation>server.xml 中 %1 的 Executor</translation>
    </message>
    <message>
        <source>the QueuedThreadPool, if your own code makes %1</source>
        <translation>QueuedThreadPool（若 %1 由你自己的代码创建）</translation>
    </message>
    <message>
        <source>Core equals max only where Dubbo's threadpool is fixed, which is its default.</source>
        <translation>只有 Dubbo 的 threadpool 为 fixed（默认值）时，core 才等于 max。</translation>
    </message>
    <message>
        <source>Dubbo ignores corethreads unless threadpool is cached, limited or eager.</source>
        <translation>除非 threadpool 为 cached、limited 或 eager，否则 Dubbo 会忽略 corethreads。</translation>
    </message>
    <message>
        <source>Dubbo ignores alive unless threadpool is cached or eager.</source>
        <translation>除非 threadpool 为 cached 或 eager，否则 Dubbo 会忽略 alive。</translation>
    </message>
    <message>
        <source>The scenario gives no origin for this pool, so it is taken for a plain ThreadPoolExecutor.</source>
        <translation>场景未给出此线程池的 origin，因此按普通的 ThreadPoolExecutor 处理。</translation>
    </message>
    <message>
        <source>server.xml, on the Connector, if %1 is a standalone Tomcat</source>
        <translation>server.xml 中的 Connector（若 %1 是独立部署的 Tomcat）</translation>
    </message>
    <message>
        <source>A Connector that names an Executor ignores these. Set them on that Executor.</source>
        <translation>指定了 Executor 的 Connector 会忽略这些属性，请在该 Executor 上设置。</translation>
    </message>
    <message>
        <source>server.xml, on the Connector of %1</source>
        <translation>server.xml 中 %1 的 Connector</translation>
    </message>
    <message>
        <source>HikariCP takes no wait below 250 ms, and 0 means no limit.</source>
        <translation>HikariCP 不接受低于 250 ms 的等待时间，0 表示不限。</translation>
    </message>
    <message>
        <source>the settings of the data source %1</source>
        <translation>数据源 %1 的配置</translation>
    </message>
    <message>
        <source>The scenario gives no origin for these connections, so they are taken for HikariCP's.</source>
        <translation>场景未给出这些连接的 origin，因此按 HikariCP 处理。</translation>
    </message>
    <message>
        <source>Where Spring Boot does not make the data source, HikariCP's names are maximumPoolSize and connectionTimeout.</source>
        <translation>若数据源不是由 Spring Boot 创建的，HikariCP 的配置名为 maximumPoolSize 和 connectionTimeout。</translation>
    </message>
    <message>
        <source>%1 has no key for %2 = %3.</source>
        <translation>%1 没有对应 %2 = %3 的配置项。</translation>
    </message>
    <message>
        <source>%1 cannot be set to %2 = %3.</source>
        <translation>%1 无法设为 %2 = %3。</translation>
    </message>
    <message>
        <source>These are the scenario's keys, since Poolscope knows no product for this.</source>
        <translation>这些是场景文件的键，因为 Poolscope 不知道它对应哪个产品。</translation>
    </message>
    <message>
        <source>%1 is new. A full export has its settings.</source>
        <translation>%1 是新增的，完整导出中有它的配置。</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>%1 workers</source>
        <translation>%1 个工作线程</translation>
    </message>
    <message>
        <source>under 1 % more load</source>
        <translation>不足 1 % 的额外负载</translation>
    </message>
    <message>
        <source>at least %1 % more load</source>
        <translation>至少 %1 % 的额外负载</translation>
    </message>
    <message>
        <source>%1 % more load</source>
        <translation>%1 % 的额外负载</translation>
    </message>
    <message>
        <source>Only pools with no limits at all meet the goals. No sizes that are safe to advise do.</source>
        <translation>只有完全不设上限的线程池才能达到目标。可以放心建议的大小都达不到。</translation>
    </message>
    <message>
        <source>What must stay as it is binds: %1. If every size may change, the goals can be met.</source>
        <translation>瓶颈在于必须保持不变的设置：%1。如果所有大小都可以改，目标就能达到。</translation>
    </message>
    <message>
        <source>It holds if the database, or whatever the connections lead to, has room for %1 at once.</source>
        <translation>前提是数据库（或这些连接通向的其他服务）能同时承受 %1 个连接。</translation>
    </message>
    <message>
        <source>It holds if what is behind that limit has room for %1 at once.</source>
        <translation>前提是该限制背后的资源能同时承受 %1 个。</translation>
    </message>
    <message>
        <source>It holds if the tasks take no longer when %1 of them run at once.</source>
        <translation>前提是 %1 个任务同时运行时，每个任务不会变慢。</translation>
    </message>
    <message>
        <source>--keep %1 names no setting of a pool or a resource. Write it as --set takes it, such as %2</source>
        <translation>--keep %1 不是线程池或资源的设置。请按 --set 的写法书写，例如 %2</translation>
    </message>
    <message>
        <source>the pool</source>
        <translation>线程池</translation>
    </message>
    <message>
        <source>the service</source>
        <translation>该服务</translation>
    </message>
    <message>
        <source>a queue of %1</source>
        <translation>容量为 %1 的队列</translation>
    </message>
    <message>
        <source>%1 core workers</source>
        <translation>%1 个核心线程</translation>
    </message>
    <message>
        <source>a max of %1 workers</source>
        <translation>最多 %1 个线程</translation>
    </message>
    <message>
        <source>No change is needed</source>
        <translation>无需改动</translation>
    </message>
    <message>
        <source>%2 %3, in place of %1</source>
        <translation>%2配置 %3（原为 %1）</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>给%1</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1；给%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%2 for %1</source>
        <translation>给%1配置 %2</translation>
    </message>
    <message>
        <source>Each answer that met the goals missed them on other seeds, or in longer runs. The runs differ too much to name a size. Make them longer, or make more of them.</source>
        <translation>达到目标的每个答案，换用其他随机种子或运行更久之后都未能达标。各次运行差别太大，无法给出大小。请延长运行时间，或增加运行次数。</translation>
    </message>
    <message>
        <source>the smallest pool needs a goal, such as lost&lt;=0.1%</source>
        <translation>寻找最小的线程池需要一个目标，例如 lost&lt;=0.1%</translation>
    </message>
    <message>
        <source>Settings tried: %1, each with up to %2 runs.</source>
        <translation>共尝试 %1 组设置，每组最多运行 %2 次。</translation>
    </message>
    <message>
        <source>The answer also held on other seeds, in runs ten times as long.</source>
        <translation>换用其他随机种子并运行十倍时长后，答案依然成立。</translation>
    </message>
    <message>
        <source>The answer also held on other seeds. The load ends, so no run could be longer.</source>
        <translation>换用其他随机种子后，答案依然成立。负载本身会结束，因此无法运行更久。</translation>
    </message>
    <message>
        <source>Even with no limits, %1 is lost. No size mends that part, so the goal for loss allows for it. The findings of a run say what causes it.</source>
        <translation>即使完全不设上限，也会丢失 %1。这部分丢失无法靠调整大小解决，因此丢失率目标已为它留出余地。运行结果中的发现会说明原因。</translation>
    </message>
    <message>
        <source>Each simulated figure is the mean of %1 runs.</source>
        <translation>每个模拟数值都是 %1 次运行的平均值。</translation>
    </message>
    <message>
        <source>None of the values that were tried is large enough. With no limit on workers the goals are met, using up to %1 workers. Try more workers, or a longer queue.</source>
        <translation>尝试过的取值都不够大。线程不受限时可以达标，最多用到 %1 个线程。请尝试更多线程或更长的队列。</translation>
    </message>
    <message>
        <source>The CPU cores are the bottleneck: with more workers, each would only get less CPU time. With enough CPU cores the goals are met.</source>
        <translation>瓶颈是 CPU 核数：线程越多，各自分到的 CPU 时间越少。CPU 核数足够时可以达标。</translation>
    </message>
    <message>
        <source>Replies with the status %1 count as served, but they may be refusals. If they are, set refused_as on the trace to that status.</source>
        <translation>状态为 %1 的响应被算作已处理，但它们可能是拒绝。如果是，请把流量记录的 refused_as 设为该状态。</translation>
    </message>
    <message>
        <source>The trace's requests take longer when more workers are busy: %1 while at most %2 other requests are running, and %3 while %4 or more are. So the workers seem to wait for something that this scenario lacks, such as connections or a lock, and more workers will not help. A thread dump taken under load, or the connection pool's size, would settle it.</source>
        <translation>忙碌的线程越多，流量记录中的请求耗时越长：同时至多有 %2 个其他请求在执行时为 %1，有 %4 个或更多时为 %3。可见线程似乎在等这个场景里没有的东西，比如连接或锁，增加线程没有用。负载下的线程转储或连接池的大小可以确定。</translation>
    </message>
    <message>
        <source>Tasks in %1 take longer when more of its workers are busy: %2 while at most %3 other tasks are running, and %4 while %5 or more are. So the workers seem to wait for something that is not recorded, such as a lock or another kind of pool, and more workers may not help. A thread dump taken under load would settle it.</source>
        <translation>%1 中繁忙的工作线程越多，任务耗时越长：同时至多有 %3 个其他任务在执行时为 %2，有 %5 个或更多时为 %4。工作线程似乎在等待某个未被录制的东西，例如锁或另一种池，增加工作线程未必有用。在有负载时抓一份线程转储即可确认。</translation>
    </message>
    <message>
        <source>Real requests timed out after about %1, but the scenario's callers have no timeout. Set wait on the source to give them one.</source>
        <translation>真实请求大约在 %1 后超时，但场景中的调用者没有超时时间。请在来源上设置 wait。</translation>
    </message>
    <message>
        <source>%1 is an old key, and is ignored here, because the newer key under server.tomcat.threads is also set.</source>
        <translation>%1 是旧的键。由于同时设置了 server.tomcat.threads 下的新键，这里忽略旧键。</translation>
    </message>
    <message>
        <source>A pool silently discards tasks. If no request waits for such a task, the percentage of lost requests does not include it.</source>
        <translation>有线程池在悄悄丢弃任务。如果没有请求等待被丢弃的任务，它就不计入请求的丢失率。</translation>
    </message>
    <message>
        <source>%1 tasks each hold %3 and wait for another one, so none of the %4 can be returned. Let each task hold only one at a time, or provide more of them than there are workers.</source>
        <translation>%1 个任务各持有%3，又在等另一个，因此这%4都无法归还。请让每个任务同时只持有一个，或让其数量多于工作线程数。</translation>
    </message>
    <message>
        <source>Replaying this scenario does not reproduce what the load test measured, so do not trust this answer until it does.</source>
        <translation>重放这个场景重现不了压测的结果，在能够重现之前请不要相信这个答案。</translation>
    </message>
    <message>
        <source>Stuck workers that the pool has replaced, but that are still running: %1. Each keeps its thread, and whatever it holds, until its task ends. Give the work a timeout of its own.</source>
        <translation>已被线程池替换但仍在运行的卡住线程：%1 个。它们会一直占着线程和所持资源，直到任务结束。请给任务本身设置超时。</translation>
    </message>
    <message>
        <source>A replay on the recorded settings does not reproduce what was recorded, so treat this answer as a rough guide.</source>
        <translation>按录制时的配置重放未能重现录制的结果，所以这个答案只能作粗略参考。</translation>
    </message>
    <message>
        <source>Another limit would be reached before the load has grown by a quarter. It was left alone, since it meets the goals today. Add a goal for headroom to raise it too.</source>
        <translation>负载增长不到四分之一时就会碰到另一个限制。它目前满足目标，所以没有改动。如果也要调大它，请添加余量目标。</translation>
    </message>
    <message>
        <source>%1 of %2 workers were on their tasks before the recording began, and were still on them %3 later.</source>
        <translation>%2 个工作线程中有 %1 个在录制开始前就在执行任务，%3 之后仍未结束。</translation>
    </message>
    <message>
        <source>In the recording, %1 of %2 workers stayed on their tasks for up to %3, and no task ever ended.</source>
        <translation>录制期间，%2 个工作线程中有 %1 个停在任务上长达 %3，而且没有任何任务结束。</translation>
    </message>
    <message>
        <source>In the recording, %1 of %2 workers stayed on their tasks for up to %3 and never finished them, where a task usually takes %4.</source>
        <translation>录制期间，%2 个工作线程中有 %1 个停在任务上长达 %3 且始终没有完成，而任务通常只需 %4。</translation>
    </message>
    <message>
        <source>Most were last seen on %1.</source>
        <translation>最后一次采样时，它们大多停在%1。</translation>
    </message>
    <message>
        <source>A thread dump shows where they are.</source>
        <translation>线程转储可以显示它们停在哪里。</translation>
    </message>
    <message>
        <source>%1 They hang, unless those tasks are meant to take that long, and more workers may hang too. %2 %3</source>
        <translation>%1除非这些任务本来就要这么久，否则它们已经挂起，增加的线程也可能挂起。%2%3</translation>
    </message>
    <message>
        <source>%1 clients each wait for their answer, and the pool can serve %2 at once. So the others are always in its queue. Give it a worker for each client.</source>
        <translation>%1 个客户端各自等待应答，而线程池同时只能处理 %2 个，所以其余的总在排队。请为每个客户端配一个工作线程。</translation>
    </message>
    <message>
        <source>Part of the service was not seen</source>
        <translation>服务有一部分未被观测到</translation>
    </message>
    <message>
        <source>Raise maxIdle too, or the pool closes what comes back beyond that.</source>
        <translation>同时调高 maxIdle，否则超出的连接归还时会被关闭。</translation>
    </message>
    <message>
        <source>setMaxTotal must leave room for that many, beside the other routes.</source>
        <translation>除其他路由之外，setMaxTotal 也必须容得下这么多连接。</translation>
    </message>
    <message>
        <source>For the common pool, set the system property java.util.concurrent.ForkJoinPool.common.parallelism.</source>
        <translation>对于公共池，请设置系统属性 java.util.concurrent.ForkJoinPool.common.parallelism。</translation>
    </message>
    <message>
        <source>%1 of %2 requests went on asynchronously after their workers had let go. The figures leave that time out, so they show no headroom and support no size.</source>
        <translation>%2 个请求中有 %1 个在工作线程释放后仍以异步方式继续。数据不包含这段时间，因此既不能说明余量，也不能据此给出大小。</translation>
    </message>
    <message>
        <source>%2 To their real ends, those took %1 at the p99.</source>
        <translation>%2算到真正结束，这些请求的 p99 为 %1。</translation>
    </message>
    <message>
        <source>Most of this JVM's work is done in no task of a recorded pool, but on threads such as %1, which run loops of their own. The figures leave that work out, so they show no headroom and support no size.</source>
        <translation>这个 JVM 的大部分工作不在任何已录制线程池的任务里，而是在 %1 这类自己循环的线程上。数据不包含这部分工作，因此既不能说明余量，也不能据此给出大小。</translation>
    </message>
    <message>
        <source>The requests run on threads that were not recorded, and only their loans of connections were seen. The figures leave out any wait for those threads, so they show no headroom and support no size.</source>
        <translation>请求运行在未被录制的线程上，只看到了它们借用连接。数据不包含等待这些线程的时间，因此既不能说明余量，也不能据此给出大小。</translation>
    </message>
    <message>
        <source>The agent does not fit this version of %1, and so left it out. The figures may lack what happens there, so they show no headroom and support no size.</source>
        <translation>代理不适配这个版本的 %1，所以没有录制它。数据可能缺少那里发生的事，因此既不能说明余量，也不能据此给出大小。</translation>
    </message>
    <message>
        <source>%2 threads of %1 accept and select, and so serve no request. Its sizes include them, and they show as always busy.</source>
        <translation>%1 有 %2 个线程负责接受连接和轮询，不处理请求。它的大小包含这些线程，它们始终显示为忙碌。</translation>
    </message>
    <message>
        <source>The load is a closed loop: each of %1 clients waits for its answer, and sends again after %2. A replay has as many clients, so a faster service is sent more.</source>
        <translation>负载是闭环的：%1 个客户端各自等待应答，%2 之后再次发送。回放使用同样多的客户端，所以服务越快，收到的请求越多。</translation>
    </message>
    <message>
        <source>These pools are left out, since they only ran a few timers: %1.</source>
        <translation>这些线程池只运行了少量定时任务，已略去：%1。</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time waiting for %2. More workers would only wait too: hold the lock for less time.</source>
        <translation>工作线程有 %1% 的时间在等待%2。增加线程只会让更多线程等待：请缩短持锁时间。</translation>
    </message>
    <message>
        <source>%2 Its holder was mostly in %1.</source>
        <translation>%2持有者大多位于 %1。</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time waiting for %5, and it slowed as more was sent to it: from %2 to %3. It seems to serve about %4 at once. No size in this JVM would help: send it less, or raise its own limit.</source>
        <translation>工作线程有 %1% 的时间在等待%5，而且发得越多它越慢：从 %2 变为 %3。它似乎只能同时处理约 %4 个请求。调整这个 JVM 里的任何大小都没有用：请少发一些，或提高它自己的上限。</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time waiting for %4. About %2 waited at once, yet it answered one at a time, every %3. So they take turns there, as at a locked row. No size in this JVM would help: send it less, or shorten each turn.</source>
        <translation>工作线程有 %1% 的时间在等待%4。约有 %2 个在同时等待，它却每隔 %3 才应答一个。可见请求在那里是轮流处理的，就像在等同一行的锁。调整这个 JVM 里的任何大小都没有用：请少发一些，或缩短每一轮的时间。</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time queueing for %2. Poolscope does not know the size of that limit, so it gives none. More workers would only wait too. Look at what that method waits for.</source>
        <translation>工作线程有 %1% 的时间在排队等待%2。Poolscope 不知道这个限制有多大，所以不给出大小。增加线程只会让更多线程等待。请查看该方法在等什么。</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time waiting for %2. That work is done where the recording cannot see it, and may be queueing there. So it cannot tell whether more workers would help.</source>
        <translation>工作线程有 %1% 的时间在等待%2。那部分工作在录制看不到的地方进行，也可能在那里排队，所以无法判断增加线程是否有用。</translation>
    </message>
    <message>
        <source>what was not seen</source>
        <translation>未观测到的部分</translation>
    </message>
    <message>
        <source>the processor</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>the lock %1</source>
        <translation>锁 %1</translation>
    </message>
    <message>
        <source>a permit of %1</source>
        <translation>%1 的许可</translation>
    </message>
    <message>
        <source>a connection of %1</source>
        <translation>%1 的连接</translation>
    </message>
    <message>
        <source>a remote service (%1)</source>
        <translation>远程服务（%1）</translation>
    </message>
    <message>
        <source>a task of %1</source>
        <translation>%1 的任务</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>something unknown (%1)</source>
        <translation>未知对象（%1）</translation>
    </message>
    <message>
        <source>another thread (%1)</source>
        <translation>另一个线程（%1）</translation>
    </message>
    <message>
        <source>%2, in %1</source>
        <translation>%2（位于 %1）</translation>
    </message>
    <message>
        <source>With %1 requests at once in place of %2, %6 took %3 in place of %4. So it serves at most about %5 at once, and no size in this JVM would help.</source>
        <translation>同时处理的请求从 %2 个增至 %1 个时，%6的耗时从 %4 变为 %3。所以它最多只能同时处理约 %5 个，调整这个 JVM 里的任何大小都没有用。</translation>
    </message>
    <message>
        <source>With fewer workers than clients, a real server keeps serving some connections while others wait. A replay serves them in turn.</source>
        <translation>工作线程少于客户端时，真实服务器会一直服务某些连接，而让其他连接等待。回放则是轮流服务。</translation>
    </message>
    <message>
        <source>It holds only if %2 has room for more: that was seen to serve %1 requests at once.</source>
        <translation>只有%2还有余量时才成立：观测到它同时处理 %1 个请求。</translation>
    </message>
    <message>
        <source>%2 A larger size helps only if %3 has room for more: that was seen to serve %1 requests at once.</source>
        <translation>%2只有%3还有余量时，调大才有用：观测到它同时处理 %1 个请求。</translation>
    </message>
    <message>
        <source>The workers' time went mostly on %1. If they sleep there to poll, or to keep to a rate, more workers will not help.</source>
        <translation>工作线程的时间主要花在%1。如果在那里休眠是为了轮询或限速，增加线程就没有用。</translation>
    </message>
    <message>
        <source>This recording does not show what the workers waited for. If that was a lock or a limit that it lacks, this answer is wrong. Record the service again with this version.</source>
        <translation>这份录制没有记录工作线程在等什么。如果是锁或录制中没有的限制，这个结论就是错的。请用当前版本重新录制该服务。</translation>
    </message>
    <message>
        <source>No attempt to reach the database ends, so every task waits in vain. No size mends that. Check its address, its own limit on connections, and the driver's connect and socket timeouts.</source>
        <translation>连接数据库的尝试都没有结束，所有任务都在空等。调整大小无济于事。请检查数据库地址、它自己的连接数上限，以及驱动的连接超时和套接字超时。</translation>
    </message>
    <message>
        <source>Tasks ended without giving back %1 of the %2 connections. Close the connection on every path. A larger pool only delays the failure.</source>
        <translation>任务结束时没有归还 %2 个连接中的 %1 个。请在每条执行路径上都关闭连接。加大连接池只会推迟故障。</translation>
    </message>
    <message>
        <source>This load is only an illustration, so it proves nothing about your service.</source>
        <translation>这个负载只用于演示，不能证明你的服务有此问题。</translation>
    </message>
    <message>
        <source>In the thread dump, %1 of %2 workers waited for a lock, and this scenario has none. More workers would only wait too: hold the lock for less time.</source>
        <translation>线程转储中，%2 个工作线程里有 %1 个在等锁，而这个场景里没有锁。增加工作线程只会多出等待者：请缩短持锁时间。</translation>
    </message>
    <message>
        <source>More work arrives than the workers can do, and a longer queue would only add waiting. Give the real rate and work to learn how many it takes.</source>
        <translation>到达的任务超过了工作线程的处理能力，加长队列只会增加等待。给出真实的速率和耗时，才能知道需要多少线程。</translation>
    </message>
    <message>
        <source>No connection can be opened</source>
        <translation>无法建立连接</translation>
    </message>
    <message>
        <source>Connections leak</source>
        <translation>连接泄漏</translation>
    </message>
    <message>
        <source>In version 1 of the SDK, that is ClientConfiguration.setMaxConnections.</source>
        <translation>在 SDK 1.x 中，对应的是 ClientConfiguration.setMaxConnections。</translation>
    </message>
    <message>
        <source>running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>sleeping</source>
        <translation>正在休眠</translation>
    </message>
    <message>
        <source>waiting for a lock</source>
        <translation>在等锁</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>在等待</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>在等待%1</translation>
    </message>
    <message>
        <source>HikariCP refuses a connectionTimeout of %1, since that is under 250 ms</source>
        <translation>connectionTimeout 为 %1，小于 250 毫秒，HikariCP 不接受</translation>
    </message>
    <message>
        <source>for each route, which %1 does not raise</source>
        <translation>每个路由的上限，%1 不会提高它</translation>
    </message>
    <message>
        <source>the default is 20, and 50 in the newest versions</source>
        <translation>默认是 20，最新版本是 50</translation>
    </message>
    <message>
        <source>on %1 processors its core is %2, which is above its max of %3, and Resilience4j refuses that</source>
        <translation>在 %1 个处理器上核心线程数为 %2，大于最大线程数 %3，Resilience4j 不接受</translation>
    </message>
    <message>
        <source>%1 still holds, and under HTTP/1.1 it is the most requests at once.</source>
        <translation>%1 仍然有效；在 HTTP/1.1 下，它就是并发请求数的上限。</translation>
    </message>
    <message>
        <source>Spring Boot limits Jetty's virtual threads to %1 from 4.0.3, and not before</source>
        <translation>Spring Boot 从 4.0.3 起把 Jetty 的虚拟线程数限制为 %1，此前不限制</translation>
    </message>
    <message>
        <source>Spring Boot cuts the keep-alive of %1 down to whole seconds. A bare number means milliseconds.</source>
        <translation>Spring Boot 会把 %1 的存活时间向下取整到秒。不带单位的数字表示毫秒。</translation>
    </message>
    <message>
        <source>Virtual threads are enabled. From Spring Boot 3.2 on Java 21, each request and each @Async task then gets a thread of its own: the pool sizes of Tomcat and of the task executor are ignored.</source>
        <translation>已启用虚拟线程。从 Java 21 上的 Spring Boot 3.2 起，每个请求和每个 @Async 任务都有自己的线程：Tomcat 和任务执行器的线程池大小会被忽略。</translation>
    </message>
    <message>
        <source>max-queue-capacity = %1, if Spring Boot is 3.3 or later</source>
        <translation>max-queue-capacity = %1，前提是 Spring Boot 3.3 或更高版本</translation>
    </message>
    <message>
        <source>Before Spring Boot 3.3, max-queue-capacity does not exist, and the queue is unbounded.</source>
        <translation>Spring Boot 3.3 之前没有 max-queue-capacity，队列是无界的。</translation>
    </message>
    <message>
        <source>this suspect needs it so</source>
        <translation>演示这个原因需要这样设置</translation>
    </message>
    <message>
        <source>The keys under spring.task.execution.pool in %1 do nothing: with an Executor bean in the code, Spring Boot makes no executor of its own.</source>
        <translation>%1 中 spring.task.execution.pool 下的配置不起作用：代码里有 Executor bean 时，Spring Boot 不会再创建自己的执行器。</translation>
    </message>
    <message>
        <source>no file gives it</source>
        <translation>文件中没有给出</translation>
    </message>
    <message>
        <source>a log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>this evidence has no suspect that a scenario can act out</source>
        <translation>这些证据中没有能用场景演示的可疑原因</translation>
    </message>
    <message>
        <source>%1 is not among the suspects that a scenario can act out here: %2</source>
        <translation>%1 不在可以演示的可疑原因之列：%2</translation>
    </message>
    <message>
        <source>In the thread dump, %1 workers waited for a connection to Redis, and not to a database.</source>
        <translation>线程转储中，有 %1 个工作线程在等待 Redis 连接，而不是数据库连接。</translation>
    </message>
    <message>
        <source>The metrics lack Tomcat's threads, so these are Spring Boot's defaults. To get them, set server.tomcat.mbeanregistry.enabled=true.</source>
        <translation>指标里没有 Tomcat 的线程数据，因此采用 Spring Boot 的默认值。要获得这些指标，请设置 server.tomcat.mbeanregistry.enabled=true。</translation>
    </message>
    <message>
        <source>The keys under spring.datasource.hikari do nothing, since the data source has %1.</source>
        <translation>数据源设置了 %1，因此 spring.datasource.hikari 下的配置不起作用。</translation>
    </message>
    <message>
        <source>The summary's mean of %1 is mostly queueing. With %2 served at once and %3 a second, the work takes %4.</source>
        <translation>汇总中 %1 的平均耗时主要是排队。同时处理 %2 个、每秒 %3 个，可知实际处理耗时为 %4。</translation>
    </message>
    <message>
        <source>The test offered more than was served: about %1 requests a second.</source>
        <translation>压测发出的请求多于处理掉的：每秒约 %1 个。</translation>
    </message>
    <message>
        <source>The summary shows only what the full pool let through, and not the rate that it must serve.</source>
        <translation>汇总只反映了已满的池放行了多少，并不是它需要承受的速率。</translation>
    </message>
    <message>
        <source>The pool had been shut down, so it refuses tasks however idle it is.</source>
        <translation>线程池已经关闭，所以无论多空闲都会拒绝任务。</translation>
    </message>
    <message>
        <source>Find the code that calls shutdown(). Stop the callers first, and the pool after them.</source>
        <translation>找到调用 shutdown() 的代码。先停止提交方，再关闭线程池。</translation>
    </message>
    <message>
        <source>A loop that submits more tasks than the workers and the queue can hold is refused, however quick they are.</source>
        <translation>如果循环一次提交的任务多于工作线程和队列的容量，任务再快也会被拒绝。</translation>
    </message>
    <message>
        <source>See whether the rejections come in bunches, and whether the caller in the stack trace submits in a loop.</source>
        <translation>看看拒绝是否成批出现，以及堆栈中的调用方是否在循环里提交任务。</translation>
    </message>
    <message>
        <source>Give the queue a slot for each task of a burst, or slow the caller with caller-runs.</source>
        <translation>让队列容得下一批任务，或者用 caller-runs 让调用方慢下来。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 workers were busy just after the refusal, so the tasks came all at once.</source>
        <translation>刚拒绝之后，%2 个工作线程里只有 %1 个在忙，说明任务是一下子涌来的。</translation>
    </message>
    <message>
        <source>Its size is not the cause. Check that the database can be reached and takes more connections, and give the driver a connect timeout and a socket timeout.</source>
        <translation>原因不在连接池大小。请检查数据库是否可达、是否还接受新连接，并为驱动设置连接超时和套接字超时。</translation>
    </message>
    <message>
        <source>The pool had room for more connections, and could not open them.</source>
        <translation>连接池还有余量，却建立不了新连接。</translation>
    </message>
    <message>
        <source>The pool had only %1 connections as it timed out, though its settings allow %2.</source>
        <translation>超时时连接池只有 %1 个连接，而配置允许 %2 个。</translation>
    </message>
    <message>
        <source>Check that those settings are in force. If they are, the pool logs why it cannot connect.</source>
        <translation>检查这些配置是否生效。如果已生效，连接池会在日志里说明连不上的原因。</translation>
    </message>
    <message>
        <source>The message does not say how many connections were open.</source>
        <translation>这条消息没有说明当时有多少个连接。</translation>
    </message>
    <message>
        <source>Look in the log for a failure to connect, such as a "Caused by" under this message.</source>
        <translation>在日志里找连接失败的记录，比如这条消息下面的 “Caused by”。</translation>
    </message>
    <message>
        <source>%1 threads wait for a connection, in %2.</source>
        <translation>有 %1 个线程在 %2 中等待连接。</translation>
    </message>
    <message>
        <source>No connection came free in time, and a heavy load does that too.</source>
        <translation>没有连接及时空出来，负载过高也会这样。</translation>
    </message>
    <message>
        <source>Record the service, or add a load test. A real shortage comes and goes with the load.</source>
        <translation>录制该服务，或加入压测结果。真正的连接不足会随负载出现和消失。</translation>
    </message>
    <message>
        <source>Raise the limit for each route, since a larger total does not raise that.</source>
        <translation>提高每个路由的连接上限；只提高总数没有用。</translation>
    </message>
    <message>
        <source>Add connections, if the database has room for them, or hold each for less time.</source>
        <translation>如果数据库还有余力就增加连接，否则缩短每次占用连接的时间。</translation>
    </message>
    <message>
        <source>The pool was not even full.</source>
        <translation>连接池根本没有满。</translation>
    </message>
    <message>
        <source>The connections ran out under a load that was measured.</source>
        <translation>在实测的负载下，连接被用完了。</translation>
    </message>
    <message>
        <source>%1 threads were waiting for a connection at once, as they are under a heavy load.</source>
        <translation>有 %1 个线程同时在等连接，这正是高负载时的样子。</translation>
    </message>
    <message>
        <source>In the dump, %1 threads are using their connections.</source>
        <translation>线程转储中，有 %1 个线程正在使用连接。</translation>
    </message>
    <message>
        <source>Add the pool's settings. If it has more connections than that, the rest have leaked.</source>
        <translation>加入连接池的配置。如果连接数比这更多，其余的就是泄漏了。</translation>
    </message>
    <message>
        <source>In the dump, %1 threads wait for a connection, while %2 are seen to use one.</source>
        <translation>线程转储中，有 %1 个线程在等连接，而看得出正在使用连接的有 %2 个。</translation>
    </message>
    <message>
        <source>Turn on the pool's leak detection, such as HikariCP's leakDetectionThreshold.</source>
        <translation>打开连接池的泄漏检测，比如 HikariCP 的 leakDetectionThreshold。</translation>
    </message>
    <message>
        <source>with a leak, no thread is using the connections</source>
        <translation>如果是泄漏，不会有线程在使用这些连接</translation>
    </message>
    <message>
        <source>Close each response, or read it to its end, on every path. A larger pool only delays the failure.</source>
        <translation>在每条执行路径上都关闭响应或把它读完。加大连接池只会推迟故障。</translation>
    </message>
    <message>
        <source>Close the connection on every path. A larger pool only delays the failure.</source>
        <translation>在每条执行路径上都关闭连接。加大连接池只会推迟故障。</translation>
    </message>
    <message>
        <source>Every connection is lent, yet nobody else is waiting, so the load is light.</source>
        <translation>连接全部借出，却没有别的线程在等，说明负载并不高。</translation>
    </message>
    <message>
        <source>No connection came free in time, and a leak ends in just that. A restart then helps for a while.</source>
        <translation>没有连接及时空出来，泄漏最终正是这样。重启后会暂时好转。</translation>
    </message>
    <message>
        <source>%1 threads wait for locks whose holders wait for each other, such as in %2.</source>
        <translation>有 %1 个线程在等锁，而这些锁的持有者在互相等待，例如在 %2 中。</translation>
    </message>
    <message>
        <source>The JVM reports threads that each hold a lock which another needs.</source>
        <translation>JVM 报告：有几个线程各自持有别人需要的锁。</translation>
    </message>
    <message>
        <source>Take those locks in the same order everywhere, or hold only one at a time.</source>
        <translation>在所有地方都按相同顺序加锁，或者一次只持有一把锁。</translation>
    </message>
    <message>
        <source>All %1 workers of %2 wait for a result, in %3. Another pool is at work, and may give it.</source>
        <translation>%2 的全部 %1 个工作线程都在 %3 中等待结果。另一个线程池正在工作，结果可能来自它。</translation>
    </message>
    <message>
        <source>All %1 workers of %2 wait for a result, in %3, and no other pool is at work.</source>
        <translation>%2 的全部 %1 个工作线程都在 %3 中等待结果，而没有别的线程池在工作。</translation>
    </message>
    <message>
        <source>See whether that method submits the tasks that it waits for to its own pool.</source>
        <translation>看看该方法等待的任务是否提交给了它自己所在的线程池。</translation>
    </message>
    <message>
        <source>Give the child tasks a pool of their own, or chain them without waiting. A larger pool locks too, under more load.</source>
        <translation>给子任务单独的线程池，或者改成不等待的链式调用。加大线程池，负载更高时照样会死锁。</translation>
    </message>
    <message>
        <source>Tasks that hold one connection and ask for a second can lock each other out.</source>
        <translation>任务持有一个连接又去申请第二个，就可能互相卡死。</translation>
    </message>
    <message>
        <source>threads would wait for a connection inside another transaction</source>
        <translation>会有线程在另一个事务内部等待连接</translation>
    </message>
    <message>
        <source>Use one connection in each task. Look for REQUIRES_NEW, and for an id generator that uses a table.</source>
        <translation>每个任务只用一个连接。检查 REQUIRES_NEW，以及基于数据表的 ID 生成器。</translation>
    </message>
    <message>
        <source>%1 threads wait for a connection inside a transaction that already has one, in %2.</source>
        <translation>有 %1 个线程在已持有连接的事务里等待另一个连接，位置是 %2。</translation>
    </message>
    <message>
        <source>Even the load test's first requests, which found every connection free, lasted until the pool's timeout.</source>
        <translation>压测最早的请求到达时连接全部空闲，却也一直等到连接池超时。</translation>
    </message>
    <message>
        <source>The threads that hold the connections are not waiting for more.</source>
        <translation>持有连接的线程并没有在等更多连接。</translation>
    </message>
    <message>
        <source>A few tasks can hold every connection, if they call another service inside a transaction.</source>
        <translation>如果任务在事务里调用别的服务，少数几个任务就能占满所有连接。</translation>
    </message>
    <message>
        <source>the threads inside a transaction would be in a call or a sleep</source>
        <translation>处于事务中的线程会停在远程调用或休眠上</translation>
    </message>
    <message>
        <source>End the transaction before the call, or make the call after it.</source>
        <translation>在调用之前结束事务，或者把调用移到事务之后。</translation>
    </message>
    <message>
        <source>%1 threads are inside a transaction, and so hold a connection, while they are %2.</source>
        <translation>有 %1 个线程处于事务中，因而占着连接，而它们%2。</translation>
    </message>
    <message>
        <source>The threads that hold the connections are in the database.</source>
        <translation>持有连接的线程都在执行数据库操作。</translation>
    </message>
    <message>
        <source>While others wait for a connection, %1 threads are in a call or a sleep, most of them in %2.</source>
        <translation>别的线程在等连接时，有 %1 个线程停在远程调用或休眠上，多数在 %2 中。</translation>
    </message>
    <message>
        <source>See whether that code has a connection open, as it does under spring.jpa.open-in-view.</source>
        <translation>看看那段代码是否占着连接，比如开启 spring.jpa.open-in-view 时就会如此。</translation>
    </message>
    <message>
        <source>Connections were out for so long that the pool took them for leaked, and then came back.</source>
        <translation>连接借出太久，连接池以为泄漏了，后来又归还了。</translation>
    </message>
    <message>
        <source>Workers that never finish, as in a socket read with no timeout, fill any pool.</source>
        <translation>永不结束的任务（比如没有超时的套接字读取）能占满任何线程池。</translation>
    </message>
    <message>
        <source>Take two thread dumps a minute apart: the same workers would be in the same place.</source>
        <translation>间隔一分钟做两次线程转储：同一批工作线程会停在同一位置。</translation>
    </message>
    <message>
        <source>Give that call a timeout, such as a read timeout on its socket. More workers would hang too.</source>
        <translation>给这个调用加上超时，比如套接字的读超时。增加的工作线程同样会卡住。</translation>
    </message>
    <message>
        <source>In dumps %3 apart, the same %1 workers of %2 are %4.</source>
        <translation>在相隔 %3 的转储中，%2 的同一批 %1 个工作线程都%4。</translation>
    </message>
    <message>
        <source>In two dumps, the same %1 workers of %2 are %4.</source>
        <translation>在两次转储中，%2 的同一批 %1 个工作线程都%4。</translation>
    </message>
    <message>
        <source>%1 workers of %2 are %4, but they moved on between the dumps.</source>
        <translation>%2 有 %1 个工作线程%4，但在两次转储之间它们有进展。</translation>
    </message>
    <message>
        <source>%1 workers of %2 are %4. One dump cannot show for how long.</source>
        <translation>%2 有 %1 个工作线程%4。仅凭一次转储看不出已经等了多久。</translation>
    </message>
    <message>
        <source>Take another thread dump a minute later: the same workers would still be there.</source>
        <translation>一分钟后再做一次线程转储：同一批工作线程会仍停在那里。</translation>
    </message>
    <message>
        <source>%1 of the %2 workers of %3 are %4.</source>
        <translation>%3 的 %2 个工作线程里有 %1 个%4。</translation>
    </message>
    <message>
        <source>%2 Its holder, %1, is %3.</source>
        <translation>%2锁的持有者 %1 %3。</translation>
    </message>
    <message>
        <source>Workers that queue for one lock fill any pool.</source>
        <translation>排队等同一把锁的工作线程能占满任何线程池。</translation>
    </message>
    <message>
        <source>most workers would be BLOCKED in one method</source>
        <translation>多数工作线程会在同一个方法里处于 BLOCKED 状态</translation>
    </message>
    <message>
        <source>Hold the lock for less time, and never across a call. More workers would only wait too.</source>
        <translation>缩短持锁时间，不要在持锁时发起远程调用。增加工作线程只会多出等待者。</translation>
    </message>
    <message>
        <source>Take a few more thread dumps under load: the line at that lock would be in each.</source>
        <translation>在负载下再做几次线程转储：每次都会看到线程在这把锁上排队。</translation>
    </message>
    <message>
        <source>Every worker was busy, which is also so when more work arrives than they can do.</source>
        <translation>所有工作线程都在忙；任务量超过处理能力时也是这样。</translation>
    </message>
    <message>
        <source>Record the service, or add a load test. Only a measured load can show this, and give a size.</source>
        <translation>录制该服务，或加入压测结果。只有实测的负载才能证实这一点并给出大小。</translation>
    </message>
    <message>
        <source>Add workers, or lower the load. A longer queue only adds waiting.</source>
        <translation>增加工作线程，或降低负载。加长队列只会增加等待。</translation>
    </message>
    <message>
        <source>The pool was full under a load that was measured.</source>
        <translation>在实测的负载下，线程池满了。</translation>
    </message>
    <message>
        <source>the workers would be at work, and not all waiting for one thing</source>
        <translation>工作线程会在各自干活，而不是都在等同一样东西</translation>
    </message>
    <message>
        <source>Most of the workers were idle, so more of them are no cure.</source>
        <translation>多数工作线程是空闲的，增加线程解决不了问题。</translation>
    </message>
    <message>
        <source>The JVM reports that a virtual thread blocked in %1, where it keeps its carrier thread.</source>
        <translation>JVM 报告：虚拟线程在 %1 中阻塞，并且占着载体线程不放。</translation>
    </message>
    <message>
        <source>Use a ReentrantLock there in place of synchronized, or move to Java 24 or later. No size of pool helps.</source>
        <translation>在那里用 ReentrantLock 代替 synchronized，或升级到 Java 24 及以上。调整池的大小没有用。</translation>
    </message>
    <message>
        <source>A slow query, or a locked row, keeps the connections lent for longer.</source>
        <translation>慢查询或被锁住的行会让连接被占用更久。</translation>
    </message>
    <message>
        <source>A service that has become slow keeps its callers waiting for longer.</source>
        <translation>下游服务变慢，会让调用方等得更久。</translation>
    </message>
    <message>
        <source>most of the busy threads would be waiting for its answer</source>
        <translation>多数忙碌的线程会在等它的响应</translation>
    </message>
    <message>
        <source>Speed up that call, or raise that service's own limit. Sending it more at once helps only if it has room.</source>
        <translation>加快这个调用，或提高那个服务自身的上限。只有它还有余力时，增加并发才有用。</translation>
    </message>
    <message>
        <source>In the dump, few of the threads or none are waiting for its answer.</source>
        <translation>线程转储中，几乎没有线程在等它的响应。</translation>
    </message>
    <message>
        <source>%1 threads are in the database, %2 of them in %3.</source>
        <translation>有 %1 个线程在执行数据库操作，其中 %2 个在 %3 中。</translation>
    </message>
    <message>
        <source>%1 threads wait for another service, %2 of them in %3.</source>
        <translation>有 %1 个线程在等另一个服务，其中 %2 个在 %3 中。</translation>
    </message>
    <message>
        <source>Ask the database what those statements wait for, as with pg_stat_activity or SHOW PROCESSLIST.</source>
        <translation>到数据库里查这些语句在等什么，比如用 pg_stat_activity 或 SHOW PROCESSLIST。</translation>
    </message>
    <message>
        <source>Compare that service's response time now with its time when it is quiet.</source>
        <translation>把那个服务现在的响应时间与它空闲时的比较一下。</translation>
    </message>
    <message>
        <source>%1 gave no connection in time, though it had room for more.</source>
        <translation>%1 没能及时给出连接，尽管它还有余量。</translation>
    </message>
    <message>
        <source>%1 gave no connection in time.</source>
        <translation>%1 没能及时给出连接。</translation>
    </message>
    <message>
        <source>%1 gave no connection in time: %2 were lent, and %3 other threads were waiting.</source>
        <translation>%1 没能及时给出连接：已借出 %2 个，另有 %3 个线程在等。</translation>
    </message>
    <message>
        <source>%1 gave no connection in time: %2 were lent.</source>
        <translation>%1 没能及时给出连接：已借出 %2 个。</translation>
    </message>
    <message>
        <source>%1 refused a task after it had been shut down.</source>
        <translation>%1 在关闭之后拒绝了任务。</translation>
    </message>
    <message>
        <source>%1 refused a task.</source>
        <translation>%1 拒绝了任务。</translation>
    </message>
    <message>
        <source>%1 refused a task, with %2 of %3 workers busy.</source>
        <translation>%1 拒绝了任务，当时 %3 个工作线程里有 %2 个在忙。</translation>
    </message>
    <message>
        <source>%1 refused a task, with %2 of %3 workers busy and %4 tasks queued.</source>
        <translation>%1 拒绝了任务，当时 %3 个工作线程里有 %2 个在忙，%4 个任务在排队。</translation>
    </message>
    <message>
        <source>%3, %1 of %2 workers: %4, inside a transaction.</source>
        <translation>%3 的 %2 个工作线程里有 %1 个：%4，且处于事务中。</translation>
    </message>
    <message>
        <source>%3, %1 of %2 workers: %4.</source>
        <translation>%3 的 %2 个工作线程里有 %1 个：%4。</translation>
    </message>
    <message>
        <source>%2 Of those, %1 had not moved since an earlier dump.</source>
        <translation>%2其中 %1 个自上一次转储以来没有动过。</translation>
    </message>
    <message>
        <source>The JVM found a deadlock.</source>
        <translation>JVM 发现了死锁。</translation>
    </message>
    <message>
        <source>No pool in the thread dump is busy. Take one while the service is failing.</source>
        <translation>线程转储中没有忙碌的线程池。请在服务出故障时再做一次。</translation>
    </message>
    <message>
        <source>%1 of %2 requests failed with the status %3, after as long as the connection pool lets them wait.</source>
        <translation>%2 个请求里有 %1 个以状态码 %3 失败，耗时正好达到连接池允许等待的时间。</translation>
    </message>
    <message>
        <source>The load test has %1 requests in %2.</source>
        <translation>压测在 %2 内有 %1 个请求。</translation>
    </message>
    <message>
        <source>The load test has %1 requests in %2, which took %3 on average.</source>
        <translation>压测在 %2 内有 %1 个请求，平均耗时 %3。</translation>
    </message>
    <message>
        <source>The load test has %1 requests in %2. %4 were lost, and the others took %3 on average.</source>
        <translation>压测在 %2 内有 %1 个请求。丢失 %4 个，其余的平均耗时 %3。</translation>
    </message>
    <message>
        <source>there must be more threads than connections</source>
        <translation>线程数必须多于连接数</translation>
    </message>
    <message>
        <source>Take a thread dump while it fails: %1.</source>
        <translation>在出故障时做一次线程转储：%1。</translation>
    </message>
    <message>
        <source>Virtual threads are pinned</source>
        <translation>虚拟线程被固定</translation>
    </message>
    <message>
        <source>What they call is the limit</source>
        <translation>瓶颈在下游服务</translation>
    </message>
    <message>
        <source>Too few connections for the load</source>
        <translation>连接数不够承受负载</translation>
    </message>
    <message>
        <source>A task was refused beside idle workers. With a queue of %1, it can come before they have woken.</source>
        <translation>有空闲线程时任务仍被拒绝。队列容量为 %1 时，任务可能赶在线程醒来之前到达。</translation>
    </message>
    <message>
        <source>See whether the caller submits as soon as an earlier task has given its result.</source>
        <translation>看看调用方是否在上一个任务一给出结果就立刻提交。</translation>
    </message>
    <message>
        <source>Give the queue a slot for each task of a burst, even though there are workers for them all.</source>
        <translation>即使线程数够用，也要让队列容得下一批任务。</translation>
    </message>
    <message>
        <source>The service served %2 requests at once, one for each connection, since the log shows that those ran out.</source>
        <translation>该服务同时处理 %2 个请求，每个连接一个，因为日志显示连接被用完了。</translation>
    </message>
    <message>
        <source>Replies with the status %1 took as long as the connection pool lets a task wait. So those are taken for its timeouts, and count as lost.</source>
        <translation>状态码为 %1 的响应，耗时达到了连接池允许等待的时间。因此视为连接池超时，计为丢失。</translation>
    </message>
    <message>
        <source>This load is made up, so any size would be too. Give the rate at which tasks arrive and how long their work takes, as in %1. A load test, metrics or a recording would give both.</source>
        <translation>这个负载是虚构的，据此算出的大小也不可信。请给出任务的到达速率和处理耗时，例如 %1。压测结果、监控指标或录制都能提供这两个值。</translation>
    </message>
    <message>
        <source>JVM %1 has more rights than Poolscope, so Windows refuses the attach. Run Poolscope as administrator</source>
        <translation>JVM %1 的权限高于 Poolscope，因此 Windows 拒绝附加。请以管理员身份运行 Poolscope</translation>
    </message>
    <message>
        <source>%1 could not list the JVMs: %2</source>
        <translation>%1 无法列出 JVM：%2</translation>
    </message>
    <message>
        <source>finding a JVM and attaching to it take the JDK's jcmd, and there is none beside the JVM, in JAVA_HOME or on the PATH. Install a JDK (on Debian: apt-get install default-jdk-headless), set JAVA_HOME to one, or start the program with poolscope record -o FILE -- java …</source>
        <translation>查找并附加到 JVM 需要 JDK 的 jcmd，但在该 JVM 旁、JAVA_HOME 和 PATH 中都没有找到。请安装 JDK（Debian 上：apt-get install default-jdk-headless），或将 JAVA_HOME 指向一个 JDK，或用 poolscope record -o FILE -- java … 启动程序</translation>
    </message>
    <message>
        <source>jcmd does not list process %1 (%2), so it was left alone. If it is a JVM, it may be another user's, forbid attaching, or run with -XX:-UsePerfData. To record it from its start: poolscope record -o FILE -- java …</source>
        <translation>jcmd 没有列出进程 %1（%2），因此未对它做任何操作。如果它是 JVM，它可能属于其他用户、禁止附加，或带有 -XX:-UsePerfData 选项。要从启动时开始录制：poolscope record -o FILE -- java …</translation>
    </message>
    <message>
        <source>%1 is a link, or the JVM's user %2 could replace it with one, so root will not write there. Choose a new name in /tmp, or in a folder of root's</source>
        <translation>%1 是链接，或者可能被该 JVM 的用户 %2 换成链接，因此 root 不会写入该处。请在 /tmp 或 root 自己的文件夹中另选一个新文件名</translation>
    </message>
    <message>
        <source>Nearly all the work is in %1 tasks of %2 that never end, such as consumers that always have another message. The figures leave out what waits for them, so they show no headroom and support no size.</source>
        <translation>几乎所有工作都在 %2 的 %1 个永不结束的任务中，例如总有下一条消息的消费者。这些数字不含等待它们的工作，因此既不能说明余量，也不能据此给出大小。</translation>
    </message>
    <message>
        <source>no thread here can be told to be a pool's worker. Give the whole thread dump, or add the exception</source>
        <translation>无法看出其中哪个线程是线程池的工作线程。请提供完整的线程转储，或加上异常信息</translation>
    </message>
    <message>
        <source>%1 reports a leak, but each of those connections came back later.</source>
        <translation>%1 报告了泄漏，但这些连接后来都归还了。</translation>
    </message>
    <message>
        <source>%1 reports a connection that was not given back in time.</source>
        <translation>%1 报告有连接未及时归还。</translation>
    </message>
    <message>
        <source>%1 reports a connection that was taken in %2, and was not given back in time.</source>
        <translation>%1 报告有连接在 %2 中借出，且未及时归还。</translation>
    </message>
    <message>
        <source>Look further in the log for that connection's return. A slow task gives it back, and a leak never does.</source>
        <translation>在后续日志中查找该连接是否归还。慢任务终会归还，泄漏则不会。</translation>
    </message>
    <message>
        <source>All %1 workers of %2 wait for a result, in %3. The dump is not whole, so another pool may give it.</source>
        <translation>%2 的全部 %1 个工作线程都在 %3 中等待结果。转储不完整，因此结果可能来自另一个线程池。</translation>
    </message>
    <message>
        <source>In two dumps, %1 workers of %2 are %4. They ran a little in between, so these may be other calls.</source>
        <translation>在两份转储中，%2 的 %1 个工作线程都%4。它们其间运行过片刻，因此可能是不同的调用。</translation>
    </message>
    <message>
        <source>Look in the log for whether any of those calls still ends.</source>
        <translation>在日志中查看这些调用是否还有结束的。</translation>
    </message>
    <message>
        <source>Some workers were idle, but the count is read just after the refusal, and can fall short.</source>
        <translation>有些工作线程是空闲的，但该计数在拒绝之后才读取，可能偏低。</translation>
    </message>
    <message>
        <source>Use virtual threads</source>
        <translation>改用虚拟线程</translation>
    </message>
    <message>
        <source>%1 tasks got a RejectedExecutionException as they began to wait. Each managed wait may start a spare thread, and the pool had reached its cap of %2. Chain the next step to the future instead of joining it, or give this work an executor of its own.</source>
        <translation>%1 个任务在开始等待时得到了 RejectedExecutionException。每次受管阻塞都可能启动一个补偿线程，而线程池已达到 %2 的上限。请把下一步串接到 future 上而不是 join 它，或给这些工作单独的执行器。</translation>
    </message>
    <message>
        <source>This rests on a guess at the JDK and the cores. Give those of the real JVM.</source>
        <translation>这一结论依据的 JDK 版本和核数是猜测的。请填入真实 JVM 的值。</translation>
    </message>
    <message>
        <source>This rests on a guess at the number of cores. Give the number that the JVM sees.</source>
        <translation>这一结论依据的核数是猜测的。请填入 JVM 看到的核数。</translation>
    </message>
    <message>
        <source>Try JDK 25</source>
        <translation>试试 JDK 25</translation>
    </message>
    <message>
        <source>All %1 carriers are pinned by threads that wait inside synchronized. The thread that could end their wait needs a carrier itself, so nothing will ever move, even if the lock looks free. Wait outside synchronized, or move to JDK 24 or later.</source>
        <translation>%1 个载体线程全被在 synchronized 里等待的线程固定住了。能结束这些等待的线程自己也需要载体线程，所以即使锁看上去是空闲的，也永远不会有进展。请在 synchronized 之外等待，或升级到 JDK 24 及以上。</translation>
    </message>
    <message>
        <source>Deadlock: every carrier is pinned</source>
        <translation>死锁：载体线程全被固定</translation>
    </message>
    <message>
        <source>Run %2 of the job %1 threw at %3, and it will never run again. Nothing is printed: only its future has the error. Catch and log every error inside the job.</source>
        <translation>定时任务 %1 的第 %2 次执行在 %3 抛出异常，此后再也不会执行。没有任何输出，异常只保存在它的 future 里。请在任务内部捕获并记录所有异常。</translation>
    </message>
    <message>
        <source>%4 jobs will never run again. Run %2 of the job %1 threw at %3, for one. Nothing is printed: only their futures have the errors. Catch and log every error inside each job.</source>
        <translation>%4 个定时任务再也不会执行，例如 %1 的第 %2 次执行在 %3 抛出了异常。没有任何输出，异常只保存在各自的 future 里。请在每个任务内部捕获并记录所有异常。</translation>
    </message>
    <message>
        <source>Catch the error</source>
        <translation>捕获异常</translation>
    </message>
    <message>
        <source>A run of the job %1 has been due for %2, and has not started.</source>
        <translation>定时任务 %1 已到期 %2，仍未开始。</translation>
    </message>
    <message>
        <source>%3 of the %4 runs of the job %1 started late, by up to %2.</source>
        <translation>定时任务 %1 的 %4 次执行中有 %3 次迟到，最多晚了 %2。</translation>
    </message>
    <message>
        <source>%1 Its own last run was still going, and a job never runs twice at once, so more workers would not help. At a fixed rate the missed runs then follow back to back. Shorten the work, or use a fixed delay.</source>
        <translation>%1它自己的上一次还没执行完，而同一个任务不会并发执行，所以增加线程没有用。固定频率下，错过的几次随后会接连补上。请缩短耗时，或改用固定延迟。</translation>
    </message>
    <message>
        <source>Use a fixed delay</source>
        <translation>改用固定延迟</translation>
    </message>
    <message>
        <source>%2 Every worker (%1) was on other work, and a scheduled pool never grows past core. Give it a worker for each job, or move slow work to another pool.</source>
        <translation>%2所有线程（%1 个）都在做别的工作，而定时线程池不会超过核心线程数。请给每个任务一个线程，或把慢的工作移到别的线程池。</translation>
    </message>
    <message>
        <source>Carriers are pinned</source>
        <translation>载体线程被固定</translation>
    </message>
    <message>
        <source>Waits block the common pool</source>
        <translation>等待阻塞了公共池</translation>
    </message>
    <message>
        <source>No spare thread is left</source>
        <translation>补偿线程已耗尽</translation>
    </message>
    <message>
        <source>A schedule has died</source>
        <translation>定时任务已停摆</translation>
    </message>
    <message>
        <source>A schedule runs late</source>
        <translation>定时任务迟到</translation>
    </message>
    <message>
        <source>This needs Spring Boot 3.2 and JDK 21, or later ones.</source>
        <translation>需要 Spring Boot 3.2 和 JDK 21 或更高版本。</translation>
    </message>
    <message>
        <source>the JVM</source>
        <translation>JVM</translation>
    </message>
    <message>
        <source>A fork-join pool refuses nothing for load: its queues have no limit.</source>
        <translation>ForkJoin 池不会因负载而拒绝任务：它的队列没有上限。</translation>
    </message>
    <message>
        <source>Each task gets a virtual thread, with no limit. Import what does limit them too, such as the connection pool.</source>
        <translation>每个任务都得到一个虚拟线程，没有上限。请把真正起限制作用的部分也一并导入，例如连接池。</translation>
    </message>
    <message>
        <source>A scheduled pool has only its core threads, so one slow job makes the others late.</source>
        <translation>定时线程池只有核心线程，所以一个慢任务会让其他任务迟到。</translation>
    </message>
    <message>
        <source>Parallel streams, and CompletableFuture with no executor, share one pool. It has a worker fewer than there are cores.</source>
        <translation>并行流和未指定执行器的 CompletableFuture 共用一个线程池，它的线程数比核数少一个。</translation>
    </message>
    <message>
        <source>Nothing changes: these pools work the same way on JDK 17, 21 and 25.</source>
        <translation>没有变化：这些线程池在 JDK 17、21 和 25 上的行为相同。</translation>
    </message>
    <message>
        <source>How much of the work needs a core is not known, so all of it is taken for waiting. Fewer cores then change only what the JDK sizes by them. Set the CPU per task to see more.</source>
        <translation>不知道有多少工作需要 CPU，所以全部按等待处理。这样核数减少只影响 JDK 按核数确定大小的部分。设置每个任务的 CPU 时间可以看到更多。</translation>
    </message>
    <message>
        <source>Whether the work waits inside synchronized is not known. If it does, JDK 21 runs only %1 such tasks at once. Set synchronized to see that.</source>
        <translation>不知道任务是否在 synchronized 里等待。如果是，JDK 21 同时只能运行 %1 个这样的任务。打开 synchronized 即可看到。</translation>
    </message>
    <message>
        <source>All the work is taken for waiting. Virtual threads make no work on a core faster.</source>
        <translation>所有工作都按等待处理。虚拟线程不会让 CPU 上的计算变快。</translation>
    </message>
    <message>
        <source>No pool holds tasks back any more, so whatever they call must have room for all of them.</source>
        <translation>不再有线程池限流，所以下游必须容得下全部任务。</translation>
    </message>
    <message>
        <source>It takes each timer of %1 to be due when it was seen to start. A recording does not show how late that was.</source>
        <translation>这里把 %1 的每个定时任务的开始时刻当作到期时刻。录制看不出它迟到了多久。</translation>
    </message>
    <message>
        <source>Running Java takes a JDK of version 11 or later, and there is none in JAVA_HOME or on the PATH. On Debian or Ubuntu, install default-jdk-headless. Elsewhere, get one from adoptium.net</source>
        <translation>运行 Java 需要 11 或更高版本的 JDK，但 JAVA_HOME 和 PATH 里都没有找到。在 Debian 或 Ubuntu 上请安装 default-jdk-headless，其他系统可从 adoptium.net 下载</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 未能启动：%2</translation>
    </message>
    <message>
        <source>OutOfMemoryError at %1: the tasks that wait have filled the heap. Each keeps its data until it runs, so bound the queue.</source>
        <translation>%1 时发生 OutOfMemoryError：排队的任务占满了堆。每个任务在执行前都占着自己的数据，所以请给队列设上限。</translation>
    </message>
    <message>
        <source>The heap is full</source>
        <translation>堆已满</translation>
    </message>
    <message>
        <source>The job %1 is left out, since it is @Async, or has a cron expression or times that the text does not settle. Unless it is @Async, it shares these threads.</source>
        <translation>定时任务 %1 未被纳入：它带有 @Async，或使用 cron 表达式，或其时间无法从文本确定。如果没有 @Async，它也会占用这些线程。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time waiting for %2, but only at the start, as in a JVM that is still loading classes. That says nothing of the service once it is warm, so record it again then.</source>
        <translation>工作线程有 %1 % 的时间在等待%2，但只发生在开头，就像 JVM 还在加载类时那样。这说明不了服务预热之后的情况，请在预热后重新录制。</translation>
    </message>
    <message>
        <source>No task ended in the %1 that were recorded, which is too short to tell slow work from a hang. Record for longer.</source>
        <translation>录制的 %1 内没有任务结束，时间太短，无法区分任务是慢还是卡死。请录制更长时间。</translation>
    </message>
    <message>
        <source>The common pool has %1 workers on %2 cores, and they spent %3 % of their busy time waiting while tasks queued. Every parallel stream and async stage in the JVM shares them. Give work that waits an executor of its own.</source>
        <translation>公共池在 %2 个核上有 %1 个线程，它们有 %3% 的忙碌时间在等待，同时还有任务在排队。JVM 里所有的并行流和异步阶段都共用这些线程。请给需要等待的工作单独的执行器。</translation>
    </message>
    <message>
        <source>The %1 carriers spent %2 % of their busy time pinned by threads that waited inside synchronized, while other threads queued. No spare carrier starts for that. Use a ReentrantLock there, or move to JDK 24 or later.</source>
        <translation>%1 个载体线程在忙碌的时间里，有 %2% 被在 synchronized 里等待的线程固定住，同时还有别的线程在排队。这种情况不会启动补偿的载体线程。请在那里改用 ReentrantLock，或升级到 JDK 24 及以上。</translation>
    </message>
    <message>
        <source>HikariCP's pool stats show threads waiting for a connection (%1), but not who holds the connections. A thread dump taken then would show that.</source>
        <translation>HikariCP 的连接池统计显示有线程在等待连接（%1），但没有显示谁占着连接。当时抓取的线程转储可以说明这一点。</translation>
    </message>
    <message>
        <source>The pool was full before each worker had finished a task (completed tasks = %1), as it is after a burst.</source>
        <translation>还没等每个工作线程都完成一个任务，线程池就满了（completed tasks = %1），突发流量正是如此。</translation>
    </message>
    <message>
        <source>Druid counts after the wait, and by then most connections were free, as after a burst.</source>
        <translation>Druid 在等待结束后才计数，此时多数连接已经空闲，像是突发流量刚过。</translation>
    </message>
    <message>
        <source>Take a thread dump while it fails. If threads wait for Druid's own lock, and not for a connection, try useUnfairLock. A long pause of the JVM gives the same message.</source>
        <translation>请在出错时抓取线程转储。如果线程等待的是 Druid 自己的锁而不是连接，可以试试 useUnfairLock。JVM 长时间停顿也会产生同样的消息。</translation>
    </message>
    <message>
        <source>Most connections had come back, and leaked ones never do.</source>
        <translation>多数连接已经归还，而泄漏的连接永远不会归还。</translation>
    </message>
    <message>
        <source>%1 warned of a leaked connection, taken in %3. Times: %2.</source>
        <translation>%1 警告有连接泄漏，连接取自 %3。次数：%2。</translation>
    </message>
    <message>
        <source>%1 got back a connection that it had taken for leaked. Times: %2.</source>
        <translation>%1 收回了原以为已泄漏的连接。次数：%2。</translation>
    </message>
    <message>
        <source>The %1 traced a pinned virtual thread, in %3. Times: %2.</source>
        <translation>%1 记录到虚拟线程在 %3 中被固定。次数：%2。</translation>
    </message>
    <message>
        <source>a method that is not shown</source>
        <translation>未显示的方法</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time on %3. A task slept about %2 times, as a loop does that polls or retries. The recording cannot see what that loop waits for, so it cannot tell whether more workers would help. Look at that method.</source>
        <translation>工作线程有 %1 % 的时间花在%3上。每个任务大约休眠 %2 次，就像轮询或重试的循环那样。录制看不到这个循环在等什么，因此无法判断增加工作线程是否有用。请查看该方法。</translation>
    </message>
    <message>
        <source>Give that work a timeout: of the query, the socket or the call.</source>
        <translation>请给这部分工作设置超时：查询、套接字或调用的超时。</translation>
    </message>
    <message>
        <source>Either they are in a deadlock, or the holder of that lock hangs. Import a thread dump to learn which.</source>
        <translation>要么它们陷入了死锁，要么持有该锁的线程挂起了。导入一份线程转储即可分辨。</translation>
    </message>
    <message>
        <source>If that is a loop that polls or retries, give it a deadline.</source>
        <translation>如果那是轮询或重试的循环，请给它设定截止时间。</translation>
    </message>
    <message>
        <source>The pool is too small: %2 times as many tasks came as it served. But its workers already spent %1 % of their time waiting for %3, which may be full before all are served. So the recording cannot tell how many workers would help. Add a few, and record again.</source>
        <translation>线程池太小：到达的任务是它处理量的 %2 倍。但工作线程已有 %1 % 的时间在等待%3，后者可能在任务全部得到处理之前就已饱和。因此录制无法说明增加多少线程才有用。请先增加几个，再重新录制。</translation>
    </message>
    <message>
        <source>The workers spent %1 % of their time on %3, and their tasks ended in step, one every %2. So they seem to sleep to keep to a rate, and more workers would only sleep longer. Look at what sets that rate.</source>
        <translation>工作线程有 %1 % 的时间花在%3，而且任务以固定的节奏结束，每 %2 一个。看来它们是为了限速而休眠，增加线程只会让休眠更久。请查看是什么设定了这个速率。</translation>
    </message>
    <message>
        <source>For %1 the load needed up to %2 workers, and %3 of %4 tasks were refused then. It had not eased by the end, so a longer queue may only put the refusals off. Size the pool for that load.</source>
        <translation>有 %1 的时间负载最多需要 %2 个线程，%4 个任务中有 %3 个在那时被拒绝。到结束时负载仍未回落，加长队列可能只会推迟拒绝。请按这个负载设定线程数。</translation>
    </message>
    <message>
        <source>Do not rely on these figures: the service has a limit that the replay lacks.</source>
        <translation>请勿依赖这些数字：服务有一个重放中没有的限制。</translation>
    </message>
    <message>
        <source>With %1 workers at once in place of %2, a task spent %3 in place of %4 on %5. So they seem to poll, or to keep to a rate, and more workers would only sleep longer.</source>
        <translation>同时工作的线程从 %2 个增加到 %1 个后，每个任务花在%5 的时间从 %4 变成了 %3。看来它们在轮询或限速，增加线程只会让休眠更久。</translation>
    </message>
    <message>
        <source>The work may have changed with the new settings, or another limit binds now. Run the later recording to see its findings.</source>
        <translation>任务耗时可能随新配置变了，或者现在是别的限制在起作用。请运行后一次录制，查看它的诊断结果。</translation>
    </message>
    <message>
        <source>It holds if the tasks take no longer when %1 of them run at once. %2</source>
        <translation>前提是 %1 个任务同时运行时，每个任务不会变慢。%2</translation>
    </message>
    <message>
        <source>The service missed %1, with %2, but a replay on the same settings meets it. The replay lacks the cause, such as a pause or tasks that were queued before the recording began. Record again, for longer.</source>
        <translation>服务实际为 %2，未达到 %1，但相同配置下的重放却达到了。重放中缺少真正的原因，例如一次停顿，或录制开始前已在排队的任务。请重新录制更长的时间。</translation>
    </message>
    <message>
        <source>%1 tasks were queued in %2 before the recording began. These figures count only later tasks, so the workers finished more than they show.</source>
        <translation>录制开始前，%2 中已有 %1 个任务在排队。这些数字只统计之后的任务，因此工作线程实际完成的比显示的多。</translation>
    </message>
    <message>
        <source>All %1 tasks came within %2, as one batch, so there is no rate to size for. Compare a few sizes to see how soon each gets through them, or record several batches.</source>
        <translation>全部 %1 个任务在 %2 内作为一批到达，因此没有可据以确定大小的速率。请对比几种大小，看各自多久能处理完，或者录制多个批次。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>"%1" is no condition on a report, such as totals.rejected = 0 or warnings has deadlock</source>
        <translation>"%1" 不是针对报告的条件，应形如 totals.rejected = 0 或 warnings has deadlock</translation>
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
        <source>spans and names go in straight quotes, as in "60s" and "abort", and a path with backslashes goes in single ones (%1)</source>
        <translation>时长和名称要放在英文直引号里，如 "60s" 和 "abort"；带反斜杠的路径要放在单引号里（%1）</translation>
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
        <source>the value of %1 is not UTF-8 text</source>
        <translation>%1 的值不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>%1 cannot be set, because the scenario has no %2</source>
        <translation>无法设置 %1，因为场景中没有 %2</translation>
    </message>
    <message>
        <source>%1 needs exactly one of every, rate, think and trace</source>
        <translation>%1 必须且只能有 every、rate、think 和 trace 之一</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的数</translation>
    </message>
    <message>
        <source>%1 needs a source with rate or every</source>
        <translation>%1 需要带有 rate 或 every 的任务源</translation>
    </message>
    <message>
        <source>%1 must be at least a second</source>
        <translation>%1 至少为 1 秒</translation>
    </message>
    <message>
        <source>%1 is too large: a trace may be at most %2 GB</source>
        <translation>%1 太大：流量记录最大为 %2 GB</translation>
    </message>
    <message>
        <source>the times in %1 span more than ten years; check their unit</source>
        <translation>%1 中的时间跨度超过十年，请检查单位</translation>
    </message>
    <message>
        <source>%1 has a header, but no requests</source>
        <translation>%1 有表头，但没有请求</translation>
    </message>
    <message>
        <source>%1 has no row of the metric http_req_duration</source>
        <translation>%1 中没有指标为 http_req_duration 的行</translation>
    </message>
    <message>
        <source>%1 is an access log, whose units depend on its server. Write trace = { file = "%1", server = "nginx" }, or tomcat9, tomcat10 or apache</source>
        <translation>%1 是访问日志，其单位取决于服务器。请写成 trace = { file = "%1", server = "nginx" }，或 tomcat9、tomcat10、apache</translation>
    </message>
    <message>
        <source>%1, line %2: this line is far too long for a trace</source>
        <translation>%1 第 %2 行：这一行对流量记录来说太长</translation>
    </message>
    <message>
        <source>%1, line %2: a quote opens here, and never closes</source>
        <translation>%1 第 %2 行：引号从这里开始，但没有闭合</translation>
    </message>
    <message>
        <source>%1, line %2: this row does not have the header's columns</source>
        <translation>%1 第 %2 行：这一行的列与表头不符</translation>
    </message>
    <message>
        <source>%1, line %2: "%3" is no time. Write a number that is not negative, or a date with the year first, as in 2025-02-07 03:41:19.250</source>
        <translation>%1 第 %2 行：“%3”不是时间。请写非负数，或年份在前的日期，如 2025-02-07 03:41:19.250</translation>
    </message>
    <message>
        <source>%1, line %2: the time "%3" has been rounded, as spreadsheets do. Use the original file</source>
        <translation>%1 第 %2 行：时间“%3”已被舍入（电子表格常会这样）。请使用原始文件</translation>
    </message>
    <message>
        <source>%1, line %2: "%3" is no duration from zero to ten years</source>
        <translation>%1 第 %2 行：“%3”不是零到十年之间的时长</translation>
    </message>
    <message>
        <source>%1, line %2: "%3" needs a unit, as in 250ms, or one in the header, as in at_ms and work_ms</source>
        <translation>%1 第 %2 行：“%3”需要单位，如 250ms；也可写在表头里，如 at_ms 和 work_ms</translation>
    </message>
    <message>
        <source>%1, line %2: the mark in "%3" may be a decimal one, or group thousands. Save the numbers with a decimal point and no grouping</source>
        <translation>%1 第 %2 行：“%3”中的符号可能是小数点，也可能是千位分隔符。请用小数点保存，且不要分组</translation>
    </message>
    <message>
        <source>%1, line %2: this is no line of an access log in the common or combined format</source>
        <translation>%1 第 %2 行：这不是 common 或 combined 格式的访问日志行</translation>
    </message>
    <message>
        <source>%1, line %2: this server would not write the duration "%3". nginx writes seconds with a fraction, and Apache whole microseconds</source>
        <translation>%1 第 %2 行：这种服务器不会写出耗时“%3”。nginx 写带小数的秒，Apache 写整数微秒</translation>
    </message>
    <message>
        <source>this picture has no scenario in it. Editors and chat programs strip it, so ask for the original file</source>
        <translation>这张图片里没有场景。图片编辑器和聊天软件会把它去掉，请索取原始文件</translation>
    </message>
    <message>
        <source>the scenario in this picture is damaged or cut short</source>
        <translation>这张图片里的场景已损坏或不完整</translation>
    </message>
    <message>
        <source>%1 must have exactly one choice that is true of its run, and has none. The run gives %2. Add that as a choice, or change the scenario</source>
        <translation>%1 必须恰有一个选项与运行结果相符，现在一个也没有。运行结果是 %2。请把它加为选项，或修改场景</translation>
    </message>
    <message>
        <source>%1 must have exactly one choice that is true of its run, and these all are: %2. The run gives %3. Narrow their conditions</source>
        <translation>%1 必须恰有一个选项与运行结果相符，现在这些都相符：%2。运行结果是 %3。请收紧它们的条件</translation>
    </message>
    <message>
        <source>%1 needs either choice, a list to choose from, or answer, a number of the report such as "totals.rejected"</source>
        <translation>%1 需要 choice（可供选择的列表）或 answer（报告中的一个数，如 "totals.rejected"），二者取其一</translation>
    </message>
    <message>
        <source>the run gives no number for %1. Name a number of the report, such as totals.rejected, or let the run go on until it has one</source>
        <translation>这次运行没有给出 %1 的数值。请指定报告中的一个数，如 totals.rejected，或延长运行直到它有值</translation>
    </message>
    <message>
        <source>%1 must be a number such as 0.5, or a share such as "10%"</source>
        <translation>%1 必须是 0.5 这样的数，或 "10%" 这样的比例</translation>
    </message>
    <message>
        <source>%1 needs either at, a time such as "2s", or task, the number of a task</source>
        <translation>%1 需要 at（如 "2s" 的时间）或 task（任务编号），二者取其一</translation>
    </message>
    <message>
        <source>%1 does not come before the run ends. Choose an earlier moment, or a longer duration</source>
        <translation>%1 在运行结束前不会出现。请选更早的时刻，或更长的 duration</translation>
    </message>
    <message>
        <source>the goals of %1 are met before anything is changed. Add a goal, or make the scenario harder with set</source>
        <translation>什么都不改，%1 的目标就已达成。请增加目标，或用 set 提高难度</translation>
    </message>
    <message>
        <source>the goals of %1 must be met with its solution, and %2 is not: the run gives %3. Change the solution or the goal</source>
        <translation>%1 的 solution 必须达成全部目标，但 %2 没有达成：运行结果是 %3。请修改 solution 或目标</translation>
    </message>
    <message>
        <source>%1 must be a list of values, or whole numbers as in { from = 2, to = 8 }</source>
        <translation>%1 必须是一组值，或 { from = 2, to = 8 } 这样的整数范围</translation>
    </message>
    <message>
        <source>{{%1}} is neither a parameter nor a sum of those that are numbers. The parameters are: %2</source>
        <translation>{{%1}} 既不是参数，也不是数值参数组成的算式。现有参数：%2</translation>
    </message>
    <message>
        <source>the parameters make more than %1 variants, which is too many to check. Give them fewer values</source>
        <translation>这些参数组合出的变体超过 %1 个，多到无法检查。请减少取值</translation>
    </message>
    <message>
        <source>%1 has %2, a key that is not in may_change. Add it there, or leave it out</source>
        <translation>%1 用到了 %2，而这个键不在 may_change 中。请把它加进去，或者不用它</translation>
    </message>
    <message>
        <source>every request in %1 was refused or timed out, so none shows how long the work takes. Give the source a work</source>
        <translation>%1 中的请求全部被拒绝或超时，看不出任务要多久。请给来源设置 work</translation>
    </message>
    <message>
        <source>%1 may have at most %2 entries</source>
        <translation>%1 最多只能有 %2 项</translation>
    </message>
    <message>
        <source>%1 must be a name of its own, and another entry is called "%2" too</source>
        <translation>%1 必须是独有的名称，但另一项也叫“%2”</translation>
    </message>
    <message>
        <source>%1 may not be "%2", which would be taken for a key, a number, true or false</source>
        <translation>%1 不能是“%2”，它会被当成键、数字、true 或 false</translation>
    </message>
    <message>
        <source>%1 is "%2", but no pool has that name; the nearest is %3</source>
        <translation>%1 是“%2”，但没有这个名称的线程池；最接近的是 %3</translation>
    </message>
    <message>
        <source>%1 is "%2", but no source that the change applies to makes a call of that name</source>
        <translation>%1 是“%2”，但此变更涉及的任务源都没有这个名称的调用</translation>
    </message>
    <message>
        <source>%1 is nested too deep: calls may be at most %2 deep</source>
        <translation>%1 嵌套太深：调用最多 %2 层</translation>
    </message>
    <message>
        <source>with %1, one request could make more than %2 calls. Counts and retries multiply at each level: lower them</source>
        <translation>有了 %1，一个请求可能发出超过 %2 次调用。次数和重试会逐层相乘：请调低它们</translation>
    </message>
    <message>
        <source>%1 must be a list of tables, such as [{ pool = "orders", work = "80ms" }]. A call is written out in place, so it cannot name another call, or loop back to one</source>
        <translation>%1 必须是表的列表，例如 [{ pool = "orders", work = "80ms" }]。调用要就地写出，因此不能引用另一个调用，也不能绕回某个调用</translation>
    </message>
    <message>
        <source>%1 is only for a call with a pool. A call with none is a step, which its task does itself</source>
        <translation>%1 只适用于带线程池的调用。不带线程池的调用是一个步骤，由任务自己执行</translation>
    </message>
    <message>
        <source>%1 cannot be set for a call</source>
        <translation>调用不能设置 %1</translation>
    </message>
    <message>
        <source>%1 is no recording, or it was cut off before its first record</source>
        <translation>%1 不是录制文件，或者在第一条记录之前就被截断了</translation>
    </message>
    <message>
        <source>%1 is a recording of format %2, which takes a newer version of Poolscope</source>
        <translation>%1 是格式为 %2 的录制文件，需要更新版本的 Poolscope</translation>
    </message>
    <message>
        <source>%1 is damaged before its first task</source>
        <translation>%1 在第一个任务之前就已损坏</translation>
    </message>
    <message>
        <source>the trace's source must be one of those in %1: %2</source>
        <translation>流量记录的 source 必须是 %1 中的一个：%2</translation>
    </message>
    <message>
        <source>the call %1 needs work or cpu, since the trace has no call of that name</source>
        <translation>调用 %1 需要 work 或 cpu，因为流量记录里没有同名的调用</translation>
    </message>
    <message>
        <source>%1 is no trace. A trace is UTF-8 text: a CSV file with the columns at and work; the results of JMeter, k6, Gatling or hey; the summary of wrk, hey, ab, k6 or JMeter; or an access log</source>
        <translation>%1 不是流量记录。流量记录是 UTF-8 文本：含 at 和 work 列的 CSV；JMeter、k6、Gatling 或 hey 的结果；wrk、hey、ab、k6 或 JMeter 的汇总；或访问日志</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid XML: %3</source>
        <translation>%1 第 %2 行：不是有效的 XML：%3</translation>
    </message>
    <message>
        <source>%1 has a sample, %2, with no usable ts or t. Have JMeter save the time stamp and the elapsed time</source>
        <translation>%1 中的样本 %2 没有可用的 ts 或 t。请让 JMeter 保存时间戳和耗时</translation>
    </message>
    <message>
        <source>%1, line %2: this is no JSON object. In nginx, give the log_format escape=json</source>
        <translation>%1 第 %2 行：不是 JSON 对象。在 nginx 中，请给 log_format 加上 escape=json</translation>
    </message>
    <message>
        <source>%1 is the binary log of a recent Gatling, whose format is private to it. Run the test with Gatling 3.12 or older, use the server's access log, or record the JVM</source>
        <translation>%1 是新版 Gatling 的二进制日志，其格式不公开。请用 Gatling 3.12 或更早的版本压测，或使用服务器的访问日志，或录制 JVM</translation>
    </message>
    <message>
        <source>as microseconds, nearly every request in %1 would be instant. If the log's format ends in %T, which is whole seconds, give server = "tomcat-seconds" or "apache-seconds". If it is from Tomcat 9, give tomcat9</source>
        <translation>按微秒计，%1 中几乎所有请求都不耗时。如果日志格式以 %T（整秒）结尾，请设 server = "tomcat-seconds" 或 "apache-seconds"。如果来自 Tomcat 9，请设为 tomcat9</translation>
    </message>
    <message>
        <source>most requests in %1 took under a second, which %T writes as 0. Give the source its work, or log %D</source>
        <translation>%1 中多数请求不足一秒，%T 会把它记为 0。请为任务源设置 work，或改为记录 %D</translation>
    </message>
    <message>
        <source>%1 looks like a summary from %2, but lacks the number of requests, their rate or their durations. Give all that it printed</source>
        <translation>%1 像是 %2 的汇总，但缺少请求数、速率或时长。请提供它的完整输出</translation>
    </message>
    <message>
        <source>%2 % of the requests in %1 failed, and a summary mixes their durations with the others'. A tool that waits for each reply also sends faster when it is refused. Give the source its work, or use a file with a row for each request</source>
        <translation>%1 中有 %2 % 的请求失败，而汇总把它们的时长与其他请求混在一起。等待每个响应的工具被拒绝时还会发得更快。请为任务源设置 work，或使用每个请求一行的文件</translation>
    </message>
    <message>
        <source>%1 has the summaries of %2 runs. Keep one</source>
        <translation>%1 含有 %2 次运行的汇总。请只保留一个</translation>
    </message>
    <message>
        <source>%1 has no request with the label "%2" (the nearest is "%3")</source>
        <translation>%1 中没有标签为“%2”的请求（最接近的是“%3”）</translation>
    </message>
    <message>
        <source>%1 has %2 labels, and by_label takes at most %3. Give those that matter a source each, with label</source>
        <translation>%1 有 %2 个标签，而 by_label 最多支持 %3 个。请用 label 为重要的标签各设一个任务源</translation>
    </message>
    <message>
        <source>there is no trace %1. A relative path is taken from the scenario's folder, in --set too. For the one in the present folder, write %2</source>
        <translation>没有流量记录 %1。相对路径以场景所在的文件夹为起点，--set 中也一样。要用当前文件夹中的那个，请写 %2</translation>
    </message>
    <message>
        <source>%1, line %2: the line does not end in a duration. Give the source its work, or add %D (Tomcat, Apache) or $request_time (nginx) to the end of the log's format</source>
        <translation>%1 第 %2 行：行尾不是时长。请为任务源设置 work，或在日志格式末尾加上 %D（Tomcat、Apache）或 $request_time（nginx）</translation>
    </message>
    <message>
        <source>the lines of %1 end in two times that are far apart, as in "%2", and nothing says which is the work. Cut off the one that is not, or name them in the log's format, as rt= and urt=</source>
        <translation>%1 的每行末尾有两个相差很大的时间（如“%2”），无法判断哪个是任务耗时。请删掉多余的那个，或在日志格式中用 rt= 和 urt= 标明</translation>
    </message>
    <message>
        <source>this was made from another file than the %1 that is there now. Put the original in the same folder, under any name, or say where it is with --set source.%2.trace.file=PATH</source>
        <translation>生成它所用的文件并不是现在这个 %1。请把原文件放到同一文件夹（名称不限），或用 --set source.%2.trace.file=PATH 指明位置</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text: it is partly UTF-16, or UTF-16 with no byte order mark. Save the file with the encoding UTF-8</source>
        <translation>%1 不是 UTF-8 文本：它部分是 UTF-16，或是没有字节顺序标记的 UTF-16。请以 UTF-8 编码保存该文件</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>no task came to any pool in %1, but workers of these pools were on one task throughout: %2. They hang, or they run loops. A thread dump shows which</source>
        <translation>%1 中没有任何线程池收到任务，但以下线程池有工作线程自始至终在执行同一个任务：%2。它们要么已挂起，要么在运行循环。线程转储可以分辨</translation>
    </message>
    <message>
        <source>%1 is no hash that Poolscope wrote. Take it out to play any file of that name</source>
        <translation>%1 不是 Poolscope 写下的哈希值。删去它即可回放任何同名文件</translation>
    </message>
    <message>
        <source>this was made from the file %1, which is not in the same folder. Put it there, or say where it is with --set source.%2.trace.file=PATH</source>
        <translation>它是根据文件 %1 生成的，但同一文件夹里没有该文件。请把文件放到那里，或用 --set source.%2.trace.file=PATH 指明位置</translation>
    </message>
    <message>
        <source>a scenario cannot name %1, since that path is not UTF-8 text. Rename the file or its folder</source>
        <translation>场景无法引用 %1，因为该路径不是 UTF-8 文本。请重命名该文件或其所在的文件夹</translation>
    </message>
    <message>
        <source>%1 is "%2", but no %4 has that name; the nearest is %3</source>
        <translation>%1 是“%2”，但没有叫这个名字的 %4；最接近的是 %3</translation>
    </message>
    <message>
        <source>%1 names "%2", so the scenario needs a %3 with that name</source>
        <translation>%1 指定了“%2”，因此场景需要一个同名的 %3</translation>
    </message>
    <message>
        <source>%1 is a second resource in one [[change]]; give each a [[change]] of its own</source>
        <translation>%1 是同一个 [[change]] 中的第二个资源；请为每个资源单独写一个 [[change]]</translation>
    </message>
    <message>
        <source>%1 is only for a pool with kind = "%2", and this one is a plain thread pool</source>
        <translation>%1 只适用于 kind = "%2" 的线程池，而这是普通线程池</translation>
    </message>
    <message>
        <source>%1 is not for a scheduled pool. Its one queue has no bound and is ordered by time, so it never grows past core and refuses nothing for load</source>
        <translation>%1 不适用于定时线程池。它只有一个按时间排序的无界队列，所以不会超过核心线程数，也不会因负载而拒绝任务</translation>
    </message>
    <message>
        <source>%1 is not for a fork-join pool. Its queues have no bound and it has no policy, so it takes only parallelism and async</source>
        <translation>%1 不适用于 ForkJoin 池。它的队列无界，也没有拒绝策略，所以只接受 parallelism 和 async</translation>
    </message>
    <message>
        <source>%1 is not for the common pool, which has no settings. The JDK sizes it from machine.cores</source>
        <translation>%1 不适用于公共池，它没有任何设置。JDK 按 machine.cores 确定它的大小</translation>
    </message>
    <message>
        <source>%1 is not for virtual threads. Each task gets a thread and none is refused, and machine.cores gives the carriers. Use a [[semaphore]] to limit them</source>
        <translation>%1 不适用于虚拟线程。每个任务都有线程，不会被拒绝，载体线程数由 machine.cores 决定。要限流请用 [[semaphore]]</translation>
    </message>
    <message>
        <source>%1 is "%2", which the JDK sizes from the machine: give [machine] a number of cores</source>
        <translation>%1 是 "%2"，JDK 按机器确定它的大小：请在 [machine] 里给出核数</translation>
    </message>
    <message>
        <source>%1 is "fork-join": give it a parallelism, or give [machine] a number of cores</source>
        <translation>%1 是 "fork-join"：请给出 parallelism，或在 [machine] 里给出核数</translation>
    </message>
    <message>
        <source>%1 must be 17, 21 or 25. Those are the JDKs that Poolscope was checked against</source>
        <translation>%1 必须是 17、21 或 25。Poolscope 只对照这几个 JDK 验证过</translation>
    </message>
    <message>
        <source>%1 is "virtual", but JDK 17 has no virtual threads: set machine.java to 21 or 25</source>
        <translation>%1 是 "virtual"，但 JDK 17 没有虚拟线程：请把 machine.java 设为 21 或 25</translation>
    </message>
    <message>
        <source>%1 is "common", but a JVM has only one common pool: send all that work to %2</source>
        <translation>%1 是 "common"，但一个 JVM 只有一个公共池：请把这些工作都发给 %2</translation>
    </message>
    <message>
        <source>%1 cannot change while a JVM runs. Set it under %2</source>
        <translation>%1 在 JVM 运行期间不能改变。请在 %2 下设置</translation>
    </message>
    <message>
        <source>%1 needs a pool with kind = "scheduled"</source>
        <translation>%1 需要一个 kind = "scheduled" 的线程池</translation>
    </message>
    <message>
        <source>%1 has both fixed_rate and fixed_delay: keep one</source>
        <translation>%1 同时有 fixed_rate 和 fixed_delay：请只保留一个</translation>
    </message>
    <message>
        <source>%1 is not for a job. Nobody waits for its runs, and they go in order of time</source>
        <translation>%1 不适用于定时任务。没有人等待它的结果，而且各次执行按时间排序</translation>
    </message>
    <message>
        <source>%1: another job is also called %2</source>
        <translation>%1：另一个定时任务也叫 %2</translation>
    </message>
    <message>
        <source>%1 never ends: give it a cancel_at, or give the scenario a duration</source>
        <translation>%1 永远不会结束：请给它 cancel_at，或给场景一个 duration</translation>
    </message>
    <message>
        <source>%1 has when, but a choice of this question has correct. Use only one of the two in a question</source>
        <translation>%1 写了 when，但这道题有选项写了 correct。一道题里只能用其中一种</translation>
    </message>
    <message>
        <source>%1 must have exactly one choice with correct = true, and has %2</source>
        <translation>%1 必须恰好有一个选项写 correct = true，现在有 %2 个</translation>
    </message>
    <message>
        <source>%1 may hold in one run of a Java program and not in the next. Ask about a count, such as totals.completed</source>
        <translation>%1 在 Java 程序的这次运行中成立，下次却未必。请改问某个计数，例如 totals.completed</translation>
    </message>
    <message>
        <source>no task was submitted to any known pool in %1, and no connection was borrowed. Tasks that were queued earlier do not count. Record the service while new ones arrive</source>
        <translation>%1 中没有任务提交到任何已知的线程池，也没有借出连接。录制前已在排队的任务不算在内。请在有新任务到达时录制该服务</translation>
    </message>
    <message>
        <source>no task was submitted to any known pool in %1, and no connection was borrowed. Record the service while it is under load. These pools were seen, but cannot be replayed: %2</source>
        <translation>%1 中没有任务提交到任何已知的线程池，也没有借出连接。请在服务有负载时录制。以下线程池已被发现，但无法重放：%2</translation>
    </message>
</context>
</TS>
