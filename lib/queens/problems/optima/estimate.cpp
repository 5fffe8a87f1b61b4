#include "queens/problems/optima/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "queens/problems/optima/terms.hpp"

namespace queens::optima {
namespace {

using enum Requirement;

constexpr double kSecondsForDoublings = 1e-4;  // when there are none
constexpr double kHours = 1000;
constexpr int kFewSquares = 100;

// Whether covering the first uncovered square, again and again, takes no more pieces than there
// are squares among those that share no coverer. The relaxation is then exact.
bool greed_is_optimal(const Definition& problem) {
  const Terms terms(problem);
  std::vector<bool> covered(terms.size());
  std::vector<bool> spent(terms.size());
  const auto gain = [&](int square) {
    return std::ranges::count_if(terms.covers[square], [&](int to) { return !covered[to]; });
  };
  for (int square = 0; square < terms.size(); ++square) {
    if (covered[square]) continue;
    int best = -1;
    for (const int coverer : terms.covers[square]) {
      if (spent[coverer]) return false;
      spent[coverer] = true;
      if (best < 0 || gain(coverer) >= gain(best)) best = coverer;
    }
    if (best < 0) return false;
    for (const int to : terms.covers[best]) covered[to] = true;
  }
  return true;
}

// For an optimum, or one arrangement: so many more squares double the time.
double squares_for_doubling(const Job& job, double open) {
  const Definition& problem = job.problem;
  const bool rides = !problem.board.piece.rides().empty();
  if (problem.minimal || problem.maximal || problem.asks(irredundant)) return 4;
  if (problem.asks(connected) && !rides) return 7;
  if (job.goal != Goal::solve) return problem.asks(every) ? 7 : 12;
  if (problem.asks(dominating) || problem.asks(total)) {
    const bool may_be_exact = !rides && open > kFewSquares &&
                              problem.asks_only({dominating, total}) && problem.blocked.empty() &&
                              problem.given.empty();
    return may_be_exact && greed_is_optimal(problem) ? 150 : 12;
  }
  return problem.asks(every) && !rides ? 6.5 : 60;
}

}  // namespace

double open_squares(const Definition& problem) {
  return static_cast<double>(problem.shape().area() - std::ssize(problem.board.gaps) -
                             std::ssize(problem.blocked));
}

bool has_confined_queens(const Definition& problem) {
  return problem.sense == Sense::fewest && problem.objective == Objective::size &&
         (problem.asks(dominating) || problem.asks(total)) &&
         problem.asks_only({dominating, total}) && problem.board.wrap == Wrap::none &&
         problem.board.piece.rides().size() > 2 &&
         open_squares(problem) < 0.4 * static_cast<double>(problem.shape().area());
}

double confined_extent(const Definition& problem) {
  const auto [rows, columns] = problem.shape();
  return std::min<double>(open_squares(problem) / 4 + 1, std::min(rows, columns));
}

// Fitted roughly to boards of up to 30x30. A count visits one arrangement of each class.
double estimate_seconds(const Job& job) {
  const Definition& problem = job.problem;
  const double open = open_squares(problem);
  const bool enumerates = job.goal != Goal::solve && job.sense == Sense::none;
  double doublings = open / squares_for_doubling(job, open);
  if (has_confined_queens(problem)) {
    doublings = std::max(doublings, confined_extent(problem) / 0.8 - 8);
  }
  if (enumerates) {
    const bool crowded = problem.independent() || problem.asks(irredundant) || problem.minimal;
    const bool by_binomials = job.goal == Goal::count && problem.asks_only({dominating, total});
    const std::size_t rides = problem.board.piece.rides().size();
    const bool is_sparing = problem.asks(irredundant) || problem.minimal;
    const double rate = rides > 2 ? 0.4 : rides == 2 && is_sparing ? 0.44 : 0.6;
    doublings = open * (crowded ? rate : by_binomials ? rate + 0.1 : 1) - 11;
    const Piece& piece = problem.board.piece;  // with one to a row, there are at most n!
    if (problem.independent() && piece.rides().size() > 1 && piece.rides_along({0, 1})) {
      doublings = std::min(doublings, 3.2 * std::sqrt(open) - 20);
    }
    // Nor are there many where every row must be as full as it may be.
    if (problem.asks(per_line) && piece.rides().size() > 2 && piece.rides_along({0, 1}) &&
        problem.k >= std::int64_t{problem.per_line} * problem.shape().rows) {
      doublings = std::min(doublings, 2.3 * problem.per_line * std::sqrt(open) - 24.5);
    }
  }
  if (problem.k && *problem.k <= open) {
    double subsets = -13;
    for (int i = 0; i < std::min(*problem.k, 100); ++i) subsets += std::log2((open - i) / (i + 1));
    doublings = std::min(doublings, subsets);
  }
  const double seconds =
      3e-4 + 1e-5 * open + kSecondsForDoublings * std::exp2(std::min(doublings, 99.0));
  // Even when `solve` cannot finish, this method has a witness and a bound to show.
  return job.goal == Goal::solve ? std::min(seconds, kHours) : seconds;
}

}  // namespace queens::optima
