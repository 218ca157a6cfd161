#pragma once

#include <stdexcept>

namespace poolscope::app {

/// An error in the user's input. Its message is complete, and the program exits with status 2.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace poolscope::app
