<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <source>CHALLENGE</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>This challenge does not let you change: %1</source>
        <translation>这个挑战不允许修改：%1</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>撤销我的修改</translation>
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
        <translation>purge</translation>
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
        <source>deferred</source>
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
        <translation>被线程池拒绝，个/秒</translation>
    </message>
    <message>
        <source>Refused, tasks/s</source>
        <translation>拒绝，个/秒</translation>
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
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失率</translation>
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
        <source>Shut down</source>
        <translation>关闭线程池</translation>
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
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>永久</translation>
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
        <translation>分钟</translation>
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
        <translation>if 线程数 &lt; core:
  新建线程执行它</translation>
    </message>
    <message>
        <source>else if the queue takes it:
  a worker will fetch it</source>
        <translation>else if 入队成功:
  等线程来取</translation>
    </message>
    <message>
        <source>Fewer workers than max?</source>
        <translation>线程数小于最大线程数吗？</translation>
    </message>
    <message>
        <source>else if workers &lt; max:
  start a worker with it</source>
        <translation>else if 线程数 &lt; max:
  新建线程执行它</translation>
    </message>
    <message>
        <source>So the policy decides</source>
        <translation>于是由拒绝策略决定</translation>
    </message>
    <message>
        <source>else:
  ask the policy</source>
        <translation>else:
  交给拒绝策略</translation>
    </message>
    <message>
        <source>else if none is idle
    and workers &lt; max:
  start a worker with it</source>
        <translation>else if 没有空闲线程
    and 线程数 &lt; max:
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
        <translation>被拒绝，交给策略“%1”</translation>
    </message>
    <message>
        <source>deferred in the compensation queue</source>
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
        <source>Task %1 is deferred.</source>
        <translation>任务 %1 在补偿队列中。</translation>
    </message>
    <message>
        <source>Task %1 is in the queue.</source>
        <translation>任务 %1 在队列中。</translation>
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
        <source>Deferred</source>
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
        <source>%1 deferred · never offered again</source>
        <translation>暂存 %1 · 不再投递</translation>
    </message>
    <message>
        <source>%1 deferred · offered again every %2</source>
        <translation>暂存 %1 · 每 %2重新投递</translation>
    </message>
    <message>
        <source>COMPENSATION QUEUE</source>
        <translation>补偿队列</translation>
    </message>
    <message>
        <source>DEFERRED</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>%1 deferred</source>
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
        <translation>‹ 拒绝</translation>
    </message>
    <message>
        <source>Go to the last refusal ([)</source>
        <translation>回到上一次拒绝（[）</translation>
    </message>
    <message>
        <source>Refusal ›</source>
        <translation>拒绝 ›</translation>
    </message>
    <message>
        <source>Go to the next refusal (])</source>
        <translation>前往下一次拒绝（]）</translation>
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
        <source>%1 tasks/s of %2</source>
        <translation>每秒 %1 个任务，每个 %2</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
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
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>无法保存 %1：%2</translation>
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
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Explanations and findings</source>
        <translation>解释与诊断</translation>
    </message>
    <message>
        <source>Pause on the first refusal</source>
        <translation>首次拒绝时暂停</translation>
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
    <message>
        <source>What to vary</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>A list such as 4, 8, 16, a range such as 1..32, or one with a step: 0..200:20</source>
        <translation>列表如 4, 8, 16；范围如 1..32；带步长的范围如 0..200:20</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>POLICIES</source>
        <translation>拒绝策略</translation>
    </message>
    <message>
        <source>Compare the five policies</source>
        <translation>对比五种策略</translation>
    </message>
    <message>
        <source>BASELINE</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Compare with the present</source>
        <translation>与当前设置对比</translation>
    </message>
    <message>
        <source>Pin the present pool as the baseline</source>
        <translation>把当前线程池设为基准</translation>
    </message>
    <message>
        <source>TWO TO FIVE VALUES</source>
        <translation>2 到 5 个取值</translation>
    </message>
    <message>
        <source>Compare these</source>
        <translation>对比这些取值</translation>
    </message>
    <message>
        <source>VARY</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>AND, FOR A HEAT MAP</source>
        <translation>第二个变量（热力图）</translation>
    </message>
    <message>
        <source>Colour it by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>开始扫描</translation>
    </message>
    <message>
        <source>Baseline: %1
Present: %2</source>
        <translation>基准：%1
