// Rows and columns shift and reflect apart, but share their multiplier. So with the exchange of
// the two, every grid is like some (u X, Y), where X and Y are the least of their classes and Y
// comes no later than X.
#include "queens/problems/torus/grids.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "queens/problems/common/binomials.hpp"

namespace queens::torus {
namespace {

constexpr std::uint64_t kPairsInUnit = 64;
constexpr std::uint64_t kMostGridUnits = 1 << 14;
constexpr std::uint64_t kSetsBetweenPolls = 1 << 14;

std::vector<int> multipliers_of(int n) {
  std::vector<int> multipliers = {1};
  for (int u = 2; 2 * u < n; ++u) {
    if (std::gcd(u, n) == 1) multipliers.push_back(u);
  }
  return multipliers;
}

// The next larger number with as many bits.
std::uint64_t next_of_size(std::uint64_t set) {
  if (set == 0) return 0;
  const std::uint64_t carried = set + (set & -set);
  return carried | (set ^ carried) >> 2 >> std::countr_zero(set);
}

}  // namespace

Grids::Grids(Ring ring, int fewest, int most, bool or_complement, const Poll& poll)
    : ring_(ring), multipliers_(multipliers_of(ring.n)) {
  for (int size = fewest; size <= most; ++size) {
    const bool is_half = or_complement && 2 * size == ring.n;
    std::uint64_t next = lines::all_lines(size);
    for (std::uint64_t rank = 0; rank < small_binomial(ring.n, size); ++rank) {
      if (rank % kSetsBetweenPolls == 0) poll();
      const auto set = static_cast<LineSet>(next);
      next = next_of_size(next);
      if (has_image_below(set, set) || (is_half && has_image_below(ring.all ^ set, set))) continue;
      sets_.push_back(set);
    }
  }
}

std::size_t Grids::units() const { return std::min(pairs() / kPairsInUnit + 1, kMostGridUnits); }

// The pair of sets i >= j has the number i (i + 1) / 2 + j, and a unit is a range of numbers.
void Grids::visit(std::size_t unit, const Visit& each) const {
  const std::uint64_t first = pairs() * unit / units();
  const std::uint64_t end = pairs() * (unit + 1) / units();
  const double too_early = std::max(std::sqrt(2 * static_cast<double>(first)) - 2, 0.0);
  for (auto i = static_cast<std::uint64_t>(too_early); i * (i + 1) / 2 < end; ++i) {
    const std::uint64_t base = i * (i + 1) / 2;
    const std::uint64_t from = std::max(first, base) - base;
    const std::uint64_t to = std::min(end - base, i + 1);
    if (from >= to) continue;
    for (const LineSet rows : multiples(sets_[i])) each(rows, {&sets_[from], to - from});
  }
}

double Grids::estimate(int n, double sets) {
  const auto multipliers = static_cast<double>(multipliers_of(n).size());
  const double classes = sets / (2 * n * multipliers) + 1;
  return multipliers * classes * classes / 2;
}

LineSet Grids::least_shift(LineSet set) const {
  LineSet least = set;
  for (int by = 1; by < ring_.n; ++by) least = std::min(least, ring_.down(set, by));
  return least;
}

LineSet Grids::times(LineSet set, int multiplier) const {
  LineSet image = 0;
  for (int to = 0; set != 0; set >>= 1) {
    image |= (set & 1) << to;
    to += multiplier - (to + multiplier >= ring_.n ? ring_.n : 0);
  }
  return image;
}

bool Grids::has_image_below(LineSet set, LineSet bound) const {
  const auto shifts_below = [&](LineSet image) {
    for (int by = 0; by < ring_.n; ++by) {
      if (ring_.down(image, by) < bound) return true;
    }
    return false;
  };
  return std::ranges::any_of(multipliers_, [&](int multiplier) {
    const LineSet image = multiplier == 1 ? set : times(set, multiplier);
    return shifts_below(image) || shifts_below(lines::mirrored(image, ring_.n));
  });
}

// Those that no shift or reflection makes alike.
std::vector<LineSet> Grids::multiples(LineSet set) const {
  std::vector<LineSet> distinct;
  for (const int multiplier : multipliers_) {
    const LineSet image = times(set, multiplier);
    const LineSet least =
        std::min(least_shift(image), least_shift(lines::mirrored(image, ring_.n)));
    if (std::ranges::count(distinct, least) == 0) distinct.push_back(least);
  }
  return distinct;
}

}  // namespace queens::torus
