// Queens on the square torus, lines first: two peaceable armies, and domination.
// docs/methods/torus.md has the arguments.
#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#include "queens/problems/common/binomials.hpp"
#include "queens/problems/common/stages.hpp"
#include "queens/problems/method.hpp"
#include "queens/problems/optima/hunt.hpp"
#include "queens/problems/territories/territories.hpp"
#include "queens/problems/torus/diagonals.hpp"
#include "queens/problems/torus/seating.hpp"
#include "queens/search/findings.hpp"

namespace queens::torus {
namespace {

// Less than the most that the other methods admit to, since they would take longer still.
constexpr double kHours = 900;
constexpr double kMostSecondsToHunt = 60;

bool has_armies(const Job& job) { return job.problem.parts == Parts::armies; }

bool serves(const Job& job) {
  const Definition& problem = job.problem;
  if (job.goal != Goal::solve || !problem.is_torus() || !problem.is_square() || problem.n() < 1 ||
      problem.n() > kMostLines || problem.board.piece != Piece::queen || problem.board.sight ||
      !problem.board.gaps.empty() || !problem.blocked.empty() || !problem.given.empty() ||
      problem.objective != Objective::size) {
    return false;
  }
  if (has_armies(job)) {
    return problem.armies == 2 && problem.asks_only({}) &&
           job.sense == (problem.k ? Sense::none : Sense::most);
  }
  return problem.parts == Parts::one && problem.asks_only({Requirement::dominating}) &&
         problem.asks(Requirement::dominating) &&
         job.sense == (problem.k ? Sense::none : Sense::fewest);
}

// Reports ever larger armies on these white rows and columns.
void improve(const Definition& problem, Diagonals& diagonals, Grid white, int fewest_sums,
             Findings& findings) {
  const Poll poll = [&] { findings.poll(); };
  for (;;) {
    poll();
    const int size = problem.k.value_or(static_cast<int>(std::max<Value>(findings.threshold(), 0)));
    const auto found =
        diagonals.share(white, {size, problem.black.value_or(size)}, fewest_sums, poll);
    if (!found) return;
    findings.add(*found, size);
  }
}

// The sets of a grid are the smaller share of the rows and of the columns, and go to either army.
Stage share_lines(const Definition& problem, const Stop& stop) {
  const Ring ring(problem.n());
  const auto grids = std::make_shared<const Grids>(ring, 0, ring.n / 2, true, [&] { stop.poll(); });
  const auto make_runner = [=, &problem]() -> UnitRunner {
    return
        [=, &problem, diagonals = Diagonals(ring)](std::size_t unit, Findings& findings) mutable {
          grids->visit(unit, [&](LineSet rows, std::span<const LineSet> column_sets) {
            for (const LineSet columns : column_sets) {
              // An odd torus may be turned by 45 degrees, so that no family is shared less evenly.
              const int fewest_sums = ring.n % 2 != 0 ? std::popcount(columns) : 0;
              for (const Grid grid : {Grid{rows, columns}, Grid{rows, ring.all ^ columns}}) {
                improve(problem, diagonals, grid, fewest_sums, findings);
                if (problem.black) {
                  improve(problem, diagonals, ring.complement(grid), fewest_sums, findings);
                }
              }
            }
          });
        };
  };
  return {.name = "grids", .units = grids->units(), .make_runner = make_runner};
}

// Adds queens on the first free squares, up to k.
Placement with_spare_queens(Placement queens, int n, int k) {
  for (int square = 0; std::ssize(queens) < k; ++square) {
    const Square spare = {square / n + 1, square % n + 1};
    if (std::ranges::count(queens, spare) == 0) queens.push_back(spare);
  }
  return queens;
}

Stage dominate(int n, int k, const Stop& stop) {
  const Ring ring(n);
  const int lines = std::min(k, n);
  const auto grids = std::make_shared<const Grids>(ring, lines, lines, false, [&] { stop.poll(); });
  UnitRunner runner = [=](std::size_t unit, Findings& findings) {
    const Poll poll = [&] { findings.poll(); };
    Grid grid;
    const std::function try_to_seat = [&](LineSet empty_differences) {
      if (const auto queens = seat(ring, grid, empty_differences, lines, poll)) {
        findings.add({with_spare_queens(*queens, n, k)});
      }
    };
    grids->visit(unit, [&](LineSet rows, std::span<const LineSet> column_sets) {
      for (const LineSet columns : column_sets) {
        findings.poll();
        grid = {rows, columns};
        find_empty_differences(ring, ring.complement(grid), lines, try_to_seat);
      }
    });
  };
  return {.name = "grids", .units = grids->units(), .make_runner = [=] { return runner; }};
}

// A queen covers at most three squares of an empty row.
int fewest_to_dominate(int n) { return (n + 2) / 3; }

double seconds_to_share(int n) {
  const double grids = 2 * Grids::estimate(n, std::exp2(n - 1));
  return 2e-4 + 1e-8 * std::pow(n, 6) + grids * (1e-6 + 6e-9 * std::exp2(n / 2.0));
}

// Without k, the last size to refute is taken to be just under n / 2, or about n / 3 if 3 divides
// n.
double seconds_to_dominate(int n, std::optional<int> k) {
  const int last = k.value_or(n % 3 == 0 ? n / 3 + 1 : (n - 1) / 2);
  if (last < fewest_to_dominate(n)) return 1e-4;
  const auto sets = static_cast<double>(small_binomial(n, std::min(last, n / 2)));
  return 5e-4 + (k ? 2e-7 : 4e-7) * Grids::estimate(n, sets);
}

double seconds(const Job& job) {
  const int n = job.problem.n();
  if (has_armies(job)) return seconds_to_share(n);
  // With queens to spare there is nothing to refute, and the hunt is all.
  if (job.problem.k > n / 2 + 1) return 2 * kHours;
  return std::min(seconds_to_dominate(n, job.problem.k), kHours);
}

// Whether the rows and columns alone leave room for armies of the given sizes.
bool has_room(const Definition& problem) {
  const int n = problem.n();
  const int white = problem.k.value_or(0);
  for (int rows = 0; rows <= n; ++rows) {
    for (int columns = 0; columns <= n; ++columns) {
      const int black = (n - rows) * (n - columns);
      if (rows * columns >= white && black >= problem.black.value_or(white)) return true;
    }
  }
  return false;
}

Plan plan_armies(const Job& job, const Stop& stop) {
  if (!has_room(job.problem)) return no_stages();
  const auto stage = [&](int index) {
    return index == 0 ? std::optional(share_lines(job.problem, stop)) : std::nullopt;
  };
  Plan plan{stage, territories::anneal(territories::Field(job.problem), stop)};
  plan.limit = job.problem.shape().area() / 4;
  return plan;
}

Plan plan_domination(const Job& job, const Stop& stop) {
  const int n = job.problem.n();
  const std::optional<int> k = job.problem.k;
  const int fewest = fewest_to_dominate(n);
  if (k && (*k < fewest || *k > n * n)) return no_stages();
  Plan plan{sizes_upward(k.value_or(fewest), k.value_or(n),
                         [n, &stop](int size) { return dominate(n, size, stop); })};
  if (!k) plan.limit = fewest;
  const double to_hunt = std::min(seconds_to_dominate(n, k) / 4, kMostSecondsToHunt);
  plan.incumbent = optima::guess(job, stop, to_hunt, plan.limit);
  return plan;
}

Plan plan(const Job& job, const Stop& stop) {
  return has_armies(job) ? plan_armies(job, stop) : plan_domination(job, stop);
}

}  // namespace
}  // namespace queens::torus

namespace queens {

MethodFamily torus_methods() {
  return {.title = "two armies of queens, or domination by queens, on a square torus",
          .serves = torus::serves,
          .methods = {{.name = "torus",
                       .summary = "Decide the rows and columns, then the diagonals",
                       .plan = torus::plan,
                       .seconds = torus::seconds}}};
}

}  // namespace queens
