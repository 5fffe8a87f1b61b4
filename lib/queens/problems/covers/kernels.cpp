#include "queens/problems/covers/kernels.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "queens/problems/common/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "queens/problems/covers/kernels.cpp"
#include <hwy/foreach_target.h>  // before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queens::covers::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, kLanes>;
using Bytes = hn::CappedTag<std::uint8_t, 64>;
constexpr int kStep = static_cast<int>(hn::MaxLanes(Tag()));
constexpr int kMostRows = 2 * kMostSquares;
constexpr float kNoise = 1e-6F;

// Lists the rows for which `test` holds, without a branch.
template <class Test>
HWY_INLINE std::span<int> rows_where(const Grid& grid, std::array<int, kMostRows>& room,
                                     Test test) {
  std::size_t count = 0;
  for (int i = 0; i < grid.rows; ++i) {
    room[count] = i;
    count += test(i) ? 1 : 0;
  }
  return {room.data(), count};
}

int find_steepest_row(const Grid& grid) {
  const Tag tag;
  const hn::RebindToSigned<Tag> whole;
  std::array<int, kMostRows> room;
  int steepest = 0;
  float slope = 0;
  for (const int i : rows_where(grid, room, [&](int i) { return grid.values[i] < -kTolerance; })) {
    auto sum = hn::Zero(whole);
    for (int j = 0; j < grid.columns; j += kStep) {
      const auto cell = hn::Load(tag, grid.row(i) + j);
      sum += hn::ConvertTo(whole, hn::Min(cell * cell * hn::Set(tag, 1024), hn::Set(tag, 1e6F)));
    }
    const auto length = static_cast<float>(hn::GetLane(hn::SumOfLanes(whole, sum)) + 1);
    const float its_slope = grid.values[i] * grid.values[i] / length;
    steepest = its_slope > slope ? i : steepest;
    slope = std::max(slope, its_slope);
  }
  return steepest;
}

// Among the columns that are nearly cheapest, Harris's rule takes the largest cell.
int find_cheapest_column(const Grid& grid, int row, float sign) {
  constexpr float kNone = 1e30F;
  const Tag tag;
  const auto cell_at = [&](int j) HWY_ATTR {
    return hn::Load(tag, grid.row(row) + j) * hn::Set(tag, sign);
  };
  const auto cost_at = [&](int j)
                           HWY_ATTR { return hn::ZeroIfNegative(hn::Load(tag, grid.cells + j)); };
  const auto small = hn::Set(tag, kTolerance);
  auto least = hn::Set(tag, kNone);
  for (int j = 0; j < grid.columns; j += kStep) {
    const auto ratio = (cost_at(j) + hn::Set(tag, 10 * kNoise)) / hn::Max(cell_at(j), small);
    least = hn::IfThenElse(hn::And(cell_at(j) > small, ratio < least), ratio, least);
  }
  least = hn::MinOfLanes(tag, least);
  int cheapest = -1;
  float largest = 0;
  for (int j = 0; j < grid.columns; j += kStep) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::And(cell_at(j) > small, cost_at(j) <= cell_at(j) * least),
                      bits.data());
    for (unsigned rest = bits[0] | bits[1] << 8; rest != 0; rest &= rest - 1) {
      const int column = j + std::countr_zero(rest);
      if (grid.row(row)[column] * sign <= largest) continue;
      largest = grid.row(row)[column] * sign;
      cheapest = column;
    }
  }
  return cheapest;
}

// Without its last bit, so that no compiler can fuse it with a sum and so round otherwise.
HWY_INLINE hn::Vec<Tag> product(float factor, hn::Vec<Tag> numbers) {
  const auto last_bit = hn::BitCast(Tag(), hn::Set(hn::RebindToSigned<Tag>(), 1));
  return hn::AndNot(last_bit, hn::Set(Tag(), factor) * numbers);
}

