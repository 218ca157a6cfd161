#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

/// Quarkus takes a bare number for seconds.
FoundPool agroal(const Options& options) {
    OptionsReader reader("agroal", options);
    reader.take(Key::Size, {"maxsize"});
    reader.take(Key::MaxWait, {"acquisitiontimeout"}, std::chrono::seconds(1));
    if (reader.pool.value(Key::MaxWait) == 0)
        reader.pool.set(Key::MaxWait, endless.count(), reader.pool.bases[Key::MaxWait]);
    if (!isConfigured(reader.pool)) return {};
    reader.pool.label = "db";
    if (reader.find({"maxsize"}) == nullptr)
        reader.pool.bases[Key::Size] =
            guessBecause(POOLSCOPE_WORDING("Phrase", "the default is 20, and 50 in the newest versions"));
    return reader.pool;
}

FoundPool quarkusWorkers(const Options& options) {
    OptionsReader reader("quarkus", options);
    reader.take(Key::Core, {"corethreads"});
    reader.take(Key::Max, {"maxthreads"});
    reader.takeOr(Key::Queue, {"queuesize"}, 0, noLimit);
    reader.take(Key::KeepAlive, {"keepalivetime"}, std::chrono::seconds(1));
    return reader.pool;
}

FoundPool timeoutOfAgroal(const Message& /*message*/) {
    return timedOutIn(defaultsOf("agroal"));
}

}  // namespace

Framework framework::quarkus() {
    return {{{"quarkusthreadpool", quarkusWorkers}, {"quarkusdatasource", agroal, KeyFamily::Named}},
            {},
            {{"Sorry,acquisitiontimeout", timeoutOfAgroal, MessageForm::First},
             {"Acquisitiontimeoutwhilewaitingfornewconnection", timeoutOfAgroal, MessageForm::First}}};
}

}  // namespace poolscope::evidence
