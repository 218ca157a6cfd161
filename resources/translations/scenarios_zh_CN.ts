<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Scenario</name>
    <message>
        <source>The caller runs it</source>
        <translation>由调用者执行</translation>
    </message>
    <message>
        <source>Nothing is lost, but a caller that runs a task submits nothing, and its arrivals pile up behind it.</source>
        <translation>任务不会丢，但正在执行任务的调用者无法提交，新到的任务在它身后越积越多。</translation>
    </message>
    <message>
        <source>Cancelled tasks keep their slots</source>
        <translation>已取消的任务仍占位</translation>
    </message>
    <message>
        <source>Callers give up on queued tasks, which stay in the queue until a worker reaches them or the pool is purged.</source>
        <translation>调用者放弃了排队中的任务，但它们会留在队列里，直到被线程取到或被清理。</translation>
    </message>
    <message>
        <source>Park it and deliver it later</source>
        <translation>先暂存，再投递</translation>
    </message>
    <message>
        <source>Each burst overflows into a second queue, which is offered to the pool again every two seconds.</source>
        <translation>每次突发都会溢出到第二个队列，其中的任务每两秒重新投递给线程池一次。</translation>
    </message>
    <message>
        <source>A connection leak</source>
        <translation>连接泄漏</translation>
    </message>
    <message>
        <source>One task in twelve never returns its connection. Workers wait for the ones that are left, and in the end every task fails.</source>
        <translation>每十二个任务就有一个不归还连接。工作线程等着剩下的连接，最后所有任务都失败。</translation>
    </message>
    <message>
        <source>Lunch rush</source>
        <translation>午间高峰</translation>
    </message>
    <message>
        <source>When more arrives than the workers can do, the queue fills, extra workers start, and then the policy acts.</source>
        <translation>当到达的任务多于线程所能处理时，先是队列被填满，再创建非核心线程，最后拒绝策略生效。</translation>
    </message>
    <message>
        <source>Parents wait for their children</source>
        <translation>父任务等待子任务</translation>
    </message>
    <message>
        <source>Each task submits two more to the same pool and waits for them. Once parents hold every worker, no child can ever run.</source>
        <translation>每个任务向同一个线程池再提交两个任务并等待它们。一旦父任务占满所有线程，子任务就永远无法执行。</translation>
    </message>
    <message>
        <source>A retry storm</source>
        <translation>重试风暴</translation>
    </message>
    <message>
        <source>The database stalls for five seconds. Callers time out and try again, and their retries keep the pool overloaded long after.</source>
        <translation>数据库卡顿了五秒。调用者超时后重试，而这些重试让线程池在很久之后仍然过载。</translation>
    </message>
    <message>
        <source>Stuck workers</source>
        <translation>卡住的工作线程</translation>
    </message>
    <message>
        <source>Now and then a query hangs for ten minutes. Its caller times out and cancels it, but the driver ignores interrupts, so the worker never comes back.</source>
        <translation>偶尔有查询会挂起十分钟。调用者超时并取消了它，但驱动不响应中断，于是工作线程再也回不来。</translation>
    </message>
    <message>
        <source>Ten tasks, one worker, five slots</source>
        <translation>十个任务，一个线程，五个空位</translation>
    </message>
    <message>
        <source>One caller submits ten tasks at once. Six fit. Choose a policy and restart to see what becomes of the other four.</source>
        <translation>一个调用者一次提交十个任务，只装得下六个。选一个策略再重新开始，看看另外四个的下场。</translation>
    </message>
    <message>
        <source>Tomcat grows first</source>
        <translation>Tomcat 先扩容</translation>
    </message>
    <message>
        <source>Tomcat starts threads up to max before it queues anything. After the spike, the extra ones wait out their keep-alive and leave.</source>
        <translation>Tomcat 先把线程建到最大线程数，然后才排队。高峰过后，多出的线程等到存活时间结束再退出。</translation>
    </message>
    <message>
        <source>An unbounded queue never reaches max</source>
        <translation>无界队列永远到不了最大线程数</translation>
    </message>
    <message>
        <source>The queue never refuses a task, so the pool stays at core while the wait grows without end.</source>
        <translation>队列从不拒收任务，所以线程数停在核心线程数，而等待时间无限增长。</translation>
    </message>
</context>
</TS>
