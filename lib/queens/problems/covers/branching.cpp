#include "queens/problems/covers/branching.hpp"

#include <algorithm>
#include <cmath>

namespace queens::covers {
namespace {

double moved_by(Branch branch, State state) {
  return state == State::held ? 1 - branch.share : branch.share;
}

// For each wanted set, a number that falls with its room; 0 for the others. Empty if one has none.
std::vector<std::uint8_t> urgencies(const Node& node) {
  const std::vector<std::uint8_t> rooms = node.rooms();
  int least = 255;
  for_each_bit(node.wanted(), [&](int set) { least = std::min<int>(least, rooms[set]); });
  if (least == 0) return {};
  std::vector<std::uint8_t> urgencies(rooms.size());
  for_each_bit(node.wanted(), [&](int set) {
    const float ratio = static_cast<float>(least) / static_cast<float>(rooms[set]);
    urgencies[set] = static_cast<std::uint8_t>(255 * ratio * std::sqrt(ratio));
  });
  return urgencies;
}

// The open square of the first wanted set that has the largest share.
Branch first_coverer(const System& system, const Node& node) {
  int first = -1;
  for_each_bit(node.wanted(), [&](int set) { first = first < 0 ? set : first; });
  Branch best;
  for (const int square : system.sets[first]) {
    const float share = std::min(std::max(0.0F, node.tableau().share(square)), 1.0F);
    if (node.state(square) == State::open && share >= best.share) best = {square, share};
  }
  return best;
}

}  // namespace

Branching::Branching(const System& system)
    : system_(&system), least_images_(system.choices), records_(2 * least_images_.size()) {
  for (int choice = 0; choice < system.choices; ++choice) {
    least_images_[choice] = choice;
    for (int member = 1; member < system.scales.level_motions; ++member) {
      least_images_[choice] = std::min(least_images_[choice], system.image(choice, member));
    }
  }
}

std::size_t Branching::record_of(Branch branch, State state) const {
  return 2 * std::size_t(least_images_[branch.choice]) + (state == State::held ? 1 : 0);
}

void Branching::learn(Branch branch, State state, double gain) {
  Record& record = records_[record_of(branch, state)];
  record.gain += std::max(gain, 0.0);
  record.moved += moved_by(branch, state);
}

double Branching::expected_gain(Branch branch, State state) const {
  const Record& record = records_[record_of(branch, state)];
  return moved_by(branch, state) * record.gain / record.moved;
}

// A good choice raises the bound on both sides, above all on the empty one, which is the larger.
// It also lies in sets that few others can serve, which keeps the search where it has begun, and at
// the heavy end of the board.
Branch Branching::choose(const Node& node) const {
  const std::vector<std::uint8_t> urgency = urgencies(node);
  if (urgency.empty()) return {};
  Numbers influences(system_->squares(), -1);
  Branch best;
  double best_score = 0;
  for (int choice = 0; choice < system_->choices; ++choice) {
    if (node.state(choice) != State::open) continue;
    const Numbers& squares = system_->sets[choice];
    Branch branch{choice};
    for (const int square : squares) branch.share += node.tableau().share(square);
    if (!(branch.share > kTolerance && branch.share < 1 - kTolerance)) continue;
    double influence = 1;
    for (const int square : squares) {
      int& own = influences[square];
      if (own < 0) own = sum_over(system_->sets_with(square), urgency.data());
      influence += own;
    }
    influence *= (system_->scales.weights[squares[0]] + kHeaviest / 4.0) /
                 static_cast<double>(squares.size());
    const double empty = expected_gain(branch, State::empty);
    const double score =
        expected_gain(branch, State::held) * empty * std::sqrt(empty) * influence * influence;
    if (score <= best_score) continue;
    best_score = score;
    best = branch;
  }
  return best.choice >= 0 ? best : first_coverer(*system_, node);
}

}  // namespace queens::covers
