#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool toOtherServices(FoundPool pool) {
    pool.secondChoice = true;
    pool.lends = Lends::Http;
    return pool;
}

/// A caller meets the smaller of two limits: that of its route, and the total.
FoundPool readHttpClient(std::string_view preset, const Options& options) {
    OptionsReader reader(preset, options);
    FoundPool& pool = reader.pool;
    reader.take(Key::Size,
                {"defaultmaxperroute", "maxconnperroute", "maxperroute", "maxconnectionsperroute"});
    reader.takeOr(Key::MaxWait, {"connectionrequesttimeout"}, 1, noLimit);
    const Given* total = reader.find({"maxtotal", "maxconntotal", "maxconnections"});
    if (total != nullptr && total->number > 0 && total->number < pool.value(Key::Size)) {
        pool.take(Key::Size, *total);
    } else if (total != nullptr && pool.bases[Key::Size].origin == Provenance::Default) {
        pool.bases[Key::Size].why = {POOLSCOPE_WORDING("Phrase", "for each route, which %1 does not raise"),
                                     {total->text}};
    }
    return toOtherServices(pool);
}

/// Spring Cloud OpenFeign sets limits of its own.
FoundPool feign(const Options& given) {
    if (!given.contains("maxconnections") && !given.contains("maxconnectionsperroute")) return {};
    Options options = given;
    options.try_emplace("maxconnectionsperroute",
                        Given{.number = 50, .text = "max-connections-per-route = 50, by default"});
    return httpClient5(options);
}

FoundPool awsSdk(const Options& options) {
    return toOtherServices(simpleConnections("aws-sdk", options, {"maxconnections", "maxconcurrency"},
                                             {"connectionacquisitiontimeout"}));
}

/// The AWS SDK has HttpClient 4 inside, and passes its message on.
FoundPool timeoutOfHttpClient4(const Message& message) {
    const bool isAws = containsAny(message.before, {"UnabletoexecuteHTTPrequest", "SdkClientException"}) ||
                       containsAny(message.text, {"com.amazonaws.", "software.amazon."});
    return timedOutIn(isAws ? awsSdk({}) : httpClient4({}));
}

FoundPool timeoutOfHttpClient5(const Message& message) {
    FoundPool pool = timedOutIn(httpClient5({}));
    if (const auto wait = countAfter(message.text.substr(0, 60), "Timeoutdeadline:"); wait > 0)
        pool.take(Key::MaxWait, counted("Timeout deadline (ms)", wait, false));
    return pool;
}

}  // namespace

FoundPool httpClient4(const Options& options) {
    return readHttpClient("httpclient4", options);
}

FoundPool httpClient5(const Options& options) {
    return readHttpClient("httpclient5", options);
}

Framework framework::httpClient() {
    return {{{"feignhttpclient", feign}},
            {{"PoolingHttpClientConnectionManager", httpClient4},
             {"HttpClients.custom", httpClient4},
             {"HttpClientBuilder.create", httpClient4},
             {"PoolingHttpClientConnectionManagerBuilder.create", httpClient5},
             {"ClientConfiguration",
              [](const Options& options) {
                  return options.contains("maxconnections") ? awsSdk(options) : FoundPool{};
              }},
             {"ApacheHttpClient.builder", awsSdk},
             {"NettyNioAsyncHttpClient.builder", awsSdk}},
            {{"Timeoutwaitingforconnectionfrompool", timeoutOfHttpClient4, MessageForm::First},
             {"ConnectionRequestTimeoutException", timeoutOfHttpClient5, MessageForm::First},
             {"Acquireoperationtooklongerthantheconfiguredmaximumtime",
              [](const Message&) { return timedOutIn(awsSdk({})); }, MessageForm::First}}};
}

}  // namespace poolscope::evidence