void exchange_variables(const Grid& its_grid, int row, int column) {
  const Tag tag;
  const Grid grid = its_grid;  // which no store can change
  float* const pivot = grid.row(row);
  const float inverse = 1 / pivot[column];
  grid.cells[column] = std::max(grid.cells[column], 0.0F);
  pivot[column] = 0;
  std::array<int, kMostRows> room;
  const std::span<int> others =
      rows_where(grid, room, [&](int i) { return std::abs(grid.row(i)[column]) > kNoise; });
  for (int j = 0; j < grid.columns; j += kStep) {
    hn::Store(hn::Load(tag, pivot + j) * hn::Set(tag, -inverse), tag, pivot + j);
  }
  pivot[column] = inverse - 1;  // so that the same sum serves this column
  const float value = grid.values[row] *= -inverse;
  for (const int i : others) {
    float* const cells = grid.row(i);
    const float factor = cells[column];
    grid.values[i] += hn::GetLane(product(factor, hn::Set(tag, value)));
    for (int j = 0; j < grid.columns; j += kStep) {
      const auto change = product(factor, hn::Load(tag, pivot + j));
      hn::Store(hn::Load(tag, cells + j) + change, tag, cells + j);
    }
  }
  pivot[column] = inverse;
}

void sum_into_last_row(const Grid& grid, std::span<const int> rows) {
  const Tag tag;
  for (int j = 0; j < grid.stride; j += kStep) {
    auto sum = hn::Zero(tag);
    for (const int i : rows) sum += hn::Load(tag, grid.row(i) + j);
    hn::Store(sum, tag, grid.row(grid.rows - 1) + j);
  }
}

HWY_INLINE hn::Mask<Bytes> mask_of(std::uint64_t bits) {
  static_assert(std::endian::native == std::endian::little);
  return hn::LoadMaskBits(Bytes(), reinterpret_cast<const std::uint8_t*>(&bits));
}

void keep_starved_sets(std::span<const Share> shares, int enough, std::span<std::uint64_t> sets,
                       std::uint8_t* sums) {
  const Bytes tag;
  for (std::size_t word = 0; word < sets.size(); ++word) {
    if (sets[word] == 0) continue;
    std::uint64_t starved = 0;
    for (std::size_t bit = 0; bit < 64; bit += hn::MaxLanes(tag)) {
      auto sum = hn::Zero(tag);
      for (const Share& share : shares) {
        const auto has = mask_of(share.sets[word] >> bit);
        sum = hn::SaturatedAdd(sum, hn::IfThenElseZero(has, hn::Set(tag, share.size)));
      }
      hn::StoreU(sum, tag, sums + 64 * word + bit);
      std::uint64_t bits = 0;
      hn::StoreMaskBits(tag, sum < hn::Set(tag, static_cast<std::uint8_t>(enough)),
                        reinterpret_cast<std::uint8_t*>(&bits));
      starved |= bits << bit;
    }
    sets[word] &= starved;
  }
}

int sum_over_sets(std::span<const std::uint64_t> sets, const std::uint8_t* numbers) {
  const Bytes tag;
  auto sum = hn::SumsOf8(hn::Zero(tag));
  for (std::size_t word = 0; word < sets.size(); ++word) {
    for (std::size_t bit = 0; bit < 64; bit += hn::MaxLanes(tag)) {
      sum += hn::SumsOf8(hn::IfThenElseZero(mask_of(sets[word] >> bit),
                                            hn::LoadU(tag, numbers + 64 * word + bit)));
    }
  }
  return static_cast<int>(hn::GetLane(hn::SumOfLanes(hn::DFromV<decltype(sum)>(), sum)));
}

}  // namespace queens::covers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::covers {

HWY_EXPORT(find_steepest_row);
HWY_EXPORT(find_cheapest_column);
HWY_EXPORT(exchange_variables);
HWY_EXPORT(sum_into_last_row);
HWY_EXPORT(keep_starved_sets);
HWY_EXPORT(sum_over_sets);

int steepest_row(const Grid& grid) { return HWY_DYNAMIC_DISPATCH(find_steepest_row)(grid); }

int cheapest_column(const Grid& grid, int row, float sign) {
  return HWY_DYNAMIC_DISPATCH(find_cheapest_column)(grid, row, sign);
}

void exchange(const Grid& grid, int row, int column) {
  HWY_DYNAMIC_DISPATCH(exchange_variables)(grid, row, column);
}

void sum_rows(const Grid& grid, std::span<const int> rows) {
  HWY_DYNAMIC_DISPATCH(sum_into_last_row)(grid, rows);
}

void keep_starved(std::span<const Share> shares, int enough, std::span<std::uint64_t> sets,
                  std::uint8_t* sums) {
  HWY_DYNAMIC_DISPATCH(keep_starved_sets)(shares, enough, sets, sums);
}

int sum_over(std::span<const std::uint64_t> sets, const std::uint8_t* numbers) {
  return HWY_DYNAMIC_DISPATCH(sum_over_sets)(sets, numbers);
}

}  // namespace queens::covers
#endif
