#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {

const Framework& allFrameworks() {
    static const Framework all = [] {
        Framework joined;
        for (const Framework& row : {
                 framework::spring(),
                 framework::tomcat(),
                 framework::jetty(),
                 framework::undertow(),
                 framework::dubbo(),
                 framework::hystrix(),
                 framework::resilience4j(),
                 framework::dynamicTp(),
                 framework::elasticsearch(),
                 framework::reactor(),
                 framework::hikari(),
                 framework::druid(),
                 framework::c3p0(),
                 framework::tomcatJdbc(),
                 framework::commonsPool(),
                 framework::redis(),
                 framework::dataSource(),
                 framework::unmodelled(),
             }) {
            joined.keys.insert(joined.keys.end(), row.keys.begin(), row.keys.end());
            joined.classes.insert(joined.classes.end(), row.classes.begin(), row.classes.end());
            joined.messages.insert(joined.messages.end(), row.messages.begin(), row.messages.end());
        }
        return joined;
    }();
    return all;
}

const JavaClass* classCalled(std::string_view name) {
    const JavaClass* longest = nullptr;
    for (const JavaClass& each : allFrameworks().classes) {
        if (name.ends_with(each.suffix) &&
            (longest == nullptr || each.suffix.size() > longest->suffix.size()))
            longest = &each;
    }
    return longest;
}

}  // namespace poolscope::evidence
