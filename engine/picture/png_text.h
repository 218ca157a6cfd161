#pragma once

#include <string>

// A PNG that Poolscope made has its scenario in an iTXt chunk with the keyword "Poolscope".

namespace poolscope {

bool isPng(std::string_view bytes);

/// Returns the picture with the scenario put into it. `png` must be a whole, valid PNG.
std::string withScenario(std::string png, std::string_view scenario);

/// Returns the scenario in a picture, which may be cut off after that chunk. Throws `ScenarioError`.
std::string scenarioInPng(std::string_view png);

}  // namespace poolscope
