// The simplex method's search, on boards where it has a tree to speak of.
#include <fmt/format.h>

#include <algorithm>

#include "problems/agreement.hpp"
#include "queens/problems/covers/tree.hpp"

namespace queens {
namespace {

using namespace test::agreement;

const std::string kBorder = "; on = r = 1 or r = m or c = 1 or c = n";

const Options kKinds = {"", "", "; total = true", "; independent = true"};
const Options kEdges = {"",
                        "",
                        "",
                        "; torus = true",
                        "; torus = true; group = shifts",
                        "; cylinder = true",
                        "; group = rotations"};

TEST_CASE("the least covers by leapers are those of the other tree") {
  check_random(
      60,
      {{"domination"},
       {"; n = 6", "; n = 7", "; n = 8; m = 5", "; n = 4; m = 9"},
       {"; piece = king", "; piece = knight", "; piece = wazir", "; piece = wazir + camel"},
       kKinds,
       kEdges,
       {"", "", "; given = b2", "; on = r != c", "; squares = (r + 2c) mod 7 > 0"}},
      "branch", "simplex");
}

TEST_CASE("the least covers by riders on few squares are those of the other tree") {
  check_random(80,
               {{"domination"},
                {"; n = 7", "; n = 8", "; n = 9; m = 7"},
                {"", "", "", "; piece = amazon", "; piece = bishop + king", "; piece = nightrider"},
                kKinds,
                kEdges,
                {kBorder, kBorder, "; on = r = c or r + c = n + 1", "; on = r <= 2 or c <= 1",
                 "; on = (r*r + 3c*r + c) mod 5 < 2", "; on = (r + c) mod 3 = 0"},
                {"", "", "", "; squares = r != 3 or c != 4"}},
               "branch", "simplex");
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

TEST_CASE("a shard that passes over the least size takes no such cover for a larger one") {
  const Job job = make_job(parse_instance("domination; n = 5; piece = knight"), Goal::count, false);
  const Poll never = [] {};
  const covers::System system(job, never);
  const covers::Node root(system);
  int found = 0;
  covers::Tree(root, 6, covers::Branching(system), never)
      .search({}, [&](const covers::Numbers& pieces) {
        CHECK(pieces.size() == 6);
        ++found;
      });
  CHECK(found > 0);
}

TEST_CASE("a count of long leapers on a wide board does not start with a sweep") {
  const auto first = [](const std::string& text) {
    return methods_for(make_job(parse_instance("domination; " + text), Goal::count, false))[0]
        ->name;
  };
  CHECK(first("n = 19; piece = knight") == "simplex");
  CHECK(first("n = 22; piece = king") == "frontier");
  CHECK(first("n = 60; m = 5; piece = knight") == "frontier");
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
