// The simplex method's search, on boards where it has a tree to speak of.
#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "problems/suite.hpp"
#include "queens/problems/covers/tree.hpp"

namespace queens {
namespace {

using Options = std::vector<std::string>;

const std::string kBorder = "; on = r = 1 or r = m or c = 1 or c = n";

SearchOptions by(const std::string& method, bool classes = false) {
  return {classes, method, false, {.threads = 1}};
}

// Joins one option from each list.
void compare_at_random(int cases, const std::vector<Options>& lists) {
  std::mt19937 random(cases);
  for (int i = 0; i < cases; ++i) {
    std::string text = "domination";
    for (const Options& list : lists) text += list[random() % list.size()];
    CAPTURE(text);
    const Instance instance = parse_instance(text);
    const Answer expected = count(instance, by("branch", true));
    const Answer classes = count(instance, by("simplex", true));
    CHECK(classes.value == expected.value);
    CHECK(classes.count == expected.count);
    CHECK(classes.classes == expected.classes);
    CHECK(count(instance, by("simplex")).count == expected.count);
    CHECK(solve(instance, by("simplex")).value == expected.value);
  }
}

const Options kKinds = {"", "", "; total = true", "; independent = true"};
const Options kEdges = {"",
                        "",
                        "",
                        "; torus = true",
                        "; torus = true; group = shifts",
                        "; cylinder = true",
                        "; group = rotations"};

TEST_CASE("the least covers by leapers are those of the other tree") {
  compare_at_random(
      60, {{"; n = 6", "; n = 7", "; n = 8; m = 5", "; n = 4; m = 9"},
           {"; piece = king", "; piece = knight", "; piece = wazir", "; piece = wazir + camel"},
           kKinds,
           kEdges,
           {"", "", "; given = b2", "; on = r != c", "; squares = (r + 2c) mod 7 > 0"}});
}

TEST_CASE("the least covers by riders on few squares are those of the other tree") {
  compare_at_random(
      80, {{"; n = 7", "; n = 8", "; n = 9; m = 7"},
           {"", "", "", "; piece = amazon", "; piece = bishop + king", "; piece = nightrider"},
           kKinds,
           kEdges,
           {kBorder, kBorder, "; on = r = c or r + c = n + 1", "; on = r <= 2 or c <= 1",
            "; on = (r*r + 3c*r + c) mod 5 < 2", "; on = (r + c) mod 3 = 0"},
           {"", "", "", "; squares = r != 3 or c != 4"}});
}

// The values are those of OEIS A140859, A103315 and A006076.
TEST_CASE("the border's queens and the knights have their published figures") {
  const std::vector<int> fewest = {9, 10, 9, 12, 13, 10, 14};
  for (int n = 11; n <= 17; ++n) {
    const Instance instance = parse_instance(fmt::format("domination; n = {}{}", n, kBorder));
    CHECK(solve(instance, by("simplex")).value == fewest[n - 11]);
  }
  const Answer knights =
      count(parse_instance("domination; n = 13; piece = knight"), by("simplex", true));
  CHECK(knights.count == 152);
  CHECK(knights.classes == 20);
}

TEST_CASE("a stage has the same units on every instruction set") {
  const Job job = make_job(parse_instance("domination; n = 22" + kBorder), Goal::solve, false);
  const Poll never = [] {};
  const covers::System system(job, never);
  std::vector<covers::Numbers> splits;
  test::for_each_instruction_set([&] {
    const covers::Node root(system);
    covers::Numbers& choices = splits.emplace_back();
    for (const covers::Path& path :
         covers::Tree(root, 20, covers::Branching(system), never).split().units) {
      for (const covers::Decision step : path) choices.push_back(step.choice);
    }
  });
  CHECK(splits[0].size() > 50);
  CHECK(std::ranges::count(splits, splits[0]) == std::ssize(splits));
}

}  // namespace
}  // namespace queens
