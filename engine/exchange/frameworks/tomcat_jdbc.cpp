#include "poolscope/exchange/frameworks/frameworks.h"

namespace poolscope::exchange {
namespace {

FoundPool emptyTomcatJdbc(const Message& message) {
    FoundPool pool = defaultsOf("tomcat-jdbc");
    pool.threw = true;
    pool.take(Key::Size, counted("size", countAfter(message.text, "size:"), true));
    pool.take(Key::MaxWait, waited("lastwait", countAfter(message.text, "lastwait:")));
    return pool;
}

}  // namespace

FoundPool tomcatJdbc(const Options& options) {
    OptionsReader reader("tomcat-jdbc", options);
    reader.take(Key::Size, {"maxactive"});
    reader.takeOr(Key::MaxWait, {"maxwait"}, 1, noLimit);
    return reader.pool;
}

Framework framework::tomcatJdbc() {
    return {{{"datasourcetomcat", exchange::tomcatJdbc}},
            {{"PoolProperties", exchange::tomcatJdbc},
             {"jdbc.pool.DataSource", exchange::tomcatJdbc},
             {"jdbc.pool.DataSourceFactory", exchange::tomcatJdbc}},
            {{"Poolempty.Unabletofetchaconnection", emptyTomcatJdbc, MessageForm::First}}};
}

}  // namespace poolscope::exchange
