package poolscope.agent;

/** The kinds of record. A file has their numbers, so add only at the end. record.h says what each holds. */
enum Kind {
    OPENING,
    CLOSING,
    TICK,
    DROPPED,
    CLASS,
    POOL,
    CONNECTIONS,
    UNPLAYABLE,
    WORKER,
    BACKLOG,
    HIRE,
    LEAVE,
    SUBMIT,
    REFUSE,
    SUBMIT_END,
    START,
    FAIL,
    END,
    WAIT,
    WAIT_END,
    CANCEL,
    REMOVE,
    PURGE,
    BORROW,
    BORROW_END,
    RETURN,
    PROCESSOR,
    TROUBLE
}
