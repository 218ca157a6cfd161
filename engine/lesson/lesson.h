#pragma once

#include <map>

#include "poolscope/lesson/condition.h"

namespace poolscope {

/// The same text in each of a lesson's languages.
struct Passage {
    std::map<std::string, std::string, std::less<>> byLanguage;

    /// Failing that language, English, or else the one that there is.
    const std::string& in(std::string_view language) const;
};

/// An answer to choose from, or a goal to meet.
struct Claim {
    Passage text;
    Condition when;
};

struct Question {
    Passage text;
    Scenario scenario;
    std::vector<Claim> choices;
    std::size_t rightChoice = 0;  // found by running the scenario
    Passage explanation;
};

struct Challenge {
    Passage text;
    Scenario scenario;
    std::vector<std::string> mayChange;  // keys
    std::vector<Claim> goals;
};

struct Lesson {
    Passage title;
    std::vector<Question> questions;
    Challenge challenge;
};

/// Reads a lesson and runs it, to make sure that each question has one right answer and that the challenge
/// is unmet at first and met by its solution. Throws `ScenarioError`.
Lesson readLesson(std::string_view text);

/// Without running anything.
Passage readLessonTitle(std::string_view text);

std::vector<bool> judge(const Scenario& scenario, const std::vector<Claim>& claims);

}  // namespace poolscope
