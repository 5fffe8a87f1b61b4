// With a price for each colour, armies of the wanted sizes are worth a known amount. A labelling
// of the sums is worth at most what it pays when each difference takes its better colour, and that
// is at most the total of what its two halves pay when each has the differences to itself.
// Prices and bonuses are guesses: any give a true bound.
#include "queens/problems/torus/diagonals.hpp"

#include <algorithm>
#include <bit>

namespace queens::torus {
namespace {

// Both prices together. All the squares and bonuses are then worth less than 2^15.
constexpr int kPriceTotal = 16;

// Repeats the last labelling, up to a whole number of vectors.
void fill_up(std::vector<Labelling>& labellings) {
  while (labellings.size() % kLabellingsAtOnce != 0) labellings.push_back(labellings.back());
}

// Keeps those that are worth enough, without the repeats.
void keep_hopeful(const std::vector<Labelling>& labellings, const std::vector<Worth>& worths,
                  int enough, std::vector<Labelling>& hopeful) {
  hopeful.clear();
  for (std::size_t i = 0; i < labellings.size(); ++i) {
    if (worths[i] < enough) continue;
    hopeful.push_back(labellings[i]);
    if (labellings[i] == labellings.back()) return;
  }
}

int size_of(LineSet set) { return std::popcount(set); }

}  // namespace

Diagonals::Diagonals(Ring ring) : ring_(ring), is_even_(ring.n % 2 == 0) {
  halves_[0].sums = ring.n / 2;
  halves_[1].sums = ring.n - ring.n / 2;
  for (Half& half : halves_) {
    half.labellings.resize(half.sums + 1);
    for (LineSet labelling = 0; labelling < 1U << half.sums; ++labelling) {
      half.labellings[size_of(labelling)].push_back(static_cast<Labelling>(labelling));
    }
    std::ranges::for_each(half.labellings, fill_up);
    half.meetings.resize(ring.n);
    half.worths.resize(half.labellings[half.sums / 2].size());
  }
}

std::optional<Arrangement> Diagonals::share(Grid white, Armies wanted, int fewest_sums,
                                            const Poll& poll) {
  const int rows = size_of(white.rows);
  const int columns = size_of(white.columns);
  if (rows * columns < wanted.white || (ring_.n - rows) * (ring_.n - columns) < wanted.black) {
    return std::nullopt;
  }
  wanted_ = wanted;
  lay_out(white);
  for (int first = 0; first <= halves_[0].sums; ++first) {
    poll();
    const int most = std::min(halves_[1].sums, ring_.n - fewest_sums - first);
    for (int second = std::max(fewest_sums - first, 0); second <= most; ++second) {
      if (auto found = share_sums({first, second}, poll)) return found;
    }
  }
  return std::nullopt;
}

void Diagonals::lay_out(Grid white) {
  const int low_bits = halves_[0].sums;
  for (Half& half : halves_) half.crossings = {};
  for (int difference = 0; difference < ring_.n; ++difference) {
    const LineSet whites = white_[difference] = ring_.crossings(white, difference);
    const LineSet blacks = black_[difference] =
        ring_.crossings(ring_.complement(white), difference);
    for (int part = 0; part < 2; ++part) {
      const auto cut = [&](LineSet set) {
        return static_cast<Labelling>(part == 0 ? set & lines::all_lines(low_bits)
                                                : set >> low_bits);
      };
      Half& half = halves_[is_even_ ? difference % 2 : part];
      const Meeting meeting = {cut(whites), cut(blacks)};
      const int at = is_even_ ? difference / 2 * 2 + part : difference;
      half.meetings[at] = meeting;
      half.white[at] = static_cast<Worth>(size_of(meeting.white));
      half.black[at] = static_cast<Worth>(size_of(meeting.black));
      half.crossings.white += half.white[at];
      half.crossings.black += half.black[at];
    }
  }
}

std::optional<Arrangement> Diagonals::share_sums(std::array<int, 2> white_sums, const Poll& poll) {
  const Prices prices = prices_for(white_sums);
  if (!is_even_) balance(white_sums, prices);
  const int needed = prices.white * wanted_.white + prices.black * wanted_.black;
  std::array<int, 2> most{};
  for (int i = 0; i < 2; ++i) {
    most[i] = appraise(halves_[i], prices, halves_[i].labellings[white_sums[i]]);
  }
  if (most[0] + most[1] < needed) return std::nullopt;
  for (int i = 0; i < 2; ++i) {
    Half& half = halves_[i];
    keep_hopeful(half.labellings[white_sums[i]], half.worths, needed - most[1 - i], half.hopeful);
  }
  return join(prices, needed, poll);
}

// The scarcer colour is the dearer, so that an average difference pays both alike.
Prices Diagonals::prices_for(std::array<int, 2> white_sums) const {
  int white = 1;
  int black = 1;
  for (int i = 0; i < 2; ++i) {
    white += halves_[i].crossings.white * white_sums[i] * halves_[1 - i].sums;
    black += halves_[i].crossings.black * (halves_[i].sums - white_sums[i]) * halves_[1 - i].sums;
  }
  const int price = (kPriceTotal * black + (white + black) / 2) / (white + black);
  return {price, kPriceTotal - price};
}

// One half pays the other a bonus for each white difference, so that on average they agree on it.
void Diagonals::balance(std::array<int, 2> white_sums, Prices prices) {
  constexpr int kScale = 32;
  std::array<Worth, 2> white{};
  std::array<Worth, 2> black{};
  for (int i = 0; i < 2; ++i) {
    const int sums = std::max(halves_[i].sums, 1);
    white[i] = static_cast<Worth>(kScale * prices.white * white_sums[i] / sums);
    black[i] = static_cast<Worth>(kScale * prices.black * (sums - white_sums[i]) / sums);
  }
  auto& [first, second] = halves_;
  for (int i = 0; i < kMostLines; ++i) {
    const auto lead = static_cast<Worth>(white[0] * first.white[i] - black[0] * first.black[i] -
                                         white[1] * second.white[i] + black[1] * second.black[i]);
    second.bonuses[i] = static_cast<Worth>(lead / (2 * kScale));
    first.bonuses[i] = static_cast<Worth>(-second.bonuses[i]);
  }
}

int Diagonals::appraise(Half& half, Prices prices, const std::vector<Labelling>& labellings) const {
  return torus::appraise({half.meetings, is_even_, prices, half.bonuses.data()}, labellings,
                         half.worths.data());
}

// Tries the hopeful labellings in pairs. What the first pays becomes the bonuses of the second.
std::optional<Arrangement> Diagonals::join(Prices prices, int needed, const Poll& poll) {
  const int fixed = halves_[0].hopeful.size() <= halves_[1].hopeful.size() ? 0 : 1;
  Half& one = halves_[fixed];
  Half& other = halves_[1 - fixed];
  const std::size_t others = other.hopeful.size();
  fill_up(other.hopeful);
  if (is_even_) {
    fill_up(one.hopeful);
    appraise(one, prices, one.hopeful);
  }
  for (std::size_t at = 0; at < one.hopeful.size(); ++at) {
    poll();
    const Labelling labelling = one.hopeful[at];
    int paid = is_even_ ? one.worths[at] : 0;
    for (int i = 0; i < ring_.n && !is_even_; ++i) {
      const int black = prices.black * size_of(one.meetings[i].black & ~labelling);
      other.bonuses[i] =
          static_cast<Worth>(prices.white * size_of(one.meetings[i].white & labelling) - black);
      paid += black;
    }
    const bool may_do = paid + appraise(other, prices, other.hopeful) >= needed;
    for (std::size_t i = 0; may_do && i < others; ++i) {
      if (paid + other.worths[i] < needed) continue;
      poll();
      Labellings both{};
      both[fixed] = labelling;
      both[1 - fixed] = other.hopeful[i];
      if (auto found = share_differences(both)) return found;
    }
    if (labelling == one.hopeful.back()) break;
  }
  return std::nullopt;
}

// Exactly, as a knapsack.
std::optional<Arrangement> Diagonals::share_differences(Labellings labellings) const {
  const int n = ring_.n;
  std::array<std::array<LineSet, kMostLines>, 2> squares{};
  Armies total;
  for (int i = 0; i < n; ++i) {
    const LineSet low = labellings[is_even_ ? i % 2 : 0];
    const LineSet high = labellings[is_even_ ? i % 2 : 1];
    const LineSet white_sums = low | high << halves_[0].sums;
    total.white += size_of(squares[0][i] = white_[i] & white_sums);
    total.black += size_of(squares[1][i] = black_[i] & ~white_sums);
  }
  if (total.white < wanted_.white || total.black < wanted_.black) return std::nullopt;

  // The fewest black squares that the first i differences give up, for at least w white ones.
  std::array<std::array<Worth, kMostLines * kMostLines + 1>, kMostLines + 1> loss;
  std::fill_n(loss[0].begin(), wanted_.white + 1, n * n + 1);
  loss[0][0] = 0;
  for (int i = 0; i < n; ++i) {
    const int white = size_of(squares[0][i]);
    const auto black = static_cast<Worth>(size_of(squares[1][i]));
    for (int w = 0; w <= std::min(white, wanted_.white); ++w) {
      loss[i + 1][w] = std::min(loss[i][w], black);
    }
    for (int w = white + 1; w <= wanted_.white; ++w) {
      loss[i + 1][w] = std::min(loss[i][w], static_cast<Worth>(loss[i][w - white] + black));
    }
  }
  if (total.black - loss[n][wanted_.white] < wanted_.black) return std::nullopt;

  Arrangement armies(2);
  for (int i = n - 1, w = wanted_.white; i >= 0; --i) {
    const int army = loss[i + 1][w] == loss[i][w] ? 1 : 0;
    if (army == 0) w = std::max(w - size_of(squares[0][i]), 0);
    for (LineSet rows = ring_.down(squares[army][i], ring_.lead(i)); rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      armies[army].push_back({row + 1, (row + i) % n + 1});
    }
  }
  armies[0].resize(wanted_.white);
  armies[1].resize(wanted_.black);
  return armies;
}

}  // namespace queens::torus
