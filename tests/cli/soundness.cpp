// Inputs on which a verdict could say more than was shown, or a split search less than a whole one.
#include <algorithm>

#include "support/support.hpp"

using namespace queens::test;

namespace {

constexpr int kProved = 0;
constexpr int kRefuted = 1;
constexpr int kBadInput = 2;
constexpr int kUndecided = 3;

int prove(const std::string& construction) {
  const Scratch scratch;
  scratch.write("a.queens", construction);
  return shell("queens prove a.queens --sweep 10 --threads 1", scratch.path()).exit_code;
}

Outcome check(const std::string& claim, const std::string& options = "") {
  const Scratch scratch;
  scratch.write("a.toml", "[[claim]]\nid = 'a'\n" + claim);
  return shell("timeout -s KILL 20 queens check a.toml --threads 1 " + options, scratch.path());
}

}  // namespace

TEST_CASE("a modulus that is not positive refutes a case exactly when it is reached") {
  const std::string start = "claim solution for n = 1\ncase n = 1\n";
  CHECK(prove(start + "a[i] = 1 + 0*(i mod (n - 1))") == kRefuted);
  CHECK(prove(start + "a[i] = 1 if i in {i mod (n - 1), 1}") == kRefuted);
  CHECK(prove(start + "a[i] = 1 if i in {1, i mod (n - 1)}") == kProved);
  CHECK(prove(start + "queen (1, 1)\nqueen (k mod (n - 1), 1) for k in 1..0") == kProved);
  CHECK(prove(start + "queen (1, 1)\nlet h = 1 mod (n - 1)") == kProved);
}

TEST_CASE("a start that is not whole refutes even an empty range, but a shift may mend a square") {
  CHECK(prove("claim solution for n = 1\ncase n = 1\nqueen (1, 1)\ncolumns 1/2..0") == kRefuted);
  CHECK(prove("claim solution for n = 4\ncase n = 4\nuse n - 1 shifted (1/2, -1/2)\n"
              "case n = 3\nqueen (k - 1/2, 1/2 + (2k) mod 5) for k in 1..4") == kProved);
}

TEST_CASE("a congruence that would cover fewer sizes than it seems to is refused") {
  const std::string rules = "\ncase n >= 1\na[i] = 1 + (2i) mod n";
  CHECK(prove("claim solution for n mod 6 in {1, 5}" + rules) == kProved);
  for (const std::string sizes : {"n mod 6 in {1, -1}", "n mod 6 in {1, 6}", "n in {1, 5 mod 6}",
                                  "5 mod 6 = n", "n mod 12 = 5 mod 6"}) {
    CAPTURE(sizes);
    CHECK(prove(std::string("claim solution for ").append(sizes).append(rules)) == kBadInput);
  }
}

TEST_CASE("two names that differ only in letter case are not taken for one") {
  CHECK(check("for = 'm >= 1 and M >= m'\nassert = 'M <= m'").exit_code == kBadInput);
  CHECK(check("for = 'n in 1..5'\nassert = 'all(N, 1, n, (N = n))'").exit_code == kBadInput);
}

TEST_CASE("two spellings of one board are not called different") {
  CHECK(check("assert = \"'2 4 1 3' != '2,4,1,3'\"").exit_code != kProved);
}

TEST_CASE("a board's property is not certified by the search beside it") {
  const Outcome outcome =
      check("assert = \"best(domination, 4) = 2 and solution('1 2 3 4')\"", "--certify");
  CHECK(outcome.exit_code == kRefuted);
  CHECK(contains(outcome.out, "[computed]"));
}

TEST_CASE("the time limit stops many short ranges") {
  CHECK(check("for = 'a in 1..200, b in 1..200, c in 1..200, d in 1..200'\nassert = 'a + d > 0'",
              "--time-limit 0.1")
            .exit_code == kUndecided);
}

TEST_CASE("a key nested 100,000 deep is refused") {
  std::string key = "a";
  for (int depth = 0; depth < 100'000; ++depth) key += ".a";
  CHECK(check(key + " = 1").exit_code == kBadInput);
}

TEST_CASE("the search and the checker agree about the empty board") {
  const Scratch scratch;
  for (const std::string problem :
       {"nqueens", "noncollinear", "superposition", "domination", "min-coverage",
        "max-coverage -k 0", "peaceable", "nonattacking"}) {
    CAPTURE(problem);
    CHECK(shell("queens solve -n 0 --certificate a.cert " + problem, scratch.path()).exit_code ==
          kProved);
  }
}

TEST_CASE("the shards of a list print each optimal placement once") {
  for (const std::string job : {"max-coverage -n 5 -k 3 --independent", "max-coverage -n 5 -k 2",
                                "domination -n 5", "peaceable -n 4"}) {
    CAPTURE(job);
    const std::string list = "queens list --threads 1 " + job;
    const std::string whole = shell(list + " | sort").out;
    CHECK(std::ranges::count(whole, '\n') > 0);
    CHECK(shell("for i in 0 1 2; do " + list + " --shard $i/3; done | sort").out == whole);
  }
}

TEST_CASE("a certificate that contradicts a search voids every verdict that used it") {
  const Scratch scratch;  // the journal stands for a faulty engine, and counts 100 solutions
  shell("cp " + source_path("tests/data/claims/wrong-count.journal") + " j", scratch.path());
  scratch.write("a.toml",
                "[[claim]]\nid = 'a'\nassert = 'count(nqueens, 8) = 92'\n"
                "[[claim]]\nid = 'b'\nassert = 'count(nqueens, 8) > 0'\n"
                "[[claim]]\nid = 'c'\n"
                "assert = 'exists(nqueens, 4, where = count(nqueens, 8) > 95)'\n");
  REQUIRE(shell("queens check a.toml --journal j", scratch.path()).exit_code == kRefuted);
  const Outcome outcome = shell("queens check a.toml --journal j --certify", scratch.path());
  CHECK(outcome.exit_code == 4);
  CHECK_FALSE(contains(outcome.out, "verified"));
  CHECK_FALSE(contains(outcome.out, "is 100"));
  CHECK_FALSE(contains(outcome.out, "= 100"));
}

TEST_CASE("a check that is stopped before its certificates does not report success") {
  const Outcome outcome =
      check("assert = 'best(domination, 13, torus = true) > 0'", "--certify --time-limit 1");
  CHECK(outcome.exit_code == kUndecided);
}
