#pragma once

#include <string>

// A PNG that Poolscope made has its scenario in an iTXt chunk with the keyword "Poolscope".

namespace poolscope {

bool isPng(std::string_view bytes);

/// `png` must be a whole, valid one.
std::string withScenario(std::string png, std::string_view scenario);

/// The rest of the file need not be there. Throws `ScenarioError`.
std::string scenarioInPng(std::string_view png);

}  // namespace poolscope