当前：%2</translation>
    </message>
    <message>
        <source>%1 held up</source>
        <translation>%1 个被占用</translation>
    </message>
    <message>
        <source>backlog %1</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>deferred %1</source>
        <translation>暂存 %1</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>队列 %1</translation>
    </message>
    <message>
        <source>queue %1 of %2</source>
        <translation>队列 %1 / %2</translation>
    </message>
    <message>
        <source>no queue</source>
        <translation>无队列</translation>
    </message>
    <message>
        <source>workers: %1 busy of %2</source>
        <translation>线程：繁忙 %1 / %2</translation>
    </message>
    <message>
        <source>workers %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Present settings</source>
        <translation>当前设置</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>Lost, tasks/s</source>
        <translation>丢失，个/秒</translation>
    </message>
    <message>
        <source>Queue length</source>
        <translation>队列长度</translation>
    </message>
    <message>
        <source>So far, and against A</source>
        <translation>累计，及与 A 的差异</translation>
    </message>
    <message>
        <source>The pools side by side</source>
        <translation>并排的各线程池</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>The same load for each: %1</source>
        <translation>负载完全相同：%1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>falls ever further behind</source>
        <translation>积压持续增长</translation>
    </message>
    <message>
        <source>shaded: the 95 % confidence interval</source>
        <translation>阴影：95 % 置信区间</translation>
    </message>
    <message>
        <source>Point at a pool to read its figures. Click to play it.</source>
        <translation>指向某个线程池可查看数据，点击即可播放。</translation>
    </message>
    <message>
        <source>Runs of each pool: %1, all on the same loads: %2.</source>
        <translation>每个线程池运行 %1 次，负载完全相同：%2。</translation>
    </message>
    <message>
        <source>Shape it, or load a trace…</source>
        <translation>调整负载或导入流量…</translation>
    </message>
    <message>
        <source>Type a factor, such as 1.5.</source>
        <translation>请输入倍数，如 1.5。</translation>
    </message>
    <message>
        <source>Click an answer, or press its letter.</source>
        <translation>点击答案，或按对应的字母键。</translation>
    </message>
    <message>
        <source>Which server wrote this log?</source>
        <translation>这份日志来自哪种服务器？</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Tomcat 9 or older</source>
        <translation>Tomcat 9 及更早</translation>
    </message>
    <message>
        <source>Tomcat 10 or newer</source>
        <translation>Tomcat 10 及更新</translation>
    </message>
    <message>
        <source>The load over time</source>
        <translation>负载随时间的变化</translation>
    </message>
    <message>
        <source>Run with this load</source>
        <translation>用这个负载运行</translation>
    </message>
    <message>
        <source>Bring your own load</source>
        <translation>使用自己的负载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>删除这一个</translation>
    </message>
    <message>
        <source>Drop the scenario's changes of load</source>
        <translation>去掉场景自带的负载变更</translation>
    </message>
    <message>
        <source>+ Add a source</source>
        <translation>+ 添加任务源</translation>
    </message>
    <message>
        <source>Load a trace…</source>
        <translation>导入流量记录…</translation>
    </message>
    <message>
        <source>%1 is an access log. Its units, and what its times mean, depend on the server: choose it on the left.</source>
        <translation>%1 是访问日志。其单位和时间的含义取决于服务器，请在左侧选择。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>任务源</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>Mean work</source>
        <translation>平均耗时</translation>
    </message>
    <message>
        <source>Arrivals, tasks/s: at most %1</source>
        <translation>到达速率（个/秒）：最高 %1</translation>
    </message>
    <message>
        <source>Workers that this keeps busy: at most %1</source>
        <translation>需要占用的线程：最多 %1</translation>
    </message>
    <message>
        <source>Tasks arrive</source>
        <translation>到达方式</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>Work, p50</source>
        <translation>耗时 p50</translation>
    </message>
    <message>
        <source>Work, p99</source>
        <translation>耗时 p99</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>A spike</source>
        <translation>尖峰</translation>
    </message>
    <message>
        <source>A ramp</source>
        <translation>爬坡</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>历时</translation>
    </message>
    <message>
        <source>Text to read a pool from</source>
        <translation>要从中读取线程池的文本</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>线程池</translation>
    </message>
    <message>
        <source>Keep the present load, instead of a guessed one</source>
        <translation>保留当前负载，不用猜测的负载</translation>
    </message>
    <message>
        <source>Run this pool</source>
        <translation>运行这个线程池</translation>
    </message>
    <message>
        <source>Bring your own pool</source>
        <translation>使用自己的线程池</translation>
    </message>
    <message>
        <source>Framework presets</source>
        <translation>框架预设</translation>
    </message>
    <message>
        <source>Nothing to run yet: %1.</source>
        <translation>暂时无法运行：%1。</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>As written, this pool cannot start: %1.</source>
        <translation>按原样，这个线程池无法启动：%1。</translation>
    </message>
    <message>
        <source>Correct whatever you know better.</source>
        <translation>如有更准确的值，请直接修改。</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Length of a run</source>
        <translation>每次运行时长</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>Runs of each pool</source>
        <translation>每池运行次数</translation>
    </message>
    <message>
        <source>EVIDENCE</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>p50 %1, p99 %2</source>
        <translation>p50 %1，p99 %2</translation>
    </message>
    <message>
        <source>%1, %2 tasks/s of %3</source>
        <translation>%1，每秒 %2 个任务，耗时 %3</translation>
    </message>
    <message>
        <source>%1 callers in a closed loop, tasks of %2</source>
        <translation>%1 个闭环调用者，任务耗时 %2</translation>
    </message>
    <message>
        <source>tasks of %1, all at once</source>
        <translation>耗时 %1 的任务同时到达</translation>
    </message>
    <message>
        <source>%1, peaking at %2/s</source>
        <translation>%1，峰值每秒 %2 个</translation>
    </message>
    <message>
        <source>Response p50</source>
        <translation>响应时间 p50</translation>
    </message>
    <message>
        <source>Response p95</source>
        <translation>响应时间 p95</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>core %1, max %2</source>
        <translation>核心 %1，最大 %2</translation>
    </message>
    <message>
        <source>threads first</source>
        <translation>优先建线程</translation>
    </message>
    <message>
        <source>single tasks: %1</source>
        <translation>单独任务 %1 个</translation>
    </message>
    <message>
        <source>changing as it runs</source>
        <translation>运行中有变更</translation>
    </message>
    <message>
        <source>no load</source>
        <translation>无负载</translation>
    </message>
    <message>
        <source>core and max</source>
        <translation>核心及最大</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>% more load</source>
        <translation>% 额外负载</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95 % 置信区间</translation>
    </message>
    <message>
        <source>Pools tried: %1</source>
        <translation>已尝试 %1 个线程池</translation>
    </message>
    <message>
        <source>meets the goals</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>More workers need less queue</source>
        <translation>线程越多，所需队列越短</translation>
    </message>
    <message>
        <source>THIS ASSUMES</source>
        <translation>前提假设</translation>
    </message>
    <message>
        <source>Paste your pool or exception…</source>
        <translation>粘贴线程池配置或异常…</translation>
    </message>
    <message>
        <source>GOALS</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>不低于</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>不超过</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>复制为</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>How small can this pool be?</source>
        <translation>这个线程池最小可以多小？</translation>
    </message>
    <message>
        <source>The smallest pool that meets the goals</source>
        <translation>满足目标的最小线程池</translation>
    </message>
    <message>
        <source>Apply and watch</source>
        <translation>应用并观察</translation>
    </message>
    <message>
        <source>Under this load: %1.</source>
        <translation>负载：%1。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>When the pool is full: %1</source>
        <translation>线程池满时：%1</translation>
    </message>
    <message>
        <source>Framework presets…</source>
        <translation>框架预设…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>The scenario is inside the picture: whoever opens it in Poolscope gets this run, at this moment.</source>
        <translation>场景保存在图片里：用 Poolscope 打开图片，即可回到这次运行的这一刻。</translation>
    </message>
    <message>
        <source>Vectors, with text that can be selected.</source>
        <translation>矢量图，文字可以选中。</translation>
    </message>
    <message>
        <source>The run is played again on the virtual clock, from and to these times.</source>
        <translation>在虚拟时钟上重放这段时间的运行。</translation>
    </message>
    <message>
        <source>A design review in one page: settings, pictures, figures, findings, any comparison, and the scenario.</source>
        <translation>单页设计评审：设置、图片、数据、问题、对比（如有）以及场景。</translation>
    </message>
    <message>
        <source>A track for each thread, to open in ui.perfetto.dev.</source>
        <translation>每个线程一条轨道，可在 ui.perfetto.dev 中打开。</translation>
    </message>
    <message>
        <source>A row for each task.</source>
        <translation>每个任务一行。</translation>
    </message>
    <message>
        <source>This run was live on real threads, so a replay may differ slightly.</source>
        <translation>这次运行使用的是真实线程，重放结果可能略有不同。</translation>
    </message>
    <message>
        <source>The trace is not inside it. To share both, save it in the trace's folder.</source>
        <translation>流量记录不包含在内。如需一并分享，请保存到流量记录所在的文件夹。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>HTML design review</source>
        <translation>HTML 设计评审</translation>
    </message>
    <message>
        <source>JSON for Perfetto</source>
        <translation>Perfetto 的 JSON</translation>
    </message>
    <message>
        <source>CSV of tasks</source>
        <translation>任务列表 CSV</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>For a slide</source>
        <translation>用于幻灯片</translation>
    </message>
    <message>
        <source>For a document</source>
        <translation>用于文档</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Picture, animation or review…</source>
        <translation>图片、动画或评审…</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy one panel as image</source>
        <translation>把单个面板复制为图片</translation>
    </message>
    <message>
        <source>The one under the pointer</source>
        <translation>指针所在的面板</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copy the pool as</source>
        <translation>把线程池复制为</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1内</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Due, but not yet sent</source>
        <translation>已到期但未提交</translation>
    </message>
    <message>
        <source>Most workers</source>
        <translation>线程数峰值</translation>
    </message>
    <message>
        <source>A thread pool under load</source>
        <translation>负载下的线程池</translation>
    </message>
    <message>
        <source>Nothing was found to be wrong with this run.</source>
        <translation>这次运行没有发现问题。</translation>
    </message>
    <message>
        <source>Means of %1 runs on the same loads, each with its 95 % confidence interval.</source>
        <translation>相同负载下 %1 次运行的平均值，附 95 % 置信区间。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The run was live on real threads. This is its replay on the virtual clock, which may differ slightly.</source>
        <translation>原运行使用的是真实线程。这里是它在虚拟时钟上的重放，可能略有不同。</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>线程池</translation>
    </message>
    <message>
        <source>The load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>前提假设</translation>
    </message>
    <message>
        <source>To run it again</source>
        <translation>如何重新运行</translation>
    </message>
    <message>
        <source>Save this as run.toml, and open it in Poolscope.</source>
        <translation>把下面的内容保存为 run.toml，再用 Poolscope 打开。</translation>
    </message>
    <message>
        <source>%1  at %2: %3</source>
        <translation>%1  %2：%3</translation>
    </message>
    <message>
        <source>Pool: %1</source>
        <translation>线程池：%1</translation>
    </message>
    <message>
        <source>Load: %1</source>
        <translation>负载：%1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>时刻 %1</translation>
    </message>
    <message>
        <source>a task in the queue</source>
        <translation>排队中的任务</translation>
    </message>
    <message>
        <source>running, with its progress</source>
        <translation>运行中，附进度</translation>
    </message>
    <message>
        <source>a worker beyond core</source>
        <translation>非核心线程</translation>
    </message>
    <message>
        <source>means of %1 runs</source>
        <translation>%1 次运行的平均值</translation>
    </message>
    <message>
        <source>means of %1 runs of %2</source>
        <translation>%1 次运行的平均值，每次 %2</translation>
    </message>
    <message>
        <source>Pin a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>A few words on %1, for the charts and for exports:</source>
        <translation>为 %1 写几个字，会显示在图表和导出内容中：</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Pin a note to this moment…</source>
        <translation>给这一刻添加备注…</translation>
    </message>
    <message>
        <source>Remove “%1” at %2</source>
        <translation>删除 %2 的“%1”</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>To take %1 % more load: %2.</source>
        <translation>若要再承受 %1 % 的负载：%2。</translation>
    </message>
    <message>
        <source>No copy of your changes could be kept in %1: %2. Save this run somewhere else.</source>
        <translation>无法在 %1 中保留你的更改：%2。请把这次运行保存到别处。</translation>
    </message>
    <message>
        <source>A run that you did not save was kept: %1</source>
        <translation>已保留一次你未保存的运行：%1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Runs you did not save</source>
        <translation>未保存的运行</translation>
    </message>
    <message>
        <source>No copy of your changes could be kept. Save this run somewhere else?</source>
        <translation>无法保留你的更改。要把这次运行保存到别处吗？</translation>
    </message>
    <message>
        <source>Nothing was saved: the name ends in .%1, but another format is chosen.</source>
        <translation>未保存：文件名以 .%1 结尾，但所选的是另一种格式。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Changes and notes</source>
        <translation>变更与备注</translation>
    </message>
    <message>
        <source>cancelled, but still running</source>
        <translation>已取消，但仍在运行</translation>
    </message>
    <message>
        <source>This computer cannot wake real threads on time at this load and speed, so the pool does worse here than it should.</source>
        <translation>在这样的负载和速度下，这台电脑无法准时唤醒真实线程，所以线程池的表现比应有的差。</translation>
    </message>
    <message>
        <source>Restart on the virtual clock</source>
        <translation>用虚拟时钟重新开始</translation>
    </message>
    <message>
        <source>Restart to change the settings.</source>
        <translation>重新开始后才能更改设置。</translation>
    </message>
    <message>
        <source>Nothing was saved: a run is a .toml file. For a picture, use Export.</source>
        <translation>未保存：运行记录是 .toml 文件。如需图片，请使用“导出”。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Shape of the load</source>
        <translation>负载的形状</translation>
    </message>
    <message>
        <source>no connections</source>
        <translation>无连接</translation>
    </message>
    <message>
        <source>working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>held up</source>
        <translation>被拖住</translation>
    </message>
    <message>
        <source>full, stuck or lost</source>
        <translation>已满、卡住或丢失</translation>
    </message>
    <message>
        <source>Time to wake</source>
        <translation>唤醒耗时</translation>
    </message>
    <message>
        <source>wake</source>
        <translation>唤醒</translation>
    </message>
    <message>
        <source>How long a worker needs to reach the queue, once it is woken or has finished a task. About 100 µs in Java.</source>
        <translation>线程被唤醒或做完任务后，赶到队列所需的时间。在 Java 里约为 100 微秒。</translation>
    </message>
    <message>
        <source>Served at once</source>
        <translation>同时处理数</translation>
    </message>
    <message>
        <source>Before the connection</source>
        <translation>取连接之前</translation>
    </message>
    <message>
        <source>Status of a refusal</source>
        <translation>表示拒绝的状态</translation>
    </message>
    <message>
        <source>cannot keep up</source>
        <translation>跟不上</translation>
    </message>
    <message>
        <source>One simulated run</source>
        <translation>一次模拟运行</translation>
    </message>
    <message>
        <source>No decision: the evidence does not support one.</source>
        <translation>无法决定：证据不足。</translation>
    </message>
    <message>
        <source>No goals were stated, so this page decides nothing.</source>
        <translation>没有给出目标，所以本页不作决定。</translation>
    </message>
    <message>
        <source>This pool does not meet the goals.</source>
        <translation>这个线程池达不到目标。</translation>
    </message>
    <message>
        <source>This pool meets the goals in a model that does not give back the load test.</source>
        <translation>这个线程池达到了目标，但所用模型重现不了压测结果。</translation>
    </message>
    <message>
        <source>This pool meets the goals.</source>
        <translation>这个线程池达到了目标。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>met</source>
        <translation>达到</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Before, simulated</source>
        <translation>改动前（模拟）</translation>
    </message>
    <message>
        <source>After, simulated</source>
        <translation>改动后（模拟）</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>The change: none. This is the pool as it stands.</source>
        <translation>改动：无。这是线程池的现状。</translation>
    </message>
    <message>
        <source>The change: %1.</source>
        <translation>改动：%1。</translation>
    </message>
    <message>
        <source>It cannot keep up with the load.</source>
        <translation>它跟不上负载。</translation>
    </message>
    <message>
        <source>Its figures hang on workers that wake at once.</source>
        <translation>它的数字依赖于线程瞬间醒来。</translation>
    </message>
    <message>
        <source>Does the model give back the load test?</source>
        <translation>模型能重现压测结果吗？</translation>
    </message>
    <message>
        <source>The figures on this page are simulated. These are means of %1 runs, with their 95 % confidence intervals.</source>
        <translation>本页的数字来自模拟。这里是 %1 次运行的均值及其 95 % 置信区间。</translation>
    </message>
    <message>
        <source>The figures on this page are simulated.</source>
        <translation>本页的数字来自模拟。</translation>
    </message>
    <message>
        <source>Only those called measured come from the real service.</source>
        <translation>只有标为实测的来自真实服务。</translation>
    </message>
    <message>
        <source>Nothing here was measured on a real service.</source>
        <translation>这里没有任何数字是在真实服务上测得的。</translation>
    </message>
    <message>
        <source>Yes, and an idle worker is woken for it (%1 idle)</source>
        <translation>是，并为它唤醒一个空闲线程（%1 个空闲）</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>How many requests the old service could serve at once: its workers, or its connections if those ran out. With that, its queueing is taken out of the durations.</source>
        <translation>旧服务能同时处理多少请求：它的线程数；如果连接先用完，则是连接数。据此可以从耗时中扣除排队时间。</translation>
    </message>
    <message>
        <source>Replace the trace's work</source>
        <translation>替换流量记录中的耗时</translation>
    </message>
    <message>
        <source>%1? (a guess)</source>
        <translation>%1？（猜测）</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Paste a rejection message, Java source, Spring properties or YAML, server.xml, or a thread dump. Drop the load test and any other files here.</source>
        <translation>粘贴拒绝消息、Java 源码、Spring 的 properties 或 YAML、server.xml，或线程转储。把压测结果和其他文件拖到这里。</translation>
    </message>
    <message>
        <source>Add a load test, a thread dump or settings…</source>
        <translation>添加压测结果、线程转储或配置…</translation>
    </message>
    <message>
        <source>Add evidence</source>
        <translation>添加证据</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>The text has %1 pools: choose one above. </source>
        <translation>文本中有 %1 个线程池，请在上方选择。</translation>
    </message>
    <message>
        <source>on its way to the queue</source>
        <translation>正赶往队列</translation>
    </message>
    <message>
        <source>waking</source>
        <translation>唤醒中</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Measured and simulated</source>
        <translation>实测与模拟</translation>
    </message>
    <message>
        <source>AGAINST THE LOAD TEST</source>
        <translation>对照压测</translation>
    </message>
    <message>
        <source>The replay does not agree</source>
        <translation>重放不相符</translation>
    </message>
    <message>
        <source>The replay agrees, but proves no cause</source>
        <translation>重放相符，但不能证明原因</translation>
    </message>
    <message>
        <source>The replay agrees</source>
        <translation>重放相符</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>State your goals. Poolscope runs your load on one pool after another, and finds the fewest workers, then the shortest queue, that meet them all across the whole 95 % confidence interval. It adds connections only if it must. The other settings stay as they are.</source>
        <translation>写下你的目标。Poolscope 会用你的负载逐个运行线程池，找出在整个 95 % 置信区间内都满足全部目标的最少线程数，再找最短的队列。只有必要时才增加连接。其他设置保持不变。</translation>
    </message>
    <message>
        <source>The evidence does not support a size</source>
        <translation>证据不足以给出大小</translation>
    </message>
    <message>
        <source>The connections bind: with the present %1, no number of workers would do.</source>
        <translation>瓶颈在连接：只有现在的 %1 个连接，再多线程也不够。</translation>
    </message>
    <message>
        <source>Open a scenario, or an incident's files</source>
        <translation>打开场景，或一次故障的文件</translation>
    </message>
    <message>
        <source>The system would not start a thread for this.</source>
        <translation>系统无法为此启动线程。</translation>
    </message>
    <message>
        <source>Some pools are still catching up</source>
        <translation>有些线程池还在追赶</translation>
    </message>
    <message>
        <source>Refused so far</source>
        <translation>累计拒绝</translation>
    </message>
    <message>
        <source>Tasks so far</source>
        <translation>累计任务数</translation>
    </message>
    <message>
        <source>runs task %1</source>
        <translation>执行任务 %1</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>白做</translation>
    </message>
    <message>
        <source>Lost so far</source>
        <translation>累计丢失</translation>
    </message>
    <message>
        <source>%1 (not to scale)</source>
        <translation>%1（未按比例）</translation>
    </message>
    <message>
        <source>%1 (logarithmic)</source>
        <translation>%1（对数）</translation>
    </message>
    <message>
        <source>YOU MAY CHANGE</source>
        <translation>可以修改</translation>
    </message>
    <message>
        <source>This run was live on real threads, which ran late from about %1, so the pool did worse than it should. A replay will differ.</source>
        <translation>这次运行用的是真实线程，从约 %1 起线程跟不上时钟，所以线程池的表现比应有的差。重放的结果会不同。</translation>
    </message>
    <message>
        <source>wasted: its caller has left</source>
        <translation>白做：调用者已离开</translation>
    </message>
    <message>
        <source>The end of the run.</source>
        <translation>运行结束时。</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>挑战：%1</translation>
    </message>
    <message>
        <source>✓ One solution: %1</source>
        <translation>✓ 一种解法：%1</translation>
    </message>
    <message>
        <source>It costs: %1</source>
        <translation>代价：%1</translation>
    </message>
    <message>
        <source>%1: the key</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>Student id: %1</source>
        <translation>学号：%1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>not in the JDK</source>
        <translation>JDK 中没有</translation>
    </message>
    <message>
        <source>This pool in Java</source>
        <translation>这个线程池的 Java 代码</translation>
    </message>
    <message>
        <source>This lesson has other numbers for each student. Your student id:</source>
        <translation>这一课每位学生的数字都不同。你的学号：</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type a number, and press Enter.</source>
        <translation>输入一个数，然后按回车。</translation>
    </message>
    <message>
        <source>Type one number with no commas, such as 1200 or 2.5.</source>
        <translation>请输入一个不带逗号的数，如 1200 或 2.5。</translation>
    </message>
    <message>
        <source>Play on (N)</source>
        <translation>继续播放（N）</translation>
    </message>
    <message>
        <source>ANSWER · %1 OF %2</source>
        <translation>答案 · %1 / %2</translation>
    </message>
    <message>
        <source>✓ The run shows: %1</source>
        <translation>✓ 运行结果：%1</translation>
    </message>
    <message>
        <source>✗ You said: %1</source>
        <translation>✗ 你的回答：%1</translation>
    </message>
    <message>
        <source>Try the challenge (N)</source>
        <translation>试试挑战（N）</translation>
    </message>
    <message>
        <source>Finish (N)</source>
        <translation>完成（N）</translation>
    </message>
    <message>
        <source>Next question (N)</source>
        <translation>下一题（N）</translation>
    </message>
    <message>
        <source>SOLVED</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Run it and check (N)</source>
        <translation>运行并检查（N）</translation>
    </message>
    <message>
        <source>WHY IT WORKED</source>
        <translation>为什么有效</translation>
    </message>
    <message>
        <source>WHAT IT COST</source>
        <translation>付出的代价</translation>
    </message>
    <message>
        <source>Nothing that this run measures.</source>
        <translation>这次运行没有测到代价。</translation>
    </message>
    <message>
        <source>Next lesson (N)</source>
        <translation>下一课（N）</translation>
    </message>
    <message>
        <source>ANYWHERE</source>
        <translation>随时可用</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>pause or play</source>
        <translation>暂停或播放</translation>
    </message>
    <message>
        <source>one step on, or back</source>
        <translation>前进或后退一步</translation>
    </message>
    <message>
        <source>the next or the last refusal</source>
        <translation>下一次或上一次拒绝</translation>
    </message>
    <message>
        <source>back to live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>on or back, in a lesson or by steps</source>
        <translation>前进或后退：课程翻页或单步</translation>
    </message>
    <message>
        <source>answer a question</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>go on in a lesson</source>
        <translation>继续课程</translation>
    </message>
    <message>
        <source>present, or stop presenting</source>
        <translation>开始或结束演示</translation>
    </message>
    <message>
        <source>WHILE PRESENTING</source>
        <translation>演示时</translation>
    </message>
    <message>
        <source>choose a setting</source>
        <translation>选择一项设置</translation>
    </message>
    <message>
        <source>change it</source>
        <translation>修改它</translation>
    </message>
    <message>
        <source>choose the policy</source>
        <translation>选择拒绝策略</translation>
    </message>
    <message>
        <source>one task, or a burst</source>
        <translation>提交一个或一批任务</translation>
    </message>
    <message>
        <source>faster or slower</source>
        <translation>加快或放慢</translation>
    </message>
    <message>
        <source>shutdown(), and then shutdownNow()</source>
        <translation>先 shutdown()，再 shutdownNow()</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>each chart in turn</source>
        <translation>依次显示各图表</translation>
    </message>
    <message>
        <source>compare, or back to the stage</source>
        <translation>对比，或回到动画</translation>
    </message>
    <message>
        <source>choose a lesson, or a scenario</source>
        <translation>选择课程或场景</translation>
    </message>
    <message>
        <source>show a challenge's solution</source>
        <translation>显示挑战的解法</translation>
    </message>
    <message>
        <source>leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>show or hide these keys</source>
        <translation>显示或隐藏这些按键</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The pool is shutting down. No new task will run, whatever the policy.</source>
        <translation>线程池正在关闭。无论什么策略，新任务都不会执行。</translation>
    </message>
    <message>
        <source>The pool has terminated. No new task will run, whatever the policy.</source>
        <translation>线程池已终止。无论什么策略，新任务都不会执行。</translation>
    </message>
    <message>
        <source>Task %1 is at the gate.</source>
        <translation>任务 %1 来到入口。</translation>
    </message>
    <message>
        <source>Task %1 comes after shutdown, so it goes to the policy.</source>
        <translation>任务 %1 在关闭之后到达，交给拒绝策略。</translation>
    </message>
    <message>
        <source>Task %1 starts a worker, since the pool is below core.</source>
        <translation>线程数少于核心线程数，任务 %1 创建一个线程。</translation>
    </message>
    <message>
        <source>Task %1 is offered to the queue, where an idle worker waits.</source>
        <translation>任务 %1 交给队列，那里有空闲线程在等。</translation>
    </message>
    <message>
        <source>Task %1 waits, since the queue has room.</source>
        <translation>队列还有空位，任务 %1 排队等待。</translation>
    </message>
    <message>
        <source>Task %1 starts an extra worker, since the pool is below max.</source>
        <translation>线程数少于最大线程数，任务 %1 创建一个非核心线程。</translation>
    </message>
    <message>
        <source>Task %1 fails every test, so the policy decides.</source>
        <translation>任务 %1 每一步判断都没通过，交给拒绝策略。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Space pause · PgDn step · R restart · G charts · C back to the stage · H all keys</source>
        <translation>空格 暂停 · PgDn 单步 · R 重新开始 · G 图表 · C 回到动画 · H 全部按键</translation>
    </message>
    <message>
        <source>← → choose · ↑ ↓ change · N check · S solution · PgUp back · H all keys</source>
        <translation>← → 选择 · ↑ ↓ 修改 · N 检查 · S 解法 · PgUp 后退 · H 全部按键</translation>
    </message>
    <message>
        <source>PgDn go on · PgUp back · , . step · G charts · L lessons · H all keys</source>
        <translation>PgDn 继续 · PgUp 后退 · , . 单步 · G 图表 · L 课程 · H 全部按键</translation>
    </message>
    <message>
        <source>← → choose · ↑ ↓ change · Space pause · PgDn step · G charts · C compare · L lessons · H all keys</source>
        <translation>← → 选择 · ↑ ↓ 修改 · 空格 暂停 · PgDn 单步 · G 图表 · C 对比 · L 课程 · H 全部按键</translation>
    </message>
    <message>
        <source>below core?</source>
        <translation>少于核心数？</translation>
    </message>
    <message>
        <source>room in queue?</source>
        <translation>队列有空位？</translation>
    </message>
    <message>
        <source>queue?</source>
        <translation>有空位？</translation>
    </message>
    <message>
        <source>a worker idle?</source>
        <translation>有空闲线程？</translation>
    </message>
    <message>
        <source>idle?</source>
        <translation>有空闲？</translation>
    </message>
    <message>
        <source>below max?</source>
        <translation>少于最大数？</translation>
    </message>
    <message>
        <source>all busy?</source>
        <translation>都在忙？</translation>
    </message>
    <message>
        <source>still running?</source>
        <translation>仍在运行？</translation>
    </message>
    <message>
        <source>if the pool is running:
  try to admit it</source>
        <translation>if 线程池仍在运行:
  尝试接收它</translation>
    </message>
    <message>
        <source>brown: its caller has left</source>
        <translation>棕色：调用者已离开</translation>
    </message>
    <message>
        <source>brown: unwanted</source>
        <translation>棕色：没人要</translation>
    </message>
    <message>
        <source>needs an idle worker</source>
        <translation>需要空闲线程</translation>
    </message>
    <message>
        <source>caller has left</source>
        <translation>调用者已离开</translation>
    </message>
    <message>
        <source>What the colours mean</source>
        <translation>颜色的含义</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>About Poolscope</source>
        <translation>关于 Poolscope</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy this pool as Java that compiles</source>
        <translation>把这个线程池复制为可编译的 Java 代码</translation>
    </message>
    <message>
        <source>One task at a time</source>
        <translation>逐个任务显示</translation>
    </message>
    <message>
        <source>Within an instant</source>
        <translation>同一瞬间之内</translation>
    </message>
    <message>
        <source>The pool in Java</source>
        <translation>线程池的 Java 代码</translation>
    </message>
    <message>
        <source>Show a burst one task at a time</source>
        <translation>把一批任务逐个显示</translation>
    </message>
    <message>
        <source>waits in the queue</source>
        <translation>在队列中等待</translation>
    </message>
    <message>
        <source>runs on a worker</source>
        <translation>由线程执行</translation>
    </message>
    <message>
        <source>runs, but its caller has left</source>
        <translation>在执行，但调用者已离开</translation>
    </message>
    <message>
        <source>runs on its own caller</source>
        <translation>由调用者自己执行</translation>
    </message>
    <message>
        <source>rejected, with an exception</source>
        <translation>被拒绝，抛出异常</translation>
    </message>
    <message>
        <source>dropped in silence</source>
        <translation>被悄悄丢弃</translation>
    </message>
    <message>
        <source>pushed out of the queue</source>
        <translation>被挤出队列</translation>
    </message>
    <message>
        <source>WHAT YOU SEE</source>
        <translation>你看到的是</translation>
    </message>
    <message>
        <source>This is a real thread pool. Each numbered chip is a task: click one to see why it went where it did.</source>
        <translation>这是一个真实的线程池。每个带编号的小块是一个任务：点击它，看它为什么去了那里。</translation>
    </message>
    <message>
        <source>Close, and show the findings</source>
        <translation>关闭，并显示诊断结果</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>defers %1</source>
        <translation>暂存任务 %1</translation>
    </message>
    <message>
        <source>Lost end to end, /s</source>
        <translation>端到端丢失，/秒</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>All pools together</source>
        <translation>全部线程池合计</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>In all queues</source>
        <translation>全部队列中</translation>
    </message>
    <message>
        <source>%1: %2 busy of %3</source>
        <translation>%1：%3 个中 %2 个忙碌</translation>
    </message>
    <message>
        <source>Tasks lost</source>
        <translation>丢失的任务</translation>
    </message>
    <message>
        <source>+ Add a pool for it to call</source>
        <translation>+ 添加一个供它调用的线程池</translation>
    </message>
    <message>
        <source>Call: %1</source>
        <translation>调用：%1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>拓扑图</translation>
    </message>
    <message>
        <source>callers wait %1</source>
        <translation>调用方等待 %1</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>在 %1：%2</translation>
    </message>
    <message>
        <source>the run lasts %1</source>
        <translation>运行时长 %1</translation>
    </message>
    <message>
        <source>The whole system: %1 pools</source>
        <translation>整个系统：%1 个线程池</translation>
    </message>
    <message>
        <source>%1: core %2, max %3, queue %4</source>
        <translation>%1：核心 %2，最大 %3，队列 %4</translation>
    </message>
    <message>
        <source>%1: connections %2</source>
        <translation>%1：连接 %2</translation>
    </message>
    <message>
        <source>Run it, and redraw on the map any call that is wrong. To see how one pool's values are known, choose it above.</source>
        <translation>运行它，并在拓扑图上重画不对的调用。要看某个线程池的数值从何而来，请在上方选择它。</translation>
    </message>
    <message>
        <source>Run this system</source>
        <translation>运行此系统</translation>
    </message>
    <message>
        <source>Your system, as far as its files tell. Drag from one pool to another to connect them, or right-click to edit.</source>
        <translation>这是根据文件得出的系统。从一个线程池拖到另一个即可连接，右键可编辑。</translation>
    </message>
    <message>
        <source>submitted by a call, on %1</source>
        <translation>由调用提交，在 %1 上</translation>
    </message>
    <message>
        <source>Pools and calls</source>
        <translation>线程池与调用</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>丢失 %1</translation>
    </message>
    <message>
        <source>%1 in line</source>
        <translation>%1 个排队</translation>
    </message>
    <message>
        <source>%1 workers</source>
        <translation>%1 个工作线程</translation>
    </message>
    <message>
        <source>JAM STARTS HERE</source>
        <translation>瓶颈在这里</translation>
    </message>
    <message>
        <source>DEADLOCK</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>The map of the system</source>
        <translation>系统拓扑图</translation>
    </message>
    <message>
        <source>%1 refused it, having been shut down.</source>
        <translation>%1 已关闭，拒绝了它。</translation>
    </message>
    <message>
        <source>%1 refused it, with %2 workers busy and %3 tasks queued.</source>
        <translation>%1 拒绝了它，当时 %2 个工作线程忙碌，%3 个任务在排队。</translation>
    </message>
    <message>
        <source>%1 dropped it from its queue.</source>
        <translation>%1 把它从队列中丢弃了。</translation>
    </message>
    <message>
        <source>The wait for %1 ran out, mostly spent in its queue.</source>
        <translation>等待 %1 超时，大部分时间花在它的队列里。</translation>
    </message>
    <message>
        <source>The wait for %1 ran out, mostly spent waiting for %2.</source>
        <translation>等待 %1 超时，大部分时间在等 %2。</translation>
    </message>
    <message>
        <source>The wait for %1 ran out while it was at work.</source>
        <translation>等待 %1 超时，当时它正在执行。</translation>
    </message>
    <message>
        <source>It was interrupted in %1.</source>
        <translation>它在 %1 中被中断。</translation>
    </message>
    <message>
        <source>Its work threw in %1.</source>
        <translation>它在 %1 中执行时抛出了异常。</translation>
    </message>
    <message>
        <source>It waits for a worker of %1.</source>
        <translation>它在等 %1 的工作线程。</translation>
    </message>
    <message>
        <source>It is at work in %1.</source>
        <translation>它正在 %1 中执行。</translation>
    </message>
    <message>
        <source>single tasks</source>
        <translation>单个任务</translation>
    </message>
    <message>
        <source>Deadlock: %1. Each waits for the next.</source>
        <translation>死锁：%1。每一个都在等下一个。</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Nothing is jammed.</source>
        <translation>没有瓶颈。</translation>
    </message>
    <message>
        <source>Pools are waiting for each other.</source>
        <translation>线程池在互相等待。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The jam starts at %1.</source>
        <translation>瓶颈在 %1。</translation>
    </message>
    <message>
        <source>Jams start in %1 places.</source>
        <translation>有 %1 处瓶颈。</translation>
    </message>
    <message>
        <source>The jam starts at %1, and backs up through %2.</source>
        <translation>瓶颈在 %1，积压向上游蔓延到 %2。</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 个使用中</translation>
    </message>
    <message>
        <source>%1 held across a call</source>
        <translation>%1 个跨调用占用</translation>
    </message>
    <message>
        <source>%1 in a call</source>
        <translation>%1 个在等调用</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 个空闲</translation>
    </message>
    <message>
        <source>%1 wait for %2</source>
        <translation>%1 个在等 %2</translation>
    </message>
    <message>
        <source>%1 wait, most for %2</source>
        <translation>%1 个在等，多数等 %2</translation>
    </message>
    <message>
        <source>%1 wait</source>
        <translation>%1 个在等</translation>
    </message>
    <message>
        <source>%1 working</source>
        <translation>%1 个工作中</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 个空闲</translation>
    </message>
    <message>
        <source>Its longest wait was at %1, for %2.</source>
        <translation>它等得最久的地方是 %1，等了 %2。</translation>
    </message>
    <message>
        <source>No task comes to that pool yet. Connect a source or another pool to it first.</source>
        <translation>还没有任务到达那个线程池。请先把一个任务源或另一个线程池连到它。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Fall back when %1 fails</source>
        <translation>%1 失败时降级</translation>
    </message>
    <message>
        <source>Stop calling %1</source>
        <translation>不再调用 %1</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>A new pool</source>
        <translation>新的线程池</translation>
    </message>
    <message>
        <source>Add a pool</source>
        <translation>添加线程池</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>发送到 %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>It has more calls than are shown.</source>
        <translation>它的调用比显示的更多。</translation>
    </message>
    <message>
        <source>The request's way through the pools</source>
        <translation>请求经过各线程池的过程</translation>
    </message>
    <message>
        <source>each pool in turn, and then the map</source>
        <translation>依次显示各线程池，然后是拓扑图</translation>
    </message>
    <message>
        <source>The keys change %1. M shows each pool in turn, and then the map.</source>
        <translation>按键改变的是 %1。按 M 依次显示各线程池，然后是拓扑图。</translation>
    </message>
    <message>
        <source>%1: workers %2, queue %3</source>
        <translation>%1：工作线程 %2，队列 %3</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Systems tried: %1</source>
        <translation>已尝试的系统：%1</translation>
    </message>
    <message>
        <source>The smallest system found that meets the goals</source>
        <translation>找到的达到目标的最小系统</translation>
    </message>
    <message>
        <source>Edit the system</source>
        <translation>编辑系统</translation>
    </message>
    <message>
        <source>Add, connect, rename and remove pools. Each edit restarts the run.</source>
        <translation>添加、连接、重命名和移除线程池。每次编辑都会重新开始运行。</translation>
    </message>
    <message>
        <source>‹ Map · this is %1</source>
        <translation>‹ 拓扑图 · 这是 %1</translation>
    </message>
    <message>
        <source>Back to the map. M shows each pool in turn, and then the map.</source>
        <translation>返回拓扑图。按 M 依次显示各线程池，然后是拓扑图。</translation>
    </message>
    <message>
        <source>The load is that of a recorded JVM. A what-if assumes the same arrivals and the same work.</source>
        <translation>负载来自一个 JVM 的录制。假设情形假定到达和耗时都不变。</translation>
    </message>
    <message>
        <source>This is what really happened, as recorded from a JVM.</source>
        <translation>这是从 JVM 录制到的实际情况。</translation>
    </message>
    <message>
        <source>This is a what-if: the load of a recorded JVM, replayed on other settings with the same arrivals and the same work.</source>
        <translation>这是假设情形：把一个 JVM 录制的负载放到其他设置上重放，到达和耗时不变。</translation>
    </message>
    <message>
        <source>What really happened</source>
        <translation>实际情况</translation>
    </message>
    <message>
        <source>This pool meets the goals in a model that does not give back the recording.</source>
        <translation>这个线程池在模型中满足目标，但该模型未能重现录制的结果。</translation>
    </message>
    <message>
        <source>Does the model give back the recording?</source>
        <translation>模型能重现录制的结果吗？</translation>
    </message>
    <message>
        <source>in the pool already, from before the recording</source>
        <translation>录制开始之前就已在线程池中</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>%1  ·  process %2</source>
        <translation>%1  ·  进程 %2</translation>
    </message>
    <message>
        <source>You have no JVM running on this machine. One that you start will appear here.</source>
        <translation>你在这台机器上没有正在运行的 JVM。启动后会显示在这里。</translation>
    </message>
    <message>
        <source>Watch a running JVM</source>
        <translation>观察运行中的 JVM</translation>
    </message>
    <message>
        <source>Try it on a sample recording</source>
        <translation>用示例录制试一试</translation>
    </message>
    <message>
        <source>Which JVM?</source>
        <translation>观察哪个 JVM？</translation>
    </message>
    <message>
        <source>Poolscope attaches a small agent, which may pause the JVM for a moment. It records the names of classes and threads, and no data. It changes no setting, and stops after ten minutes at most.</source>
        <translation>Poolscope 会附加一个很小的 agent，JVM 可能因此短暂停顿。它只记录类名和线程名，不记录数据，不改动任何设置，最多十分钟后自行停止。</translation>
    </message>
    <message>
        <source>For a service on a server, record it there with poolscope agent, and drop the file on the window.</source>
        <translation>如果服务在服务器上，请在那里用 poolscope agent 录制，再把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>The recorded load, replayed</source>
        <translation>重放录制的负载</translation>
    </message>
    <message>
        <source>%1 of %2, on Java %3</source>
        <translation>%2 的 %1，Java %3</translation>
    </message>
    <message>
        <source>Events were dropped, so counts are off: %1</source>
        <translation>有事件被丢弃，计数不准：%1</translation>
    </message>
    <message>
        <source>Cut short: %1</source>
        <translation>录制中断：%1</translation>
    </message>
    <message>
        <source>Damaged, and whole only for %1</source>
        <translation>已损坏，完好的只有 %1</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>推演…</translation>
    </message>
    <message>
        <source>Show what really happened</source>
        <translation>显示实际情况</translation>
    </message>
    <message>
        <source>Watch it live again</source>
        <translation>重新实时观察</translation>
    </message>
    <message>
        <source>Attaching…</source>
        <translation>正在附加…</translation>
    </message>
    <message>
        <source>Waiting for a task…</source>
        <translation>正在等待任务…</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>%1. No control here changes it.</source>
        <translation>%1。这里的任何控件都不会改动它。</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>正在读取录制…</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止观察</translation>
    </message>
    <message>
        <source>%1 had twice the workers</source>
        <translation>%1 的工作线程加倍</translation>
    </message>
    <message>
        <source>%1 had twice the queue</source>
        <translation>%1 的队列加倍</translation>
    </message>
    <message>
        <source>%1 let the caller run what it refuses</source>
        <translation>%1 让调用者运行被拒绝的任务</translation>
    </message>
    <message>
        <source>There were half as much load again</source>
        <translation>负载增加一半</translation>
    </message>
    <message>
        <source>Side by side with what really happened</source>
        <translation>与实际情况并排对比</translation>
    </message>
    <message>
        <source>The recording has reached its limit of time or size. This is all of it.</source>
        <translation>录制已达到时间或大小上限。这是全部内容。</translation>
    </message>
    <message>
        <source>The JVM has ended. This is its recording.</source>
        <translation>JVM 已退出。这是它的录制。</translation>
    </message>
    <message>
        <source>Really</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>What really happened, and the what-if</source>
        <translation>实际情况与假设情形</translation>
    </message>
    <message>
        <source>Do not rely on this: the service has a limit that the replay lacks.</source>
        <translation>请勿依赖此结果：服务有一个重放中没有的限制。</translation>
    </message>
    <message>
        <source>It assumes the same arrivals and the same work. Clients may send a faster service more, and busier cores make work slower.</source>
        <translation>这里假定到达和耗时都不变。服务变快后客户端可能发得更多，CPU 更忙时任务也会更慢。</translation>
    </message>
    <message>
        <source>OVER THE WHOLE RECORDING</source>
        <translation>整段录制</translation>
    </message>
    <message>
        <source>ABOUT THIS RECORDING</source>
        <translation>关于这份录制</translation>
    </message>
    <message>
        <source>AGAINST THE RECORDING</source>
        <translation>与录制核对</translation>
    </message>
    <message>
        <source>On the recorded settings</source>
        <translation>按录制时的设置</translation>
    </message>
    <message>
        <source>Really: %1</source>
        <translation>实际：%1</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>推演：%1</translation>
    </message>
    <message>
        <source>Watch a running JVM…</source>
        <translation>观察运行中的 JVM…</translation>
    </message>
    <message>
        <source>All files (*);;Scenarios and pictures (*.toml *.png);;Recordings (*.poolrec)</source>
        <translation>所有文件 (*);;场景和图片 (*.toml *.png);;录制文件 (*.poolrec)</translation>
    </message>
    <message>
        <source>Live from a JVM</source>
        <translation>实时来自 JVM</translation>
    </message>
    <message>
        <source>Tomcat, in whole seconds (%T)</source>
        <translation>Tomcat，整秒（%T）</translation>
    </message>
    <message>
        <source>Apache, in whole seconds (%T)</source>
        <translation>Apache，整秒（%T）</translation>
    </message>
    <message>
        <source>Make a source of each label</source>
        <translation>每个标签作为一个任务源</translation>
    </message>
    <message>
        <source>Load a trace: a load test's results or summary, an access log, or CSV</source>
        <translation>载入流量记录：压测结果或汇总、访问日志或 CSV</translation>
    </message>
    <message>
        <source>This file gives only the arrivals. The work is made up: set it on the left.</source>
        <translation>这个文件只给出到达时间。工作时长是虚构的：请在左侧设置。</translation>
    </message>
    <message>
        <source>The smallest so far that meets the goals: %1.</source>
        <translation>目前找到的满足目标的最小配置：%1。</translation>
    </message>
    <message>
        <source>This picture was made from the file %1, which is not in the same folder.</source>
        <translation>这张图片是根据文件 %1 生成的，但同一文件夹里没有该文件。</translation>
    </message>
    <message>
        <source>Do not rely on this: the real workers stopped, and the recording cannot tell whether more would stop too.</source>
        <translation>请勿依赖此结果：真实的工作线程已停止，而录制无法说明增加的线程是否也会停止。</translation>
    </message>
    <message>
        <source>The replay agrees that the workers have stopped</source>
        <translation>回放同样显示工作线程已停止</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>%1 is not the file that this picture was made from.</source>
        <translation>%1 不是生成这张图片所用的文件。</translation>
    </message>
    <message>
        <source>Save this as run.toml in the same folder as the trace that it names, and open it in Poolscope.</source>
        <translation>把以下内容保存为 run.toml，与其中所写的流量记录放在同一文件夹，再用 Poolscope 打开。</translation>
    </message>
    <message>
        <source>Its workers hang or deadlock.</source>
        <translation>它的工作线程会挂起或死锁。</translation>
    </message>
    <message>
        <source>of that, degraded</source>
        <translation>其中降级</translation>
    </message>
    <message>
        <source>served</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>/s · %1 served</source>
        <translation>/秒 · 成功 %1</translation>
    </message>
    <message>
        <source>% · all degraded</source>
        <translation>% · 全部为降级</translation>
    </message>
    <message>
        <source>% · %1 % degraded</source>
        <translation>% · 降级 %1 %</translation>
    </message>
    <message>
        <source>Served: the task completed, and its caller got the real answer in time.
