#pragma once

#include <stdexcept>

namespace poolscope::app {

/// The user's input is at fault. The message is complete, and the program exits with status 2.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace poolscope::app
