#include "queens/problems/covers/node.hpp"

#include <algorithm>
#include <array>

namespace queens::covers {
namespace {

constexpr std::int64_t kPiece = 1 << 26;  // the unit of a bound
constexpr float kDrift = 0.05F;  // of the tableau's cost from the true bound, before it is remade
constexpr float kHighestPrice = 1000;

bool has_bit(std::span<const Word> bits, int set) {
  return (bits[set / kWordBits] >> set % kWordBits & 1) != 0;
}

}  // namespace

Node::Node(const System& system)
    : system_(&system),
      states_(system.choices),
      met_(system.words),
      wanted_(system.words),
      tableau_(system) {
  for (int set = system.choices; set < std::ssize(system.sets); ++set) {
    wanted_[set / kWordBits] |= Word{1} << set % kWordBits;
  }
  for (const int square : system.given) decide({square, State::held});
}

bool Node::is_complete() const {
  return std::ranges::all_of(wanted_, [](Word sets) { return sets == 0; });
}

void Node::decide(Decision decision) {
  const auto [choice, state] = decision;
  if (states_[choice] != State::open) {
    barren_ = barren_ || states_[choice] != state;
  } else if (state == State::empty) {
    for (const int square : system_->sets[choice]) strike(square);
  } else if (choice < system_->squares()) {
    take(choice);
  } else {
    hold(choice);
  }
}

void Node::strike_the_rest() {
  for (int square = 0; square < system_->squares(); ++square) strike(square);
}

void Node::take(int square) {
  states_[square] = State::held;
  pieces_.push_back(square);
  for (const int line : system_->lines_through[square]) states_[line] = State::held;
  for (int word = 0; word < system_->words; ++word) {
    met_[word] |= system_->sets_with(square)[word];
    wanted_[word] &= ~met_[word];
  }
  tableau_.fix(square, true);
  for (const int rival : system_->rivals[square]) strike(rival);
}

// A held line that loses its last square stays wanted, and so has no room.
void Node::strike(int square) {
  if (states_[square] != State::open) return;
  states_[square] = State::empty;
  tableau_.fix(square, false);
  const auto is_empty = [&](int other) { return states_[other] == State::empty; };
  for (const int line : system_->lines_through[square]) {
    if (states_[line] == State::open && std::ranges::all_of(system_->sets[line], is_empty)) {
      states_[line] = State::empty;
    }
  }
}

void Node::hold(int line) {
  states_[line] = State::held;
  for (int word = 0; word < system_->words; ++word) {
    Word around = ~Word{0};
    for (const int square : system_->sets[line]) around &= system_->sets_with(square)[word];
    wanted_[word] &= ~around;
  }
  wanted_[line / kWordBits] |= Word{1} << line % kWordBits;
}

// Held comes before empty. While an image agrees with the path, it may not hold what the path
// leaves empty.
void Node::break_symmetry(std::span<const Decision> path) {
  for (bool changed = true; changed && !barren_;) {
    changed = false;
    for (int member = 1; member < system_->scales.level_motions; ++member) {
      for (const Decision step : path) {
        const int image = system_->image(step.choice, member);
        if (step.state == State::empty && states_[image] != State::empty) {
          decide({image, State::empty});
          changed = true;
        }
        if (states_[image] != step.state) break;
      }
    }
  }
}

std::vector<std::uint8_t> Node::rooms() const {
  std::array<Share, kMostSquares> shares;
  std::size_t count = 0;
  for (int square = 0; square < system_->squares(); ++square) {
    shares[count] = {system_->sets_with(square).data(), 1};
    count += states_[square] == State::open ? 1 : 0;
  }
  std::vector<Word> sets = wanted_;
  std::vector<std::uint8_t> rooms(sets.size() * kWordBits);
  keep_starved({shares.data(), count}, 1, sets, rooms.data());
  return rooms;
}

// Give any prices to sets that still need a piece, and let an open square cost a piece less the
// prices of its sets. The new pieces then number at least all the prices plus their own costs.
// A balance is priced likewise: the new pieces must make up for the old.
std::int64_t Node::certified_bound(std::span<std::int64_t> costs) const {
  std::int64_t bound = kPiece * std::ssize(pieces_);
  std::ranges::fill(costs, kPiece);
  for (std::size_t column = 0; column < tableau_.columns().size(); ++column) {
    const int set = tableau_.columns()[column];
    const float advice = tableau_.price(column);
    if (set < system_->squares() || !(advice > 0)) continue;
    const auto price =
        static_cast<std::int64_t>(std::min(advice, kHighestPrice) * static_cast<float>(kPiece));
    if (set >= std::ssize(system_->sets)) {
      const Numbers& excess = system_->scales.balances[set - system_->sets.size()];
      for (const int piece : pieces_) bound -= price / kHeaviest * excess[piece];
      for (std::size_t i = 0; i < costs.size(); ++i) costs[i] -= price / kHeaviest * excess[i];
    } else if (!has_bit(met_, set)) {
      bound += price;
      for (const int square : system_->sets[set]) costs[square] -= price;
    }
  }
  for (int square = 0; square < system_->squares(); ++square) {
    if (states_[square] == State::open) bound += std::min<std::int64_t>(costs[square], 0);
  }
  return bound;
}

void Node::restart_tableau() {
  tableau_ = Tableau(*system_);
  for (int square = 0; square < system_->squares(); ++square) {
    if (states_[square] != State::open) tableau_.fix(square, states_[square] == State::held);
  }
}

std::optional<double> Node::relax(int size, const Poll& poll) {
  if (barren_) return std::nullopt;
  std::array<std::int64_t, kMostSquares> room;
  const std::span costs(room.data(), system_->squares());
  const auto solved = [&] {
    tableau_.solve(wanted_, static_cast<float>(size) + kTolerance, poll);
    return certified_bound(costs);
  };
  std::int64_t bound = solved();
  if (bound <= size * kPiece &&
      !(tableau_.cost() - kDrift < static_cast<float>(bound) / static_cast<float>(kPiece))) {
    restart_tableau();
    bound = solved();
  }
  if (bound > size * kPiece) return std::nullopt;
  for (int square = 0; square < system_->squares(); ++square) {
    if (bound + costs[square] > size * kPiece) strike(square);
  }
  tableau_.shrink();
  return size - static_cast<double>(bound) / kPiece;
}

}  // namespace queens::covers
