// The branch and bound on boards where its relaxation, its symmetry and its wider sets come in.
#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "problems/agreement.hpp"
#include "queens/problems/optima/bounds.hpp"
#include "queens/problems/optima/greedy/sparse_board.hpp"

namespace queens {
namespace {

using namespace test::agreement;

const Options kRiders = {"; piece = queen", "; piece = queen", "; piece = amazon",
                         "; piece = nightrider", "; piece = rook + king"};
const Options kEdges = {"", "", "; torus = true", "; cylinder = true"};
const Options kParts = {"",
                        "",
                        "",
                        "; given = b2",
                        "; on = r != c",
                        "; symmetry = half-turn",
                        "; squares = (r + 2c) mod 7 > 0"};

TEST_CASE("the relaxation loses no optimum of leapers") {
  check_random(
      40,
      {{"nonattacking", "domination", "domination; independent = true", "domination; total = true",
        "placements; every = occupied or attackers >= 2; size = fewest",
        "placements; every = occupied implies attackers <= 1; size = most"},
       {"; n = 5", "; n = 7; m = 3", "; n = 6; m = 4"},
       {"; piece = king", "; piece = knight", "; piece = wazir", "; piece = wazir + camel"},
       kEdges,
       {"", "", "; given = b2", "; on = r != c", "; squares = (r + 2c) mod 7 > 0"}},
      "frontier");
}

TEST_CASE("cliques and odd cycles lose no optimum") {
  check_random(30,
               {{"nonattacking"},
                {"; n = 5", "; n = 7; m = 3", "; n = 7; m = 5"},
                {"; piece = king + knight", "; piece = knight", "; piece = zebra",
                 "; piece = knight + camel", "; piece = bishop + knight"},
                kEdges,
                {"", "", "; given = b2", "; squares = (r + 2c) mod 7 > 0"}},
               "frontier");
}

TEST_CASE("the relaxation is the same on every instruction set") {
  for (const char* text :
       {"domination; n = 11; piece = knight", "domination; n = 9; on = r = 1 or c = 1"}) {
    const Job job = make_job(parse_instance(text), Goal::solve, false);
    const optima::Terms terms(job.problem);
    std::vector<optima::Numbers> weights;
    test::for_each_instruction_set(
        [&] { weights.push_back(optima::Bounds(terms, Stop()).optimum.weights); });
    CHECK(std::ranges::count(weights[0], 0) < std::ssize(weights[0]));
    CHECK(std::ranges::count(weights, weights[0]) == std::ssize(weights));
  }
}

TEST_CASE("deciding the full lines first agrees with the tree") {
  check_random(
      40,
      {{"placements; maximal = true"},
       {"; per_line = 2; size = fewest; n = 6", "; per_line = 2; size = fewest; n = 7; m = 4",
        "; per_line = 3; size = fewest; n = 5; m = 4", "; per_line = 2; k = 9; n = 5"},
       {"", "", "; piece = rook + line(1,1)", "; piece = rook + line(1,-1) + knight"},
       {"", "", "; on = r != c", "; squares = (r + 2c) mod 7 > 0"}},
      "branch", "full-lines");
  // OEIS A219760.
  CHECK(solve(parse_instance("placements; n = 11; per_line = 2; maximal = true; size = fewest"))
            .value == 12);
}

TEST_CASE("the greedy witness and its bound enclose the optimum") {
  std::mt19937 random(1);
  const Options pieces = {"camel",           "zebra",  "king + knight",     "ferz",
                          "bishop + knight", "amazon", "line(1,1) + wazir", "nightrider"};
  for (int i = 0; i < 100; ++i) {
    const std::string& piece = pieces[i % pieces.size()];
    const std::string& edge = kEdges[random() % kEdges.size()];
    const int n = 4 + i % 5;
    const Instance instance = parse_instance(
        fmt::format("nonattacking; n = {}; m = 6; piece = {}{}; on = (r*r + 3c*r + c) mod {} > 0",
                    n, piece, edge, 3 + random() % 20));
    CAPTURE(to_string(instance));
    const Stop never;
    const Definition problem = define(instance);
    const greedy::SparseBoard board(problem, never);
    const greedy::Limit limit = greedy::find_limit(board, never);
    Placement spread;
    for (const int square : greedy::spread(board, limit, true, never)) {
      spread.push_back(board.squares[square]);
    }
    CHECK(judge(instance, {spread}));
    CHECK(limit.most >= *solve(instance, by("branch")).value);
    if (edge.empty() && (piece == "camel" || piece == "zebra")) {
      CHECK(limit.most == std::ssize(spread));
    }
  }
}

TEST_CASE("a board too large to search has an optimum if the bounds meet, and otherwise none") {
  const auto solved = [](const std::string& options) {
    return solve(parse_instance("nonattacking; " + options));
  };
  CHECK(solved("n = 100; piece = amazon").value == 100);
  CHECK(solved("n = 100; piece = bishop + knight").value == 198);
  CHECK(solved("n = 101; piece = king + knight").value == 51 * 51);
  CHECK(solved("n = 100; piece = amazon; k = 60").witness);
  const Answer too_many = solved("n = 100; piece = amazon; k = 101");
  CHECK((too_many.complete() && !too_many.witness));
  const Answer open = solved("n = 131; piece = zebra; torus = true");
  CHECK((!open.complete() && !open.value && open.witness));
  CHECK(open.at_least() < open.at_most());
  CHECK(!solved("n = 131; piece = zebra; torus = true; k = 8500").complete());
}

TEST_CASE("riders agree with the plain method") {
  check_random(40,
               {{"nonattacking", "domination; connected = true", "domination; total = true",
                 "domination; minimal = true; k = 4", "max-coverage; k = 3", "min-coverage; k = 3",
                 "placements; per_line = 2; maximal = true; size = fewest",
                 "placements; noncollinear = true; maximal = true; k = 5",
                 "placements; irredundant = true; maximal = true; k = 4",
                 "placements; every = occupied implies attackers <= 1; size = most",
                 "placements; sight = true; every = occupied implies attackers = 1; size = most",
                 "placements; sight = true; every = occupied implies attackers = 2; k = 7"},
                {"; n = 4", "; n = 6; m = 3"},
                kRiders,
                kEdges,
                kParts},
               "plain");
}

TEST_CASE("the bounds by lines and by parts lose no cover") {
  check_random(30,
               {{"domination", "domination; total = true", "domination; independent = true"},
                {"; n = 5", "; n = 8; m = 3", "; n = 9; m = 2"},
                {"; piece = rook", "; piece = bishop", "; piece = queen", "; piece = rider(2,0)",
                 "; piece = line(1,1) + ferz"},
                kEdges,
                kParts},
               "plain");
}

TEST_CASE("each width of bit set agrees with the plain method") {
  for (const int n : {8, 15, 21, 30, 34}) {
    for (const char* problem : {"nonattacking; piece = nightrider", "max-coverage; k = 2"}) {
      check_agreement(
          fmt::format("{}; n = {}; on = (r = c or r + c = n + 1) and abs(2r - n - 1) > n - 7",
                      problem, n),
          "branch", "plain");
    }
  }
}

TEST_CASE("the sums on the torus rule out no set of queens") {
  for (int n = 1; n <= 9; ++n) {
    check_agreement(fmt::format("nonattacking; n = {}; torus = true; given = a1", n), "branch",
                    "plain");
  }
}

TEST_CASE("sifting the dominating sets agrees with the tree") {
  for (const char* board : {"n = 2", "n = 3", "n = 7", "n = 8", "n = 8; m = 6"}) {
    for (const char* further : {"total = true", "connected = true; group = rotations"}) {
      check_agreement(fmt::format("domination; {}; {}", board, further), "sift", "branch");
    }
  }
  check_agreement("domination; n = 8; k = 5; noncollinear = true", "sift", "branch");
}

// The values are those of OEIS A085801, A063724, A189889, A274616, A075561 and A103315.
TEST_CASE("witnesses meet the bounds on boards past any exhaustive search") {
  const auto best = [](const char* text) {
    return solve(parse_instance(text), by("branch")).value;
  };
  CHECK(best("nonattacking; n = 24; torus = true") == 22);
  CHECK(best("placements; n = 20; sight = true; every = occupied implies attackers = 4; "
             "size = most") == 57);
  CHECK(best("nonattacking; n = 27; torus = true; piece = king") == 175);
  CHECK(best("nonattacking; n = 29; on = c <= r") == 19);
  CHECK(best("domination; n = 24; piece = king") == 64);
  CHECK(best("domination; n = 30; piece = rook") == 30);
  CHECK(best("domination; n = 30; piece = bishop") == 30);
  CHECK(count(parse_instance("domination; n = 10; piece = knight"), by("branch")).count == 4);
}

TEST_CASE("the specialists take a witness from the hunt where their searches are slow") {
  for (const char* text : {"domination; n = 33; k = 19", "domination; n = 27; m = 10; k = 9",
                           "domination; n = 40; k = 36; independent = true",
                           "nqueens; n = 55; torus = true; given = a1 b3 c8"}) {
    CHECK(solve(parse_instance(text)).witness);
  }
}

}  // namespace
}  // namespace queens
