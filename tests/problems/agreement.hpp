// Compares two methods, on boards too large for brute force.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "problems/suite.hpp"

namespace queens::test::agreement {

using Options = std::vector<std::string>;

inline SearchOptions by(const std::string& method, bool classes = false) {
  return {classes, method, false, {.threads = 1}};
}

inline void check_agreement(const std::string& text, const std::string& method,
                            const std::string& other) {
  CAPTURE(text);
  const Instance instance = parse_instance(text);
  const Answer expected = count(instance, by(other, true));
  const Answer classes = count(instance, by(method, true));
  CHECK(classes.value == expected.value);
  CHECK(classes.count == expected.count);
  CHECK(classes.classes == expected.classes);
  CHECK(count(instance, by(method)).count == expected.count);
  const Answer solved = solve(instance, by(method));
  CHECK(solved.value == expected.value);
  CHECK(solved.witness.has_value() == (*expected.count > 0));
}

// Joins one option from each list.
inline void check_random(int cases, const std::vector<Options>& lists, const std::string& other,
                         const std::string& method = "branch") {
  std::mt19937 random(cases);
  for (int i = 0; i < cases; ++i) {
    std::string text;
    for (const Options& list : lists) text += list[random() % list.size()];
    check_agreement(text, method, other);
  }
}

}  // namespace queens::test::agreement
