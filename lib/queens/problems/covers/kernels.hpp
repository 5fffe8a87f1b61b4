// The inner loops of the simplex method. Each lane rounds after every operation, and sums across
// lanes are in whole numbers, so every instruction set gives the same.
#pragma once

#include <cstdint>
#include <span>

namespace queens::covers {

inline constexpr int kMostSquares = 640;
inline constexpr int kLanes = 16;
inline constexpr float kTolerance = 1e-3F;
inline constexpr int kWholeShare = 250;  // a piece, in a byte

// Row i says that its variable is values[i], plus the sum of each cell times its column's variable.
// Row 0 is the cost. Rows are aligned, and padded with zeros to a multiple of kLanes.
struct Grid {
  float* cells;
  float* values;
  int rows;
  int columns;
  int stride;

  float* row(int i) const { return cells + std::ptrdiff_t{i} * stride; }
};

// The row that is furthest below 0 for its length, or 0 if none is below.
int steepest_row(const Grid& grid);

// The column that moves the row's variable in the direction of `sign` at the least cost, or -1.
int cheapest_column(const Grid& grid, int row, float sign);

// Exchanges the variables of a row and a column.
void exchange(const Grid& grid, int row, int column);

// Sets the cells of the last row to the sum of these.
void sum_rows(const Grid& grid, std::span<const int> rows);

// Part of a piece on a square.
struct Share {
  const std::uint64_t* sets;  // that have the square, as bits
  std::uint8_t size;
};

// Sums the shares of each set, and keeps the bits of the sets that have less than `enough`.
void keep_starved(std::span<const Share> shares, int enough, std::span<std::uint64_t> sets,
                  std::uint8_t* sums);

// The sum of the numbers of these sets.
int sum_over(std::span<const std::uint64_t> sets, const std::uint8_t* numbers);

}  // namespace queens::covers
