// The search on the torus with no guess to start from, against other methods and published terms.
#include <algorithm>
#include <array>
#include <span>

#include "problems/suite.hpp"

namespace queens {
namespace {

// A279405 and A279402 in the OEIS, from n = 1.
constexpr std::array kArmies = {0, 0, 0, 2, 2, 4, 4, 8, 7, 12, 10, 18, 16, 25, 20, 32, 28, 42};
constexpr std::array kQueens = {1, 1, 1, 2, 3, 3, 4, 4,  5,  5, 5,
                                6, 7, 7, 5, 8, 9, 8, 10, 10, 7, 11};

Result unaided(Instance instance) {
  instance.torus = true;
  const Job job = make_job(instance, Goal::solve, false);
  const std::vector<const Method*> methods = methods_for(job);
  const auto method = std::ranges::find(methods, "torus", &Method::name);
  REQUIRE(method != methods.end());
  Result result = run(job, {(*method)->plan, "torus", 1, true}, {.threads = 1});
  REQUIRE(result.complete());
  if (result.witness) REQUIRE(judge(instance, *result.witness));
  return result;
}

void check_terms(const std::string& problem, std::span<const int> terms, int first, int last) {
  for (int n = first; n <= last; ++n) {
    CAPTURE(n);
    const int best = terms[n - 1];
    const int better = problem == "peaceable" ? best + 1 : best - 1;
    CHECK(unaided({.problem = problem, .n = n}).value == best);
    CHECK(unaided({.problem = problem, .n = n, .k = best}).witness);
    CHECK(!unaided({.problem = problem, .n = n, .k = better}).witness);
  }
}

// Walks along the edge of the possible pairs of sizes.
void check_unequal_armies(int n) {
  for (int white = n * n, black = 0; white >= black;) {
    Instance instance = {.problem = "peaceable", .n = n, .white = white, .black = black};
    instance.torus = true;
    const std::string name = to_string(instance);
    CAPTURE(name);
    const bool exists = solve(instance, {.method = "territories"}).witness.has_value();
    REQUIRE(unaided(instance).witness.has_value() == exists);
    std::swap(instance.white, instance.black);
    REQUIRE(unaided(instance).witness.has_value() == exists);
    exists ? ++black : --white;
  }
}

TEST_CASE("the torus gives the published terms") {
  check_terms("peaceable", kArmies, 1, 13);
  check_terms("domination", kQueens, 1, 18);
}

TEST_CASE("unequal armies on the torus are those of territories") {
  for (int n = 1; n <= 8; ++n) check_unequal_armies(n);
}

TEST_CASE("spare queens dominate the torus, while there are squares for them") {
  for (const int n : {1, 2, 5, 12}) {
    for (const int k : {n / 2 + 1, n - n / 4, n, n * n}) {
      CHECK(unaided({.problem = "domination", .n = n, .k = k}).witness);
    }
    CHECK(!unaided({.problem = "domination", .n = n, .k = n * n + 1}).witness);
  }
}

TEST_CASE("the torus is the default on large boards, and is checked by the general methods") {
  const auto first_two = [](const std::string& problem, int n) {
    const auto methods =
        methods_for(make_job({.problem = problem, .n = n, .torus = true}, Goal::solve, false));
    return methods[0]->name + " " + methods[1]->name;
  };
  for (const int n : {13, 19, 23, 32}) {
    CHECK(first_two("peaceable", n) == "torus territories");
    CHECK(first_two("domination", n) == "torus branch");
  }
}

TEST_CASE("larger tori give the published terms" * doctest::test_suite("long")) {
  check_terms("peaceable", kArmies, 14, 16);
  check_terms("domination", kQueens, 19, 22);
  for (int n = 9; n <= 10; ++n) check_unequal_armies(n);
}

}  // namespace
}  // namespace queens
