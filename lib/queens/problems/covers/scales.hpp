// Of each class of covers, only the lightest are sought, where one end of the board weighs most.
// That end then has at most its share of the pieces, and the search seldom has to leave it.
#pragma once

#include <vector>

#include "queens/board/symmetry.hpp"

namespace queens {
struct Definition;
}

namespace queens::covers {

using Numbers = std::vector<int>;

inline constexpr int kHeaviest = 64;

struct Scales {
  Scales() = default;
  // Moves the motions that keep the weights to the front.
  Scales(const Definition& problem, const Placement& squares, std::vector<Motion>& motions);

  Numbers weights;
  int level_motions = 1;  // that keep the weights
  // By how much each square's image is heavier, for some of the other motions. So each balance
  // sums to at least 0 over a lightest cover.
  std::vector<Numbers> balances;
};

}  // namespace queens::covers
