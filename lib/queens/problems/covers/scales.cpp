#include "queens/problems/covers/scales.hpp"

#include <algorithm>
#include <set>

#include "queens/model/definition.hpp"

namespace queens::covers {
namespace {

constexpr std::size_t kMostBalances = 32;
constexpr int kSlope = 46;  // so that the weights fall over the middle seven tenths of the way

// They fall along the longer side, both ways if it is joined. A rider is as much at one end of the
// board as at the other, so its squares have none.
int weight_of(const Definition& problem, Square square) {
  if (!problem.board.piece.rides().empty()) return 0;
  const auto [rows, columns] = problem.shape();
  const bool down = rows >= columns;
  const bool is_joined = down ? problem.is_torus() : problem.board.wrap != Wrap::none;
  const int length = std::max(rows, columns);
  const int place = (down ? square.row : square.column) - 1;
  const int span = is_joined ? length / 2 : length - 1;
  const int distance = is_joined ? std::min(place, length - place) : place;
  return std::clamp(kHeaviest / 2 + kSlope * (span - 2 * distance) / (span + 1), 0, kHeaviest);
}

}  // namespace

Scales::Scales(const Definition& problem, const Placement& squares, std::vector<Motion>& motions) {
  const auto excess = [&](Square square, Motion motion) {
    return weight_of(problem, image(square, motion, problem.shape())) - weight_of(problem, square);
  };
  const auto others = std::stable_partition(motions.begin(), motions.end(), [&](Motion motion) {
    return std::ranges::all_of(squares, [&](Square at) { return excess(at, motion) == 0; });
  });
  level_motions = static_cast<int>(others - motions.begin());
  weights.reserve(squares.size());
  for (const Square square : squares) {
    weights.push_back(others == motions.end() ? 0 : weight_of(problem, square));
  }

  // Those across the board would cost more than they prune.
  std::set<Numbers> distinct;
  for (auto motion = others; motion != motions.end(); ++motion) {
    if ((motion->turn & kTranspose) != 0) continue;
    Numbers balance;
    balance.reserve(squares.size());
    for (const Square square : squares) balance.push_back(excess(square, *motion));
    distinct.insert(std::move(balance));
  }
  std::size_t index = 0;
  for (const Numbers& balance : distinct) {
    if (index++ % (distinct.size() / kMostBalances + 1) == 0) balances.push_back(balance);
  }
}

}  // namespace queens::covers
