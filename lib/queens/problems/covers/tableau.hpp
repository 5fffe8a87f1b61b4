// The linear relaxation of a cover, by the dual simplex method in floating point. It only advises:
// a node checks each bound in whole numbers.
#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "queens/problems/covers/kernels.hpp"
#include "queens/problems/covers/system.hpp"

namespace queens::covers {

// Each set has a variable: for a square its share of a piece, and for a line or a need the surplus
// of its squares' shares over 1. The variables of the columns are 0. A surplus has a row only for
// a while after it is found to be negative, so there are hardly more rows than squares. After
// the sets, each balance has a variable for its sum, which always stays.
class Tableau {
 public:
  Tableau() = default;
  explicit Tableau(const System& system);

  // Removes a square. If it holds a piece, the sets that have it must not be wanted again.
  void fix(int square, bool holds);

  // Raises the cost until each wanted set has a whole piece, or until it passes the ceiling.
  void solve(std::span<const Word> wanted, float ceiling, const Poll& poll);

  // Makes it cheaper to copy.
  void shrink();

  float cost() const { return values_[0]; }
  float share(int square) const { return places_[square] > 0 ? values_[places_[square]] : 0; }
  // The variables of the columns, and what a unit more of each would cost.
  std::span<const std::int16_t> columns() const { return columns_; }
  float price(std::size_t column) const { return cells_[column]; }

 private:
  Grid grid();
  void pivot(int row, int column);
  void drop_row(int row);
  void drop_column(int column);
  void add_row(int set);
  void renew_rows(std::span<const Word> wanted);

  const System* system_ = nullptr;
  int stride_ = 0;
  std::vector<float, boost::alignment::aligned_allocator<float, sizeof(float) * kLanes>> cells_;
  std::vector<float> values_;
  std::vector<std::int16_t> rows_, columns_;  // their variables
  std::vector<std::int16_t> places_;          // of each variable: its row, ~column, or 0
};

}  // namespace queens::covers
