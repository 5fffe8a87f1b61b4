// The fewest pieces that dominate, by branch and bound on the exact relaxation: the plan.
// docs/methods/simplex.md has the mathematics.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "queens/problems/common/area.hpp"
#include "queens/problems/common/stages.hpp"
#include "queens/problems/covers/tree.hpp"
#include "queens/problems/method.hpp"
#include "queens/problems/optima/estimate.hpp"
#include "queens/problems/optima/hunt.hpp"
#include "queens/search/checkpoint_store.hpp"
#include "queens/search/findings.hpp"

namespace queens::covers {
namespace {

using enum Requirement;

constexpr double kSecondsToOvertake = 0.1;  // by the estimate of the other tree
constexpr double kHours = 1000;
constexpr double kShareForGuess = 0.01;
constexpr double kMostSecondsForGuess = 60;

bool serves(const Job& job) {
  const Definition& problem = job.problem;
  return problem.parts == Parts::one && problem.objective == Objective::size &&
         job.sense == Sense::fewest && !problem.k &&
         (problem.asks(dominating) || problem.asks(total)) &&
         problem.asks_only({dominating, total, independent}) &&
         has_at_most(problem.shape(), kMostSquaresInGraph) &&
         optima::open_squares(problem) <= kMostSquares;
}

// Fitted to queens on the border, and to knights. Other leapers may take far longer.
double typical_seconds(const Definition& problem) {
  const double open = optima::open_squares(problem);
  const double doublings = optima::has_confined_queens(problem)
                               ? optima::confined_extent(problem) / 1.25 - 17
                               : (open - (problem.is_torus() ? 160 : 230)) / 13;
  return 1e-5 * open + std::exp2(doublings);
}

// It overtakes the tree of `branch` on larger boards. That keeps the riders that may stand anywhere
// or must be independent, for its bounds by lines. A count of leapers may have very many leaves.
double seconds(const Job& job) {
  const Definition& problem = job.problem;
  const double other = optima::estimate_seconds(job);
  const bool is_confined = optima::has_confined_queens(problem);
  const bool overtakes = other > kSecondsToOvertake && problem.board.piece.rides().empty();
  if (!is_confined && !overtakes) return 2 * other;
  const bool is_typical = is_confined || job.goal == Goal::solve;
  if (is_typical) return std::min(typical_seconds(problem), other / 2);
  // Prices may save a wide sweep of kings, but long leaps would only fill the memory.
  const bool leaps_far = std::ranges::any_of(problem.board.piece.leaps(), [](Step leap) {
    return std::max(std::abs(leap.rows), std::abs(leap.columns)) > 1;
  });
  return leaps_far ? std::min(other / 2, kHours) : other / 2;
}

// What all stages share.
struct Start {
  Start(const Job& job, const Poll& poll) : system(job, poll), root(system) {
    const std::optional<double> gap = root.relax(system.squares(), poll);
    fewest = system.squares() - (gap ? static_cast<int>(*gap) : -1);
  }

  System system;
  Node root;
  int fewest;
};

void report(const Job& job, const System& system, const Numbers& pieces, Findings& findings) {
  const int images = job.goal == Goal::solve ? 1 : system.images_if_first(pieces);
  if (images == 0) return;
  Placement placement;
  placement.reserve(pieces.size());
  for (const int square : pieces) placement.push_back(system.placement[square]);
  const Arrangement found{as_placement(std::move(placement))};
  if (job.classes || job.goal == Goal::list) return findings.add_class(found);
  findings.add(found);
  findings.add_count(images - 1);
}

// Floating point guides the split, so the name tells it from any other that a machine may make.
std::string name_of(int size, const Split& split) {
  Fingerprint print;
  for (const Path& path : split.units) {
    print.add(path.size());
    for (const Decision step : path)
      print.add(step.state == State::held ? step.choice : ~step.choice);
  }
  return fmt::format("{} pieces, split {:016x}", size, print.value);
}

Stage stage_for(const Job& job, const Stop& stop, const std::shared_ptr<const Start>& start,
                int size) {
  const auto split = std::make_shared<const Split>(
      Tree(start->root, size, Branching(start->system), [&] { stop.poll(); }).split());
  UnitRunner run = [=, &job](std::size_t unit, Findings& findings) {
    Tree(start->root, size, split->branching, [&] {
      findings.poll();
    }).search(split->units[unit], [&](const Numbers& pieces) {
      report(job, start->system, pieces, findings);
    });
  };
  return {.name = name_of(size, *split), .units = split->units.size(), .make_runner = [run] {
            return run;
          }};
}

Plan plan(const Job& job, const Stop& stop) {
  const auto start = std::make_shared<const Start>(job, [&] { stop.poll(); });
  const int most = start->system.squares();
  if (start->fewest > most) return no_stages();
  Plan plan{.limit = start->fewest};
  if (job.goal == Goal::solve) {
    const double budget =
        std::min(kShareForGuess * typical_seconds(job.problem), kMostSecondsForGuess);
    plan.incumbent = optima::guess(job, stop, budget, start->fewest);
  }
  plan.stage = sizes_upward(start->fewest, most, [=, &job, &stop](int size) {
    return stage_for(job, stop, start, size);
  });
  return plan;
}

}  // namespace
}  // namespace queens::covers

namespace queens {

MethodFamily cover_methods() {
  return {.title = "the fewest pieces that dominate",
          .serves = covers::serves,
          .methods = {{.name = "simplex",
                       .summary = "Branch on squares and lines, with the exact linear relaxation",
                       .plan = covers::plan,
                       .seconds = covers::seconds,
                       .revision = 3}}};
}

}  // namespace queens
