// Sets of rows and columns of the n x n torus, up to the maps that keep a queen's lines. Square
// (r, c), from 0, has the sum r + c and the difference c - r, modulo n.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "queens/problems/common/line_sets.hpp"
#include "queens/problems/common/poll.hpp"

namespace queens::torus {

using lines::Grid;
using lines::kMostLines;
using lines::LineSet;

// The lines of one family, as the integers modulo n.
struct Ring {
  explicit Ring(int its_n) : n(its_n), all(lines::all_lines(n)) {}

  // Line i becomes line i + by, or i - by, for 0 <= by <= n.
  LineSet up(LineSet set, int by) const { return down(set, n - by); }
  LineSet down(LineSet set, int by) const {
    return static_cast<LineSet>((std::uint64_t{set} << n | set) >> by) & all;
  }

  Grid complement(Grid grid) const { return {all ^ grid.rows, all ^ grid.columns}; }

  // The crossings of a grid that have this difference. Bit d is the one in row d - lead, whose sum
  // is 2d; or 2d + 1, if n is even and the difference is odd.
  LineSet crossings(Grid grid, int difference) const {
    return up(grid.rows & down(grid.columns, difference), lead(difference));
  }
  int lead(int difference) const { return (difference + (difference & n & 1) * n) / 2; }

  int n;
  LineSet all;
};

// A grid of each class under the shifts, the reflections and the multipliers prime to n, and a few
// more. Each has no more columns than rows.
class Grids {
 public:
  // With between `fewest` and `most` lines each way. With `or_complement`, a set of n / 2 lines
  // also stands for its complement.
  Grids(Ring ring, int fewest, int most, bool or_complement, const Poll& poll);

  // Some rows, and the sets of columns to try with them.
  using Visit = std::function<void(LineSet rows, std::span<const LineSet> columns)>;

  std::size_t units() const;
  void visit(std::size_t unit, const Visit& each) const;

  // About how many there are, if the rows can be chosen in so many ways.
  static double estimate(int n, double sets);

 private:
  LineSet least_shift(LineSet set) const;
  LineSet times(LineSet set, int multiplier) const;
  bool has_image_below(LineSet set, LineSet bound) const;
  std::vector<LineSet> multiples(LineSet set) const;
  std::uint64_t pairs() const { return std::uint64_t{sets_.size()} * (sets_.size() + 1) / 2; }

  Ring ring_;
  std::vector<int> multipliers_;  // one of each pair u and -u
  std::vector<LineSet> sets_;     // the least of each class under i -> ui + v, by size
};

}  // namespace queens::torus
