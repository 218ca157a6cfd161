#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "poolscope/runtime/span.h"

namespace poolscope {

// These turn each tool's way of writing a request's outcome into a `Request::status`. Some return nothing,
// for a request that never reached the server.

std::int16_t httpStatus(std::string_view code);
std::optional<std::int16_t> jMeterStatus(std::string_view responseCode, std::string_view message);
std::optional<std::int16_t> k6Status(std::string_view status, std::string_view errorCode);
std::optional<std::int16_t> gatlingStatus(bool isOk, std::string_view message);
std::int16_t nginxStatus(std::string_view code, Span took);

// These recognise the rows of JMeter's that are not requests.
bool isTransactionMessage(std::string_view message);
bool isScriptSampler(std::string_view label);

}  // namespace poolscope
