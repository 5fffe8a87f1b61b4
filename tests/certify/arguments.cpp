// Each argument that reports arrangements, where its bounds are tight: it must report exactly the
// classes that exist, at the optimum and below it.
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

#include "naive.hpp"
#include "queens/certify/answer.hpp"
#include "queens/certify/provers.hpp"
#include "support/support.hpp"

namespace queens::cases {
namespace {

using Classes = std::set<Arrangement>;
using ProofChange = std::function<std::string(const std::string&)>;

// With no class listed. For an argument that goes value by value, `values` has each to ask about.
Classes reported(const std::string& name, const Definition& problem, std::vector<Value> values,
                 const ProofChange& change) {
  const Argument& argument = *std::ranges::find(arguments(), name, &Argument::name);
  const Prover& prover = *std::ranges::find(provers(), name, &Prover::argument);
  REQUIRE(argument.applies(problem));
  if (!argument.value_by_value) values = {values.back()};
  const Group group = symmetries_of(problem);
  const Stop never;
  Classes classes;
  for (const Value threshold : values) {
    const Question question{problem, threshold, group, {}};
    const Cases cases = argument.split(question);
    const CaseProver prove = prover.prepare(question, kDefaultEffort);
    for (std::size_t number = 0; number < cases.count; ++number) {
      const std::string proof = prove(number, never);
      cases.check({number, change ? change(proof) : proof,
                   [&](const Arrangement& found) { classes.insert(group.orbit(found)[0]); },
                   [] {}});
    }
  }
  return classes;
}

// By the engines where they can be asked, and otherwise by trying every set.
Classes existing(const Instance& instance, const std::vector<Value>& values) {
  const Definition problem = define(instance);
  Classes classes;
  const auto add_listed = [&](const Instance& one) {
    list(one, [&](const Arrangement& found) { classes.insert(found); },
         {.classes = true, .run = {1}});
  };
  if (values.size() == 1) {
    add_listed(instance);
  } else if (problem.objective == Objective::size) {
    for (Instance sized = instance; const Value value : values) {
      sized.k = static_cast<int>(value);
      add_listed(sized);
    }
  } else {
    const Group group = symmetries_of(problem);
    naive::Board(problem.shape())
        .each_set(problem.k.value_or(0), static_cast<int>(values.back()),
                  [&](const Placement& queens, auto&, bool) {
                    classes.insert(group.orbit({queens})[0]);
                  });
  }
  return classes;
}

// Down to `slack` steps short of the optimum.
void check_reports(const std::string& argument, const std::string& text, int slack = 0,
                   const ProofChange& change = {}) {
  INFO(text, " with slack ", slack);
  const Instance instance = parse_instance(text);
  const Definition problem = define(instance);
  std::vector<Value> values = {solve(instance, {.run = {1}}).value.value_or(0)};
  for (int step = 0; step < slack; ++step) {
    const Value worse = values.back() + (problem.sense == Sense::most ? -1 : 1);
    if (worse >= 0) values.push_back(worse);
  }
  CHECK(reported(argument, problem, values, change) == existing(instance, values));
}

TEST_CASE("the argument for armies reports every class of equal armies") {
  for (int n = 1; n <= 12; ++n) check_reports("armies", fmt::format("peaceable; n = {}", n));
  for (int n = 1; n <= 7; ++n) check_reports("armies", fmt::format("peaceable; n = {}", n), 1);
  check_reports("armies", "peaceable; n = 5", 4);
}

TEST_CASE("the argument for armies reports every class of given armies") {
  for (int n = 1; n <= 4; ++n) {
    for (int white = 0; white <= 7; ++white) {
      for (int black = 0; black <= 7; ++black) {
        check_reports("armies",
                      fmt::format("peaceable; n = {}; white = {}; black = {}", n, white, black));
      }
    }
  }
  for (const char* sizes : {"n = 8; k = 9", "n = 8; white = 11; black = 8",
                            "n = 9; white = 9; black = 18", "n = 13; white = 47; black = 13"}) {
    check_reports("armies", std::string("peaceable; ") + sizes);
  }
}

TEST_CASE("the argument for armies reports every class of queens that leave enough safe") {
  for (int n = 1; n <= 14; ++n) check_reports("armies", fmt::format("min-coverage; n = {}", n));
  for (int k = 0; k <= 10; ++k) {
    check_reports("armies", fmt::format("min-coverage; n = 3; k = {}", std::min(k, 9)), 9);
    check_reports("armies", fmt::format("min-coverage; n = 5; k = {}", k), k < 5 ? 2 : 0);
  }
  for (const int k : {0, 3, 12, 18, 24}) {
    check_reports("armies", fmt::format("min-coverage; n = 9; k = {}", k));
  }
  check_reports("armies", "min-coverage; n = 7", 1);
  check_reports("armies", "min-coverage; n = 13; k = 3", 8);
  check_reports("armies", "min-coverage; n = 24; k = 2");
}

TEST_CASE("no prices make the argument for armies miss a class") {
  std::mt19937 random(1);
  const auto any_ratio = [&](const std::string&) {
    constexpr std::array kRatios = {1, 10, 50, 90, 130, 300, 5'000, 1'000'000};
    return std::to_string(kRatios[random() % kRatios.size()]);
  };
  for (int round = 0; round < 6; ++round) {
    check_reports("armies", fmt::format("peaceable; n = {}", 5 + round % 3), 0, any_ratio);
    check_reports("armies", fmt::format("min-coverage; n = {}", 6 + round % 3), 0, any_ratio);
  }
}

TEST_CASE("the argument for armies on larger boards" * doctest::test_suite("long")) {
  for (int n = 13; n <= 16; ++n) check_reports("armies", fmt::format("peaceable; n = {}", n));
  for (int n = 15; n <= 18; ++n) check_reports("armies", fmt::format("min-coverage; n = {}", n));
  check_reports("armies", "min-coverage; n = 8", 2);
  check_reports("armies", "peaceable; n = 9", 1);
  check_reports("armies", "peaceable; n = 12", 1);
}

// Each board that it takes, up to this side.
void check_domination(int longest) {
  for (const char* independent : {"false", "true"}) {
    for (int columns = 4; columns <= longest; ++columns) {
      for (int rows = 4; rows <= longest; ++rows) {
        if (2 * std::max(rows, columns) > 3 * std::min(rows, columns)) continue;
        check_reports("domination", fmt::format("domination; n = {}; m = {}; independent = {}",
                                                columns, rows, independent));
      }
    }
  }
}

TEST_CASE("the argument for domination reports every class of the fewest queens") {
  check_domination(9);
}

TEST_CASE("the argument for domination reports every class of more queens") {
  for (const char* text : {"n = 5; k = 4", "n = 6; k = 5", "n = 7; k = 5; independent = true",
                           "n = 11; k = 6", "n = 12; k = 7", "n = 18"}) {
    check_reports("domination", std::string("domination; ") + text);
  }
}

TEST_CASE("the argument for domination reports every class of total or connected queens") {
  for (const char* further :
       {"total = true", "connected = true", "total = true; connected = true"}) {
    for (const char* board : {"n = 4", "n = 5", "n = 6", "n = 7", "n = 9", "n = 6; m = 4",
                              "n = 5; m = 7", "n = 9; m = 6", "n = 6; k = 5"}) {
      check_reports("domination", fmt::format("domination; {}; {}", board, further));
    }
  }
  check_reports("domination", "placements; n = 7; k = 5; total = true");
}

TEST_CASE("a witness that the checker rejects is a fault, and not a missing certificate") {
  Answer answer = solve(parse_instance("domination; n = 12"), {.run = {1}});
  REQUIRE(answer.witness.has_value());
  answer.witness.value()[0].pop_back();
  CHECK_THROWS_AS(certify_answer(answer, {1}, kDefaultEffort), std::logic_error);
}

TEST_CASE("the argument for domination on larger boards" * doctest::test_suite("long")) {
  check_domination(13);
  for (const char* text : {"n = 16", "n = 21", "n = 30", "n = 33", "n = 32; m = 30; k = 16"}) {
    check_reports("domination", std::string("domination; ") + text);
  }
}

}  // namespace
}  // namespace queens::cases