Lost: the task ended in any other way, or its caller timed out.
Degraded: a call failed, so the caller got only a fallback. That is lost too.
Response: the time from when a task was due until it completed.</source>
        <translation>成功：任务完成，且调用者及时得到了真正的结果。
丢失：任务以其他任何方式结束，或调用者已超时。
降级：某次调用失败，调用者只得到兜底结果，这也算丢失。
响应时间：从任务应到达时起，到它完成为止。</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>waits, or is held up</source>
        <translation>在等待，或被拖住</translation>
    </message>
    <message>
        <source>Served, tasks/s</source>
        <translation>成功，任务/秒</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>In %1, %2 tasks were submitted: %3 were served, %4 were lost, and %5 were unfinished. Findings: %6.</source>
        <translation>在 %1 内共提交 %2 个任务：成功 %3 个，丢失 %4 个，未完成 %5 个。发现的问题：%6 个。</translation>
    </message>
    <message>
        <source>%1, or is held up</source>
        <translation>%1，或被拖住</translation>
    </message>
    <message>
        <source>It waits behind %1.</source>
        <translation>它排在 %1 之后。</translation>
    </message>
    <message>
        <source>Every one of them has leaked.</source>
        <translation>已全部泄漏。</translation>
    </message>
    <message>
        <source>It waits behind the tasks of other pools.</source>
        <translation>它排在其他线程池的任务之后。</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>第 %1 个</translation>
    </message>
    <message>
        <source>Tasks in line: %1.</source>
        <translation>正在排队的任务：%1 个。</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>%1 lost here</source>
        <translation>此处丢失 %1</translation>
    </message>
    <message>
        <source>%1 lost (degraded)</source>
        <translation>丢失 %1（降级）</translation>
    </message>
    <message>
        <source>%1 served</source>
        <translation>成功 %1</translation>
    </message>
    <message>
        <source>It did not get %1 from %2.</source>
        <translation>它没能从 %2 得到%1。</translation>
    </message>
    <message>
        <source>It waits for %1, at %2.</source>
        <translation>它在 %2 等待%1。</translation>
    </message>
    <message>
        <source>Stop using %1</source>
        <translation>不再使用 %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新建：%1</translation>
    </message>
    <message>
        <source>Add a resource</source>
        <translation>添加资源</translation>
    </message>
    <message>
        <source>%1  %2 in use</source>
        <translation>%1  使用中 %2</translation>
    </message>
    <message>
        <source>nobody waits</source>
        <translation>无人等待</translation>
    </message>
    <message>
        <source>of that, served</source>
        <translation>其中成功</translation>
    </message>
    <message>
        <source>Double-click a chart to fill the page with it, and again to go back.</source>
        <translation>双击图表可将其铺满页面，再次双击可还原。</translation>
    </message>
    <message>
        <source>The latest values are: %1.</source>
        <translation>最新数值：%1。</translation>
    </message>
    <message>
        <source>Slide: before and after</source>
        <translation>幻灯片：改动前后</translation>
    </message>
    <message>
        <source>It meets the goals in these runs, but misses them on other seeds or in longer runs.</source>
        <translation>它在这些运行中达到了目标，但换用其他随机种子或运行更久之后未能达标。</translation>
    </message>
    <message>
        <source>The evidence does not support a decision</source>
        <translation>现有证据不足以做出决定</translation>
    </message>
    <message>
        <source>The settings as they stand</source>
        <translation>当前的设置</translation>
    </message>
    <message>
        <source>With %1, the workers hang</source>
        <translation>%1后，线程会挂起</translation>
    </message>
    <message>
        <source>With %1, the service falls ever further behind</source>
        <translation>%1后，服务的积压会越来越多</translation>
    </message>
    <message>
        <source>With %1, losses rise from %2 to %3</source>
        <translation>%1后，丢失从 %2 升至 %3</translation>
    </message>
    <message>
        <source>With %1, less is lost, but p99 rises from %2 to %3</source>
        <translation>%1后，丢失减少，但 p99 从 %2 升至 %3</translation>
    </message>
    <message>
        <source>With %1, p99 rises from %2 to %3</source>
        <translation>%1后，p99 从 %2 升至 %3</translation>
    </message>
    <message>
        <source>With %1, the losses stop</source>
        <translation>%1后，不再丢失请求</translation>
    </message>
    <message>
        <source>With %1, losses fall from %2 to %3</source>
        <translation>%1后，丢失从 %2 降至 %3</translation>
    </message>
    <message>
        <source>With %1, p99 falls from %2 to %3</source>
        <translation>%1后，p99 从 %2 降至 %3</translation>
    </message>
    <message>
        <source>With %1, little changes</source>
        <translation>%1后，变化不大</translation>
    </message>
    <message>
        <source>this change</source>
        <translation>做出此改动</translation>
    </message>
    <message>
        <source>Before: recorded</source>
        <translation>改动前：实际录制</translation>
    </message>
    <message>
        <source>Before: simulated</source>
        <translation>改动前：模拟</translation>
    </message>
    <message>
        <source>After: the same, as recorded</source>
        <translation>改动后：与录制相同</translation>
    </message>
    <message>
        <source>After: simulated, on the same requests</source>
        <translation>改动后：用相同的请求模拟</translation>
    </message>
    <message>
        <source>at %1, the worst moment</source>
        <translation>%1，最糟的时刻</translation>
    </message>
    <message>
        <source>%1 of %2 workers are busy, and %3 tasks are queued. So far %4 tasks were served, and %5 were lost.</source>
        <translation>%2 个线程中有 %1 个正忙，%3 个任务在排队。到目前为止，%4 个任务已成功处理，%5 个丢失。</translation>
    </message>
    <message>
        <source>before</source>
        <translation>改动前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>改动后</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>Lost, requests/s</source>
        <translation>丢失，请求/秒</translation>
    </message>
    <message>
        <source>%1 lost · p99 %2</source>
        <translation>丢失 %1 · p99 %2</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>持续积压</translation>
    </message>
    <message>
        <source>WHAT YOU HAVE TRIED</source>
        <translation>你试过的设置</translation>
    </message>
    <message>
        <source>Compare them side by side</source>
        <translation>并排对比这些设置</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>录制时的设置</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的设置</translation>
    </message>
    <message>
        <source>Another load</source>
        <translation>另一种负载</translation>
    </message>
    <message>
        <source>A [[trial]] in this file no longer fits the scenario, so it was left out.</source>
        <translation>此文件中有一个 [[trial]] 已不适用于该场景，因此被略去。</translation>
    </message>
    <message>
        <source>Room to grow</source>
        <translation>增长余量</translation>
    </message>
    <message>
        <source>Make a slide</source>
        <translation>制作幻灯片</translation>
    </message>
    <message>
        <source>Write the review page</source>
        <translation>生成评审页面</translation>
    </message>
    <message>
        <source>What this rests on (%1)</source>
        <translation>结论的前提（%1）</translation>
    </message>
    <message>
        <source>Other ways to meet the goals (%1)</source>
        <translation>达到目标的其他办法（%1）</translation>
    </message>
    <message>
        <source>How it was found and checked (%1)</source>
        <translation>如何找到并验证（%1）</translation>
    </message>
    <message>
        <source>What is the smallest safe change?</source>
        <translation>最小的安全改动是什么？</translation>
    </message>
    <message>
        <source>Poolscope starts from the present settings, and raises as few sizes as it can. It lowers none.</source>
        <translation>Poolscope 从当前设置出发，尽可能少地调大各项大小，不会调小任何一项。</translation>
    </message>
    <message>
        <source>No sizes meet the goals</source>
        <translation>任何大小都达不到目标</translation>
    </message>
    <message>
        <source>Nothing else needs to change. %1</source>
        <translation>其他设置都无需改动。%1</translation>
    </message>
    <message>
        <source>The present settings meet the goals. %1</source>
        <translation>当前设置已达到目标。%1</translation>
    </message>
    <message>
        <source>The goals: %1.</source>
        <translation>目标：%1。</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>MAY CHANGE</source>
        <translation>允许改动</translation>
    </message>
    <message>
        <source>Find the smallest safe change</source>
        <translation>寻找最小的安全改动</translation>
    </message>
    <message>
        <source>Find the smallest pools instead</source>
        <translation>改为寻找最小的线程池</translation>
    </message>
    <message>
        <source>New system</source>
        <translation>新建系统</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save a replay of my live changes…</source>
        <translation>保存我的实时改动的回放…</translation>
    </message>
    <message>
        <source>Save a replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制面板</translation>
    </message>
    <message>
        <source>The change: %1</source>
        <translation>改动内容：%1</translation>
    </message>
    <message>
        <source>%1 For more room to grow, tick Headroom.</source>
        <translation>%1如需更多增长余量，请勾选“余量”。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>baseline served</source>
        <translation>基准：成功</translation>
    </message>
    <message>
        <source>baseline lost</source>
        <translation>基准：丢失</translation>
    </message>
    <message>
        <source>baseline queue</source>
        <translation>基准：排队</translation>
    </message>
    <message>
        <source>baseline p99</source>
        <translation>基准：p99</translation>
    </message>
    <message>
        <source>‹ All controls</source>
        <translation>‹ 全部设置</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>The limits of this policy, and what it falls back on</source>
        <translation>这个策略的限制，以及它的后备策略</translation>
    </message>
    <message>
        <source>In turn: %1</source>
        <translation>依次：%1</translation>
    </message>
    <message>
        <source>A task makes this in turn %1, in parallel with another call.</source>
        <translation>这是任务的第 %1 步，与另一个调用并行。</translation>
    </message>
    <message>
        <source>A task makes this in turn %1.</source>
        <translation>这是任务的第 %1 步。</translation>
    </message>
    <message>
        <source>The wait for it ends after %1.</source>
        <translation>最多等待 %1。</translation>
    </message>
    <message>
        <source>It has no timeout.</source>
        <translation>没有超时。</translation>
    </message>
    <message>
        <source>If it fails, the task uses a fallback.</source>
        <translation>失败时任务会降级。</translation>
    </message>
    <message>
        <source>Click for its controls, or right-click to edit.</source>
        <translation>单击显示它的设置，右键可编辑。</translation>
    </message>
    <message>
        <source>The chips are some of its latest requests. Click one to follow it.</source>
        <translation>这些小块是它最近的部分请求。单击其中一个即可跟踪。</translation>
    </message>
    <message>
        <source>Over the last 2 s, a task took %1 here on average, and waited for %2 of that.</source>
        <translation>最近 2 秒内，任务在这里平均耗时 %1，其中等待 %2。</translation>
    </message>
    <message>
        <source>Click for its controls, and double-click for its stage. Drag to another box to connect them, or right-click to edit.</source>
        <translation>单击显示它的设置，双击查看线程池内部。拖到另一个方框可以连线，右键可编辑。</translation>
    </message>
    <message>
        <source>This request has been under way for %1.</source>
        <translation>这个请求已进行了 %1。</translation>
    </message>
    <message>
        <source>This request outlasted its caller’s wait.</source>
        <translation>这个请求超过了调用者的等待时限。</translation>
    </message>
    <message>
        <source>This request: %1.</source>
        <translation>这个请求：%1。</translation>
    </message>
    <message>
        <source>This request: %1, after %2.</source>
        <translation>这个请求：%1，历时 %2。</translation>
    </message>
    <message>
        <source>This request was answered by a fallback, in %1.</source>
        <translation>这个请求以降级结果应答，历时 %1。</translation>
    </message>
    <message>
        <source>This request completed in %1.</source>
        <translation>这个请求在 %1 内完成。</translation>
    </message>
    <message>
        <source>takes %1, waits %2</source>
        <translation>耗时 %1，等待 %2</translation>
    </message>
    <message>
        <source>%1, waits %2</source>
        <translation>%1，等待 %2</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>耗时 %1</translation>
    </message>
    <message>
        <source>late</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>fallback</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>waits for a call or a resource</source>
        <translation>等待调用或资源</translation>
    </message>
    <message>
        <source>Call %1 in parallel with the call before</source>
        <translation>与前一个调用并行调用 %1</translation>
    </message>
    <message>
        <source>queue 0–%1</source>
        <translation>队列 0–%1</translation>
    </message>
    <message>
        <source>The baseline behind the charts</source>
        <translation>在图表中叠加基准</translation>
    </message>
    <message>
        <source>Database and other limits</source>
        <translation>数据库及其他限制</translation>
    </message>
    <message>
        <source>Click a box or an arrow for its controls, or a request on a source to follow it.</source>
        <translation>单击方框或箭头显示它的设置，或单击请求源上的某个请求来跟踪它。</translation>
    </message>
    <message>
        <source>takes %1, no wait</source>
        <translation>耗时 %1，无等待</translation>
    </message>
    <message>
        <source>1 worker</source>
        <translation>1 个工作线程</translation>
    </message>
    <message>
        <source>about %1 wait for it</source>
        <translation>约 %1 个线程在等它</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>held in %1</source>
        <translation>持有者在 %1</translation>
    </message>
    <message>
        <source>%1 clients</source>
        <translation>%1 个客户端</translation>
    </message>
    <message>
        <source>Idle pools left out: %1. The View menu shows them.</source>
        <translation>已隐藏 %1 个空闲线程池，可在“视图”菜单中显示。</translation>
    </message>
    <message>
        <source>Idle pools left out: %1</source>
        <translation>已隐藏 %1 个空闲线程池</translation>
    </message>
    <message>
        <source>Samples of the workers show that they wait for %1. It is no node of the scenario, so it has no controls.</source>
        <translation>对工作线程的采样显示，它们在等待%1。它不是场景中的节点，所以没有可调的设置。</translation>
    </message>
    <message>
        <source>about %1 wait for %2</source>
        <translation>约 %1 个在等 %2</translation>
    </message>
    <message>
        <source>about %1 wait</source>
        <translation>约 %1 个在等待</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>remote</source>
        <translation>远程</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>No jam was seen, but part of the service was out of sight.</source>
        <translation>没有看到瓶颈，但服务有一部分不在观测范围内。</translation>
    </message>
    <message>
        <source>%1 has not given any of its pools work yet.</source>
        <translation>%1 还没有给任何线程池提交任务。</translation>
    </message>
    <message>
        <source>%1 had twice the size</source>
        <translation>%1 的大小加倍</translation>
    </message>
    <message>
        <source>What the busy workers spend their time on</source>
        <translation>忙碌的工作线程把时间花在哪里</translation>
    </message>
    <message>
        <source>THE WORKERS’ TIME</source>
        <translation>工作线程的时间</translation>
    </message>
    <message>
        <source>Idle pools on the map</source>
        <translation>在拓扑图上显示空闲线程池</translation>
    </message>
    <message>
        <source>It shows the ten seconds around the worst moment.</source>
        <translation>动画显示最糟时刻前后的十秒。</translation>
    </message>
    <message>
        <source>Stop saving</source>
        <translation>停止保存</translation>
    </message>
    <message>
        <source>WHAT THE FILES SHOW</source>
        <translation>文件显示了什么</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>NO SUSPECT</source>
        <translation>没有可疑原因</translation>
    </message>
    <message>
        <source>THE SUSPECTS · CLICK ONE TO WATCH IT</source>
        <translation>可疑原因 · 点击即可演示</translation>
    </message>
    <message>
        <source>Watch the first suspect</source>
        <translation>演示第一个可疑原因</translation>
    </message>
    <message>
        <source>Your pool under a light load. Set the arrivals and the work to yours, or load a trace.</source>
        <translation>你的线程池，负载较轻。请把到达速率和任务耗时改成你的实际值，或加载请求记录。</translation>
    </message>
    <message>
        <source>Your pool under its measured load.</source>
        <translation>你的线程池，负载来自实测。</translation>
    </message>
    <message>
        <source>%1, with your sizes. The load is made up, so this shows what it looks like and proves nothing.</source>
        <translation>%1，使用你的配置。负载是虚构的，只用于演示现象，不能证明原因。</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>已证实</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>有可能</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>To tell: %1</source>
        <translation>如何确认：%1</translation>
    </message>
    <message>
        <source>Cure: %1</source>
        <translation>解决办法：%1</translation>
    </message>
    <message>
        <source>No scenario can act this out yet.</source>
        <translation>目前还没有场景能演示这个原因。</translation>
    </message>
    <message>
        <source>Looking for JVMs…</source>
        <translation>正在查找 JVM…</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Another map, of %1 boxes</source>
        <translation>另一张拓扑图，%1 个节点</translation>
    </message>
    <message>
        <source>That is beside the changes that you have made. %1</source>
        <translation>这是在你已做的修改之外的改动。%1</translation>
    </message>
    <message>
        <source>Unless you say otherwise, p99 may grow only a little, and a change is sized for 25 % more load, or until another limit is reached.</source>
        <translation>除非另行指定，p99 只允许略有增加，改动会按多出 25 % 的负载来配置，或直到触及另一个上限为止。</translation>
    </message>
    <message>
        <source>Try a sample in which a lock is the cause</source>
        <translation>试用示例录制（瓶颈是锁）</translation>
    </message>
    <message>
        <source>THE SUSPECTS</source>
        <translation>可疑原因</translation>
    </message>
    <message>
        <source>Add more evidence…</source>
        <translation>添加更多证据…</translation>
    </message>
    <message>
        <source>%1 had twice the connections</source>
        <translation>%1 的连接数加倍</translation>
    </message>
    <message>
        <source>carriers</source>
        <translation>载体线程</translation>
    </message>
    <message>
        <source>Threads alive</source>
        <translation>存活线程</translation>
    </message>
    <message>
        <source>Stolen so far</source>
        <translation>累计窃取</translation>
    </message>
    <message>
        <source>Late runs</source>
        <translation>迟到次数</translation>
    </message>
    <message>
        <source>Carriers busy</source>
        <translation>忙碌的载体线程</translation>
    </message>
    <message>
        <source>JOBS (AN EDIT RESTARTS)</source>
        <translation>定时任务（修改后重新开始）</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>定时任务</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Job: %1</source>
        <translation>定时任务：%1</translation>
    </message>
    <message>
        <source>Java version</source>
        <translation>Java 版本</translation>
    </message>
    <message>
        <source>The JDKs differ in when the common pool is used, and in what pins a virtual thread.</source>
        <translation>各版 JDK 的区别在于何时使用公共池，以及什么会固定虚拟线程。</translation>
    </message>
    <message>
        <source>The lock is</source>
        <translation>锁的类型</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Which of the JDK’s executors this is. Another kind restarts the run.</source>
        <translation>这是 JDK 的哪一种执行器。换成别的类型会重新开始运行。</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行度</translation>
    </message>
    <message>
        <source>parallelism</source>
        <translation>并行度</translation>
    </message>
    <message>
        <source>How many workers the pool tries to keep active.</source>
        <translation>线程池力求保持活跃的线程数。</translation>
    </message>
    <message>
        <source>Own forks oldest first</source>
        <translation>自己的子任务先进先出</translation>
    </message>
    <message>
        <source>Remove cancelled tasks</source>
        <translation>移除已取消的任务</translation>
    </message>
    <message>
        <source>remove on cancel</source>
        <translation>取消即移除</translation>
    </message>
    <message>
        <source>Repeat after shutdown</source>
        <translation>关闭后继续周期任务</translation>
    </message>
    <message>
        <source>repeat after shutdown</source>
        <translation>关闭后继续周期任务</translation>
    </message>
    <message>
        <source>Run delayed after shutdown</source>
        <translation>关闭后仍执行延时任务</translation>
    </message>
    <message>
        <source>delayed after shutdown</source>
        <translation>关闭后执行延时任务</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>执行方式</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>只执行一次</translation>
    </message>
    <message>
        <source>At a fixed rate</source>
        <translation>固定频率</translation>
    </message>
    <message>
        <source>With a fixed delay</source>
        <translation>固定延迟</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>A fixed rate counts it from when the last run was due, and a fixed delay from when that ended.</source>
        <translation>固定频率从上一次的到期时刻算起，固定延迟从上一次结束时算起。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延时</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>延时</translation>
    </message>
    <message>
        <source>Work per run</source>
        <translation>每次耗时</translation>
    </message>
    <message>
        <source>The first run</source>
        <translation>第一次耗时</translation>
    </message>
    <message>
        <source>first run</source>
        <translation>第一次耗时</translation>
    </message>
    <message>
        <source>The work of the first run. Make it long to see how the schedule catches up.</source>
        <translation>第一次执行的耗时。把它调长，就能看到调度如何追赶。</translation>
    </message>
    <message>
        <source>Throws on run</source>
        <translation>第几次抛异常</translation>
    </message>
    <message>
        <source>throws on run</source>
        <translation>第几次抛异常</translation>
    </message>
    <message>
        <source>It catches that itself</source>
        <translation>任务自己捕获异常</translation>
    </message>
    <message>
        <source>catches</source>
        <translation>捕获异常</translation>
    </message>
    <message>
        <source>A try and catch around the work keeps the schedule alive. Spring’s @Scheduled has one.</source>
        <translation>用 try-catch 包住任务，调度就不会终止。Spring 的 @Scheduled 就是这样做的。</translation>
    </message>
    <message>
        <source>On virtual threads</source>
        <translation>改用虚拟线程</translation>
    </message>
    <message>
        <source>On JDK 25</source>
        <translation>改用 JDK 25</translation>
    </message>
    <message>
        <source>With fewer cores</source>
        <translation>核数减半</translation>
    </message>
    <message>
        <source>Tasks that compute share these equally. The JDK sizes the common pool and the carriers by them.</source>
        <translation>正在计算的任务平分这些核。JDK 按核数确定公共池和载体线程的数量。</translation>
    </message>
    <message>
        <source>Inside synchronized</source>
        <translation>在 synchronized 里</translation>
    </message>
    <message>
        <source>Each task does its work inside a monitor of its own. On JDK 21 a virtual thread then keeps its carrier.</source>
        <translation>每个任务都在自己的监视器里工作。在 JDK 21 上，虚拟线程这时会一直占着载体线程。</translation>
    </message>
    <message>
        <source>The wait is managed</source>
        <translation>等待是受管阻塞</translation>
    </message>
    <message>
        <source>managed</source>
        <translation>受管阻塞</translation>
    </message>
    <message>
        <source>ForkJoinPool.managedBlock, or CompletableFuture.join. The pool may then start a spare thread.</source>
        <translation>即 ForkJoinPool.managedBlock 或 CompletableFuture.join。线程池这时可能启动补偿线程。</translation>
    </message>
    <message>
        <source>a spare worker</source>
        <translation>补偿线程</translation>
    </message>
    <message>
        <source>queue it by when it is due</source>
        <translation>按到期时间入队</translation>
    </message>
    <message>
        <source>once it is due:
  a free worker runs it</source>
        <translation>到期后：
  由空闲线程执行</translation>
    </message>
    <message>
        <source>if it threw:
  end the schedule, silently</source>
        <translation>如果抛了异常：
  悄悄终止调度</translation>
    </message>
    <message>
        <source>else if it repeats:
  queue the next run</source>
        <translation>否则，如果是周期任务：
  把下一次放入队列</translation>
    </message>
    <message>
        <source>Is it due?</source>
        <translation>到期了吗？</translation>
    </message>
    <message>
        <source>No: not until %1</source>
        <translation>否：要到 %1</translation>
    </message>
    <message>
        <source>Yes, since %1</source>
        <translation>是，%1 已到期</translation>
    </message>
    <message>
        <source>No: %1 late, since no worker was free</source>
        <translation>否：晚了 %1，因为没有空闲线程</translation>
    </message>
    <message>
        <source>No: %1 late, behind its job’s last run</source>
        <translation>否：晚了 %1，因为上一次还没执行完</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Could it start on time?</source>
        <translation>能按时开始吗？</translation>
    </message>
    <message>
        <source>Did it throw?</source>
        <translation>抛异常了吗？</translation>
    </message>
    <message>
        <source>Yes. Only its future knows, and no run follows</source>
        <translation>是。只有它的 future 知道，之后不再执行</translation>
    </message>
    <message>
        <source>if parallelism &lt; 2:
  start a thread for it</source>
        <translation>如果并行度 &lt; 2：
  为它新建线程</translation>
    </message>
    <message>
        <source>else:
  give it to the common pool</source>
        <translation>否则：
  交给公共池</translation>
    </message>
    <message>
        <source>Is the common pool used?</source>
        <translation>用到公共池了吗？</translation>
    </message>
    <message>
        <source>No: with cores %1, its parallelism is 1</source>
        <translation>否：只有 %1 个核，并行度是 1</translation>
    </message>
    <message>
        <source>a worker takes its own tasks</source>
        <translation>线程先取自己的任务</translation>
    </message>
    <message>
        <source>with none, it steals the oldest
  of another queue</source>
        <translation>没有了，就窃取别的队列里
  最早的任务</translation>
    </message>
    <message>
        <source>while it joins a task, it runs
  that one, or helps its thief</source>
        <translation>join 时，自己执行那个任务，
  或者去帮窃取它的线程</translation>
    </message>
    <message>
        <source>Did a worker fork it?</source>
        <translation>是工作线程 fork 的吗？</translation>
    </message>
    <message>
        <source>Yes: it goes on that worker’s own queue</source>
        <translation>是：进入该线程自己的队列</translation>
    </message>
    <message>
        <source>No: it goes on the submission queue</source>
        <translation>否：进入提交队列</translation>
    </message>
    <message>
        <source>Who took it?</source>
        <translation>谁取走了它？</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>%1 took it back, to join it</source>
        <translation>%1 为了 join 把它取回</translation>
    </message>
    <message>
        <source>%1, to help while it joined another</source>
        <translation>%1，它在 join 别的任务时来帮忙</translation>
    </message>
    <message>
        <source>%1, from its own queue</source>
        <translation>%1，取自它自己的队列</translation>
    </message>
    <message>
        <source>%1 stole it</source>
        <translation>%1 窃取了它</translation>
    </message>
    <message>
        <source>%1, which had none of its own</source>
        <translation>%1，它自己已没有任务</translation>
    </message>
    <message>
        <source>It got a virtual thread of its own</source>
        <translation>它得到了自己的虚拟线程</translation>
    </message>
    <message>
        <source>start a virtual thread, which
  queues for a carrier</source>
        <translation>启动一个虚拟线程，
  排队等载体线程</translation>
    </message>
    <message>
        <source>when it waits:
  leave the carrier</source>
        <translation>等待时：
  从载体线程卸载</translation>
    </message>
    <message>
        <source>but inside synchronized:
  keep the carrier</source>
        <translation>但在 synchronized 里：
  一直占着载体线程</translation>
    </message>
    <message>
        <source>Was a carrier free?</source>
        <translation>有空闲的载体线程吗？</translation>
    </message>
    <message>
        <source>No: all %1 are held</source>
        <translation>否：%1 个都被占用</translation>
    </message>
    <message>
        <source>No: it waited %1 for one</source>
        <translation>否：等了 %1</translation>
    </message>
    <message>
        <source>Could it leave while it waited?</source>
        <translation>等待时能卸载吗？</translation>
    </message>
    <message>
        <source>No: it was inside synchronized</source>
        <translation>否：它在 synchronized 里</translation>
    </message>
    <message>
        <source>queued as a run of %1, due at %2</source>
        <translation>作为 %1 的一次执行入队，%2 到期</translation>
    </message>
    <message>
        <source>pushed on its parent’s own queue</source>
        <translation>压入父任务所在线程的队列</translation>
    </message>
    <message>
        <source>ready, and waits for a carrier</source>
        <translation>已就绪，等待载体线程</translation>
    </message>
    <message>
        <source>mounted on %1</source>
        <translation>挂载到 %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>从 %1 卸载</translation>
    </message>
    <message>
        <source>waits inside synchronized, pinned to %1</source>
        <translation>在 synchronized 里等待，固定在 %1 上</translation>
    </message>
    <message>
        <source>its wait is over</source>
        <translation>等待结束</translation>
    </message>
    <message>
        <source>It is a spare, started because another worker made a managed wait.</source>
        <translation>它是补偿线程，因为另一个线程进入受管阻塞而启动。</translation>
    </message>
    <message>
        <source>It carries the virtual thread of task %1.</source>
        <translation>它承载着任务 %1 的虚拟线程。</translation>
    </message>
    <message>
        <source>That thread waits inside synchronized, and on this JDK it cannot leave. No spare carrier starts.</source>
        <translation>该线程在 synchronized 里等待，在这个 JDK 上无法卸载，也不会启动补偿的载体线程。</translation>
    </message>
    <message>
        <source>Common pool</source>
        <translation>公共池</translation>
    </message>
    <message>
        <source>Virtual threads</source>
        <translation>虚拟线程</translation>
    </message>
    <message>
        <source>Thread pool</source>
        <translation>线程池</translation>
    </message>
    <message>
        <source>once, after %1</source>
        <translation>%1 后执行一次</translation>
    </message>
    <message>
        <source>fixed rate, %1</source>
        <translation>固定频率 %1</translation>
    </message>
    <message>
        <source>fixed delay, %1</source>
        <translation>固定延迟 %1</translation>
    </message>
    <message>
        <source>virtual threads</source>
        <translation>虚拟线程</translation>
    </message>
    <message>
        <source>jobs and single tasks</source>
        <translation>定时任务和单个任务</translation>
    </message>
    <message>
        <source>A run starts once it is due and a worker is free.</source>
        <translation>任务到期且有空闲线程时才会开始。</translation>
    </message>
    <message>
        <source>A worker does its own forks first, and then steals from the others.</source>
        <translation>线程先做自己 fork 的任务，再去窃取别人的。</translation>
    </message>
    <message>
        <source>A virtual thread needs a carrier only while it runs, or is pinned.</source>
        <translation>虚拟线程只在运行或被固定时才占用载体线程。</translation>
    </message>
    <message>
        <source>dead since run %1</source>
        <translation>第 %1 次后停摆</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已停摆</translation>
    </message>
    <message>
        <source>overdue by %1</source>
        <translation>已逾期 %1</translation>
    </message>
    <message>
        <source>overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>runs: %1</source>
        <translation>已执行 %1 次</translation>
    </message>
    <message>
        <source>runs: %1, late: %2</source>
        <translation>%1 次，迟到 %2 次</translation>
    </message>
    <message>
        <source>late: %1</source>
        <translation>迟到 %1 次</translation>
    </message>
    <message>
        <source>It threw. No run will follow, and nothing was logged.</source>
        <translation>抛了异常。之后不再执行，也没有任何日志。</translation>
    </message>
    <message>
        <source>It threw. No run will follow.</source>
        <translation>抛了异常，不再执行。</translation>
    </message>
    <message>
        <source>It threw.</source>
        <translation>抛了异常。</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>due</source>
        <translation>到期</translation>
    </message>
    <message>
        <source>JOBS</source>
        <translation>定时任务</translation>
    </message>
    <message>
        <source>OWN QUEUES</source>
        <translation>各自的队列</translation>
    </message>
    <message>
        <source>%1 · %2 stolen so far</source>
        <translation>%1 · 累计窃取 %2</translation>
    </message>
    <message>
        <source>%1 · %2 stolen</source>
        <translation>%1 · 窃取 %2</translation>
    </message>
    <message>
        <source>← oldest is stolen</source>
        <translation>← 窃取最早的</translation>
    </message>
    <message>
        <source>← steals</source>
        <translation>← 窃取</translation>
    </message>
    <message>
        <source>forks go on ←</source>
        <translation>fork 压入 ←</translation>
    </message>
    <message>
        <source>forks ←</source>
        <translation>fork ←</translation>
    </message>
    <message>
        <source>head: due in %1</source>
        <translation>队首：%1 后到期</translation>
    </message>
    <message>
        <source>READY TO RUN</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>SUBMITTED</source>
        <translation>提交队列</translation>
    </message>
    <message>
        <source>%1 alive: with parallelism 1, JDK %2 starts one for each task</source>
        <translation>存活 %1 个：并行度为 1 时，JDK %2 为每个任务新建线程</translation>
    </message>
    <message>
        <source>PARKED VIRTUAL THREADS</source>
        <translation>挂起的虚拟线程</translation>
    </message>
    <message>
        <source>PARKED</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>%1 wait, and hold no carrier</source>
        <translation>%1 个在等待，不占载体线程</translation>
    </message>
    <message>
        <source>VIRTUAL THREADS</source>
        <translation>虚拟线程</translation>
    </message>
    <message>
        <source>%1 alive. A recording does not show their carriers.</source>
        <translation>存活 %1 个。录制里看不到载体线程。</translation>
    </message>
    <message>
        <source>%1 + %2 spare</source>
        <translation>%1 + 补偿 %2</translation>
    </message>
    <message>
        <source>%1 pinned</source>
        <translation>%1 个被固定</translation>
    </message>
    <message>
        <source>%1 in their queues</source>
        <translation>各自队列中 %1 个</translation>
    </message>
    <message>
        <source>CARRIERS</source>
        <translation>载体线程</translation>
    </message>
    <message>
        <source>joins task %1, with nothing to help with</source>
        <translation>在 join 任务 %1，无忙可帮</translation>
    </message>
    <message>
        <source>joins %1</source>
        <translation>join %1</translation>
    </message>
    <message>
        <source>managed wait: others may run</source>
        <translation>受管阻塞：别的线程可接手</translation>
    </message>
    <message>
        <source>managed wait</source>
        <translation>受管阻塞</translation>
    </message>
    <message>
        <source>helps %1 while %2 joins</source>
        <translation>%2 在 join，先帮 %1</translation>
    </message>
    <message>
        <source>helps %1</source>
        <translation>在帮 %1</translation>
    </message>
    <message>
        <source>own fork, while %1 joins</source>
        <translation>%1 在 join，自己做子任务</translation>
    </message>
    <message>
        <source>own fork</source>
        <translation>自己的子任务</translation>
    </message>
    <message>
        <source>stolen from %1</source>
        <translation>窃取自 %1</translation>
    </message>
    <message>
        <source>stolen</source>
        <translation>窃取的</translation>
    </message>
    <message>
        <source>waits inside synchronized</source>
        <translation>在 synchronized 里等待</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>被固定：%1</translation>
    </message>
    <message>
        <source>pinned for %1</source>
        <translation>已固定 %1</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>被固定</translation>
    </message>
    <message>
        <source>a virtual thread</source>
        <translation>虚拟线程</translation>
    </message>
    <message>
        <source>cores %1</source>
        <translation>%1 核</translation>
    </message>
    <message>
        <source>jobs: %1</source>
        <translation>定时任务：%1</translation>
    </message>
    <message>
        <source>No thread has seen an exception.</source>
        <translation>还没有线程遇到异常。</translation>
    </message>
    <message>
        <source>CONSOLE</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>After submit(), the Future keeps the exception, and the worker lives on.</source>
        <translation>用 submit() 提交时，异常保存在 Future 里，工作线程继续存活。</translation>
    </message>
    <message>
        <source>execute(), not submit()</source>
        <translation>用 execute()，不用 submit()</translation>
    </message>
    <message>
        <source>A task that throws then prints its exception and ends its worker, which the pool replaces.</source>
        <translation>这时任务抛出的异常会被打印出来，并终止所在的工作线程，线程池会再补一个。</translation>
    </message>
    <message>
        <source>Java source</source>
        <translation>Java 源代码</translation>
    </message>
    <message>
        <source>Ten tasks, under %1</source>
        <translation>十个任务，使用 %1</translation>
    </message>
    <message>
        <source>A handler with a second queue</source>
        <translation>带备用队列的拒绝处理器</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run this code on your own JDK, with all your rights (Ctrl+Enter)</source>
        <translation>用你自己的 JDK、以你的全部权限运行这段代码（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>示例与文件</translation>
    </message>
    <message>
        <source>The scenario on the Watch page</source>
        <translation>“观察”页上的场景</translation>
    </message>
    <message>
        <source>Open a Java file…</source>
        <translation>打开 Java 文件…</translation>
    </message>
    <message>
        <source>Save this as a Java file…</source>
        <translation>保存为 Java 文件…</translation>
    </message>
    <message>
        <source>Open a Java file</source>
        <translation>打开 Java 文件</translation>
    </message>
    <message>
        <source>%1 cannot be read, or is larger than 1 MB.</source>
        <translation>%1 无法读取，或者大于 1 MB。</translation>
    </message>
    <message>
        <source>Press Run to see this program’s own pools here, one decision at a time.</source>
        <translation>点击“运行”，就能在这里逐个看到这个程序的线程池所做的决定。</translation>
    </message>
    <message>
        <source>Only the first %1 lines are shown.</source>
        <translation>只显示前 %1 行。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Running. A pool that is not shut down keeps it alive.</source>
        <translation>正在运行。线程池不关闭，程序就不会退出。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Stopped after %1 s. Does it shut its pools down?</source>
        <translation>运行 %1 秒后已被停止。程序关闭线程池了吗？</translation>
    </message>
    <message>
        <source>Stopped, since it had more tasks than can be shown here.</source>
        <translation>任务太多，这里显示不下，已被停止。</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>编译未通过。</translation>
    </message>
    <message>
        <source>It ended with the status %1.</source>
        <translation>程序已结束，退出码为 %1。</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>程序已结束。</translation>
    </message>
    <message>
        <source>%1 sends %2 in all</source>
        <translation>%1 共提交 %2 个</translation>
    </message>
    <message>
        <source>a task of %1</source>
        <translation>%1 的任务</translation>
    </message>
    <message>
        <source>%1: the first run takes %2, and later ones %3</source>
        <translation>%1：第一次执行耗时 %2，之后每次 %3</translation>
    </message>
    <message>
        <source>Print this lesson’s key…</source>
        <translation>打印本课答案…</translation>
    </message>
    <message>
        <source>Print this lesson’s sheet…</source>
        <translation>打印本课习题…</translation>
    </message>
    <message>
        <source>Give me a hint (T)</source>
        <translation>给点提示（T）</translation>
    </message>
    <message>
        <source>✓ The answer: %1</source>
        <translation>✓ 答案：%1</translation>
    </message>
    <message>
        <source>Press Esc to write it in the editor.</source>
        <translation>按 Esc 到编辑器里编写。</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>查看一种解法</translation>
    </message>
    <message>
        <source>How a pool works</source>
        <translation>线程池的工作原理</translation>
    </message>
    <message>
        <source>Queues and load</source>
        <translation>队列与负载</translation>
    </message>
    <message>
        <source>Sizing a pool</source>
        <translation>确定线程池大小</translation>
    </message>
    <message>
        <source>When tasks go wrong</source>
        <translation>任务出问题时</translation>
    </message>
    <message>
        <source>Locks and connections</source>
        <translation>锁与连接</translation>
    </message>
    <message>
        <source>Pools that call each other</source>
        <translation>互相调用的线程池</translation>
    </message>
    <message>
        <source>The JDK’s other executors</source>
        <translation>JDK 的其他执行器</translation>
    </message>
    <message>
        <source>Your own Java</source>
        <translation>你自己的 Java</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>定时线程池</translation>
    </message>
    <message>
        <source>Fork-join</source>
        <translation>Fork-join</translation>
    </message>
    <message>
        <source>show a hint</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>%1 kept by %2</source>
        <translation>%1 个暂存在 %2</translation>
    </message>
    <message>
        <source>The pool appears once you have answered.</source>
        <translation>作答之后才会显示线程池。</translation>
    </message>
    <message>
        <source>The guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>Poolscope %1 shows what a thread pool does when it is full. Its executor follows Java's ThreadPoolExecutor. For the commands, run poolscope --help. It uses Qt, and Qt Charts and QScintilla under the GPL, version 3. A download has the terms of those and its other parts in the folder notices.</source>
        <translation>Poolscope %1 展示线程池满了之后会发生什么。它的执行器与 Java 的 ThreadPoolExecutor 行为一致。命令的用法见 poolscope --help。它使用了 Qt，以及采用 GPL 第 3 版的 Qt Charts 和 QScintilla。下载包的 notices 文件夹里有这些组件及其他组件的许可条款。</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Edit as Java</source>
        <translation>用 Java 编辑</translation>
    </message>
    <message>
        <source>It has ended, with no task to show. A few timers alone are not shown.</source>
        <translation>程序已结束，没有可显示的任务。只有少量定时任务时不予显示。</translation>
    </message>
    <message>
        <source>The recording does not say when it was due</source>
        <translation>录制里没有它应当开始的时间</translation>
    </message>
    <message>
        <source>%1, and %2 forked</source>
        <translation>%1，另有 %2 个子任务</translation>
    </message>
    <message>
        <source>%1, and %2 parked</source>
        <translation>%1，另有 %2 个已挂起</translation>
    </message>
    <message>
        <source>not reliable</source>
        <translation>不可靠</translation>
    </message>
</context>
</TS>
