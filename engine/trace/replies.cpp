#include "poolscope/trace/replies.h"

#include <algorithm>

#include "poolscope/text/names.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/searching.h"
#include "poolscope/trace/trace_file.h"

namespace poolscope {

namespace {

constexpr std::int16_t otherError = 500;

int codeIn(std::string_view text) {
    return static_cast<int>(std::clamp(parseNumber(text).value_or(0), 0.0, 9999.0));
}

}  // namespace

std::int16_t httpStatus(std::string_view code) {
    const int status = codeIn(code);
    return status == 429 ? Request::refused : static_cast<std::int16_t>(status);
}

std::optional<std::int16_t> jMeterStatus(std::string_view responseCode, std::string_view message) {
    if (responseCode.size() <= 3) return httpStatus(responseCode);
    const std::string text = foldedName(responseCode);
    if (containsAny(text, {"unknownhost", "urisyntax", "malformedurl", "bindexception", "noroutetohost",
                           "sslhandshake"}))
        return std::nullopt;
    if (contains(text, "timeoutexception")) return Request::timedOut;
    const bool wasReset =
        contains(text, "socketexception") && contains(foldedName(message), "connectionreset");
    if (containsAny(text, {"connectexception", "nohttpresponse"}) || wasReset) return Request::refused;
    return contains(text, "exception") ? otherError : httpStatus(responseCode);
}

std::optional<std::int16_t> k6Status(std::string_view status, std::string_view errorCode) {
    const int error = codeIn(status) == 0 ? codeIn(errorCode) : 0;
    if ((error >= 1100 && error <= 1111) || error == 1210 || error == 1213 || error == 1310 || error == 1311)
        return std::nullopt;
    if (error == 1050 || error == 1211) return Request::timedOut;
    if (error == 1212 || error == 1220) return Request::refused;
    return error != 0 ? otherError : httpStatus(status);
}

std::optional<std::int16_t> gatlingStatus(bool isOk, std::string_view message) {
    if (isOk) return 200;
    const std::string text = foldedName(message);
    if (containsAny(text, {"unknownhost", "failedtobuildrequest", "noroutetohost",
                           "cannotassignrequestedaddress", "sslhandshakeexception"}))
        return std::nullopt;
    if (containsAny(text, {"timeout", "timedout"})) return Request::timedOut;
    if (containsAny(text, {"connectionrefused", "prematureclose", "connectionreset", "remotelyclosed"}))
        return Request::refused;
    const std::size_t found = text.rfind("found");
    if (found == std::string::npos) return otherError;
    const std::int16_t status = httpStatus(text.substr(found + 5, 3));
    return status >= 100 ? status : otherError;
}

bool isTransactionMessage(std::string_view message) {
    constexpr std::string_view opening = "Number of samples in transaction";
    return message.size() >= opening.size() &&
           foldedName(message.substr(0, opening.size())) == foldedName(opening);
}

bool isScriptSampler(std::string_view label) {
    return isAnyOf(label, {"Debug Sampler", "JSR223 Sampler", "BeanShell Sampler", "Dummy Sampler",
                           "jp@gc - Dummy Sampler", "调试取样器", "BeanShell 取样器"});
}

std::int16_t nginxStatus(std::string_view code, Span took) {
    if (codeIn(code) == 499) return Request::timedOut;             // The client left.
    constexpr Span slowestRefusal = std::chrono::milliseconds(5);  // A 502 this quick did no work.
    if (codeIn(code) == 502 && took <= slowestRefusal) return Request::refused;
    return httpStatus(code);
}

}  // namespace poolscope
