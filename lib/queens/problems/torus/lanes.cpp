#include "queens/problems/torus/lanes.hpp"

#include <bit>

#include "queens/problems/common/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "queens/problems/torus/lanes.cpp"
#include <hwy/foreach_target.h>  // before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queens::torus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

int appraise_in_lanes(const Market& market, std::span<const Labelling> labellings, Worth* worths) {
  const hn::CappedTag<Labelling, kLabellingsAtOnce> sets;
  const hn::RebindToSigned<decltype(sets)> tag;
  const auto white_price = hn::Set(tag, static_cast<Worth>(market.prices.white));
  const auto black_price = hn::Set(tag, static_cast<Worth>(market.prices.black));
  const std::span<const Meeting> meetings = market.meetings;
  auto most = hn::Set(tag, INT16_MIN);
  for (std::size_t at = 0; at < labellings.size(); at += hn::Lanes(tag)) {
    const auto labels = hn::LoadU(sets, labellings.data() + at);
    const Worth* bonus = market.bonuses;
    auto worth = hn::Zero(tag);
    for (std::size_t i = 0; i < meetings.size(); ++i) {
      auto white = hn::PopulationCount(labels & hn::Set(sets, meetings[i].white));
      auto black = hn::PopulationCount(hn::AndNot(labels, hn::Set(sets, meetings[i].black)));
      if (market.meets_twice) {
        ++i;
        white += hn::PopulationCount(labels & hn::Set(sets, meetings[i].white));
        black += hn::PopulationCount(hn::AndNot(labels, hn::Set(sets, meetings[i].black)));
      }
      worth += hn::Max(hn::BitCast(tag, white) * white_price + hn::Set(tag, *bonus++),
                       hn::BitCast(tag, black) * black_price);
    }
    hn::StoreU(worth, tag, worths + at);
    most = hn::Max(most, worth);
  }
  return hn::GetLane(hn::MaxOfLanes(tag, most));
}

// A search for an empty biclique between the differences and the sums.
class Bicliques {
 public:
  Bicliques(Ring ring, Grid grid, int k, const std::function<void(LineSet)>& found)
      : n_(ring.n), k_(k), found_(found) {
    const int half = n_ / 2;
    for (int difference = 0; difference < n_; ++difference) {
      const LineSet met = ring.crossings(grid, difference);
      sums_on_[difference] =
          n_ % 2 != 0 ? met : ((met | met >> half) & ring.all >> half) << (difference % 2 * half);
    }
  }

  // Adds `wanted` more of the candidates to the empty differences, whose crossings have `sums`.
  void extend(LineSet empty, LineSet sums, LineSet candidates, int wanted) const {
    if (wanted == 0) return found_(empty);
    candidates &= fitting(sums, k_);
    // Those that bring the most sums go first, since they fail soonest.
    for (int room = k_ - 1; std::popcount(candidates) >= wanted; --room) {
      for (LineSet tight = candidates & ~fitting(sums, room);
           tight != 0 && std::popcount(candidates) >= wanted; tight &= tight - 1) {
        const int next = std::countr_zero(tight);
        candidates ^= 1U << next;
        const LineSet more = sums | sums_on_[next];
        if (std::popcount(candidates & fitting(more, k_)) < wanted - 1) continue;
        extend(empty | 1U << next, more, candidates, wanted - 1);
      }
    }
  }

 private:
  // The differences that would bring these sums to no more than so many.
  HWY_INLINE LineSet fitting(LineSet sums, int most) const {
    const hn::CappedTag<LineSet, kMostLines> sets;
    const hn::RebindToSigned<decltype(sets)> tag;
    LineSet fit = 0;
    for (std::size_t at = 0; at < kMostLines; at += hn::Lanes(tag)) {
      const auto sizes = hn::PopulationCount(hn::Load(sets, &sums_on_[at]) | hn::Set(sets, sums));
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(tag, hn::BitCast(tag, sizes) < hn::Set(tag, most + 1), bits.data());
      fit |= static_cast<LineSet>(bits[0] | bits[1] << 8) << at;
    }
    return fit;
  }

  alignas(64) std::array<LineSet, kMostLines> sums_on_{};
  int n_;
  int k_;
  const std::function<void(LineSet)>& found_;
};

void find_bicliques(Ring ring, Grid grid, int k, const std::function<void(LineSet)>& found) {
  Bicliques(ring, grid, k, found).extend(0, 0, ring.all, ring.n - k);
}

}  // namespace queens::torus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::torus {

HWY_EXPORT(appraise_in_lanes);
HWY_EXPORT(find_bicliques);

int appraise(const Market& market, std::span<const Labelling> labellings, Worth* worths) {
  return HWY_DYNAMIC_DISPATCH(appraise_in_lanes)(market, labellings, worths);
}

void find_empty_differences(Ring ring, Grid grid, int k,
                            const std::function<void(LineSet)>& found) {
  HWY_DYNAMIC_DISPATCH(find_bicliques)(ring, grid, k, found);
}

}  // namespace queens::torus
#endif
