#include "poolscope/trace/replies.h"

#include <algorithm>

#include "poolscope/text/names.h"
#include "poolscope/text/number_text.h"
#include "poolscope/trace/trace.h"

namespace poolscope {

namespace {

constexpr std::int16_t otherError = 500;

int codeIn(std::string_view text) {
    return static_cast<int>(std::clamp(parseNumber(text).value_or(0), 0.0, 9999.0));
}

}  // namespace

std::optional<std::int16_t> httpStatus(std::string_view code) {
    const int status = codeIn(code);
    return status == 429 ? Request::refused : static_cast<std::int16_t>(status);
}

std::optional<std::int16_t> jMeterStatus(std::string_view responseCode) {
    if (responseCode.size() <= 3) return httpStatus(responseCode);
    const std::string text = foldedName(responseCode);
    const auto names = [&text](std::initializer_list<std::string_view> classes) {
        return std::ranges::any_of(
            classes, [&text](std::string_view name) { return text.find(name) != std::string::npos; });
    };
    if (names({"unknownhost", "urisyntax", "malformedurl"})) return std::nullopt;
    if (names({"timeoutexception"})) return Request::timedOut;
    if (names({"connectexception", "nohttpresponse"})) return Request::refused;
    return names({"exception"}) ? otherError : httpStatus(responseCode);
}

std::optional<std::int16_t> k6Status(std::string_view status, std::string_view errorCode) {
    const int error = codeIn(status) == 0 ? codeIn(errorCode) : 0;
    if ((error >= 1100 && error <= 1111) || error == 1310 || error == 1311) return std::nullopt;
    if (error == 1050 || error == 1211) return Request::timedOut;
    if (error == 1212 || error == 1220) return Request::refused;
    return error != 0 ? otherError : httpStatus(status);
}

std::optional<std::int16_t> nginxStatus(std::string_view code, Span took) {
    if (codeIn(code) == 499) return Request::timedOut;  // the client left
    if (codeIn(code) == 502 && took <= std::chrono::milliseconds(5)) return Request::refused;
    return httpStatus(code);
}

}  // namespace poolscope
