#include "queens/problems/covers/tableau.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <utility>

namespace queens::covers {
namespace {

constexpr int kNewRows = 24;  // at a time
constexpr int kPivotsForRows = 8;
constexpr int kEnough = kWholeShare - 1;
constexpr int kMostRounds = 2000;  // in case the method cycles

int padded(std::size_t columns) {
  return std::max(static_cast<int>(columns + kLanes - 1) / kLanes, 1) * kLanes;
}

}  // namespace

// Slightly uneven costs break the ties, of which a regular board has very many.
Tableau::Tableau(const System& system)
    : system_(&system),
      stride_(padded(system.squares())),
      cells_(stride_),
      values_(1),
      rows_(1),
      places_(system.sets.size() + system.scales.balances.size()) {
  std::minstd_rand random;
  for (int square = 0; square < system.squares(); ++square) {
    cells_[square] = static_cast<float>((1 << 23) - random() % 512) / (1 << 23);
    columns_.push_back(static_cast<std::int16_t>(square));
    places_[square] = static_cast<std::int16_t>(~square);
  }
  for (const Numbers& balance : system.scales.balances) {
    const std::size_t variable = system.sets.size() + rows_.size() - 1;
    places_[variable] = static_cast<std::int16_t>(rows_.size());
    rows_.push_back(static_cast<std::int16_t>(variable));
    values_.push_back(0);
    for (const int excess : balance) cells_.push_back(static_cast<float>(excess) / kHeaviest);
    cells_.resize(rows_.size() * stride_);
  }
}

Grid Tableau::grid() {
  return {cells_.data(), values_.data(), static_cast<int>(rows_.size()),
          static_cast<int>(columns_.size()), stride_};
}

void Tableau::pivot(int row, int column) {
  exchange(grid(), row, column);
  std::swap(places_[rows_[row]], places_[columns_[column]]);
  std::swap(rows_[row], columns_[column]);
}

void Tableau::drop_row(int row) {
  const Grid old = grid();
  places_[rows_.back()] = static_cast<std::int16_t>(row);
  places_[rows_[row]] = 0;
  if (row < old.rows - 1) std::copy_n(old.row(old.rows - 1), stride_, old.row(row));
  values_[row] = values_.back();
  rows_[row] = rows_.back();
  values_.pop_back();
  rows_.pop_back();
}

void Tableau::drop_column(int column) {
  const Grid old = grid();
  for (int i = 0; i < old.rows; ++i) {
    old.row(i)[column] = old.row(i)[old.columns - 1];
    old.row(i)[old.columns - 1] = 0;
  }
  places_[columns_.back()] = static_cast<std::int16_t>(~column);
  places_[columns_[column]] = 0;
  columns_[column] = columns_.back();
  columns_.pop_back();
}

void Tableau::fix(int square, bool holds) {
  if (const int row = places_[square]; row > 0) {
    if (holds) values_[row] -= 1;
    const float sign = values_[row] > 0 ? -1 : 1;
    int column = cheapest_column(grid(), row, sign);
    if (column < 0) column = cheapest_column(grid(), row, -sign);
    if (column < 0) return drop_row(row);
    pivot(row, column);
  } else if (holds) {
    const Grid all = grid();
    for (int i = 0; i < all.rows; ++i) values_[i] += all.row(i)[~row];
  }
  drop_column(~places_[square]);
}

void Tableau::add_row(int set) {
  std::array<int, kMostSquares> terms;
  std::size_t count = 0;
  float surplus = -1;
  for (const int square : system_->sets[set]) {
    terms[count] = places_[square];
    count += places_[square] > 0 ? 1 : 0;
  }
  for (std::size_t i = 0; i < count; ++i) surplus += values_[terms[i]];
  if (surplus >= -kTolerance) return;
  places_[set] = static_cast<std::int16_t>(rows_.size());
  rows_.push_back(static_cast<std::int16_t>(set));
  values_.push_back(surplus);
  if (cells_.size() < rows_.size() * stride_) cells_.resize((rows_.size() + kNewRows) * stride_);
  const Grid all = grid();
  sum_rows(all, {terms.data(), count});
  for (const int square : system_->sets[set]) {
    all.row(all.rows - 1)[std::max(~places_[square], 0)] += places_[square] < 0 ? 1.0F : 0.0F;
  }
}

// Drops the rows of the sets that have enough, and adds those of the sets that have least.
void Tableau::renew_rows(std::span<const Word> wanted) {
  thread_local std::vector<Word> starved;
  thread_local std::vector<std::uint8_t> sums;
  starved.assign(wanted.begin(), wanted.end());
  sums.resize(starved.size() * kWordBits);
  std::array<Share, kMostSquares> shares;
  std::size_t count = 0;
  int room = 2 * kNewRows;
  for (int row = static_cast<int>(rows_.size()) - 1; row > 0; --row) {
    const int set = rows_[row];
    if (set >= std::ssize(system_->sets)) continue;
    const Word bit = Word{1} << set % kWordBits;
    if (set < system_->squares()) {
      const float size = std::min(std::max(0.0F, values_[row]), 1.0F) * (2 * kWholeShare);
      shares[count] = {system_->sets_with(set).data(),
                       static_cast<std::uint8_t>((static_cast<int>(size) + 1) / 2)};
      count += shares[count].size > 0 ? 1 : 0;
    } else if (values_[row] >= 0 || (starved[set / kWordBits] & bit) == 0 || room == 0) {
      drop_row(row);
    } else {
      starved[set / kWordBits] &= ~bit;
      --room;
    }
  }
  keep_starved({shares.data(), count}, kEnough, starved, sums.data());
  constexpr int kGrade = 8;
  std::array<int, kWholeShare / kGrade + 1> grades{};
  for_each_bit(starved, [&](int set) { ++grades[sums[set] / kGrade]; });
  int last = 0;
  int left = kNewRows;
  for (; last + 1 < std::ssize(grades) && grades[last] < left; ++last) left -= grades[last];
  for_each_bit(starved, [&](int set) {
    const int grade = sums[set] / kGrade;
    if (grade <= last && places_[set] == 0 && (grade < last || left-- > 0)) add_row(set);
  });
}

void Tableau::solve(std::span<const Word> wanted, float ceiling, const Poll& poll) {
  for (int round = 0; round < kMostRounds && cost() <= ceiling; ++round) {
    poll();
    renew_rows(wanted);
    for (int pivots = 0; pivots < kPivotsForRows && cost() <= ceiling; ++pivots) {
      const int row = steepest_row(grid());
      const int column = row > 0 ? cheapest_column(grid(), row, 1) : -1;
      if (column < 0 && pivots == 0) return;
      if (column < 0) break;
      pivot(row, column);
    }
  }
}

void Tableau::shrink() {
  for (int row = static_cast<int>(rows_.size()) - 1; row > 0; --row) {
    if (rows_[row] >= system_->squares() && rows_[row] < std::ssize(system_->sets)) drop_row(row);
  }
  const Grid old = grid();
  stride_ = padded(columns_.size());
  for (int i = 1; i < old.rows && stride_ < old.stride; ++i) {
    std::copy_n(old.row(i), stride_, grid().row(i));
  }
  cells_.resize(rows_.size() * stride_);
}

}  // namespace queens::covers
