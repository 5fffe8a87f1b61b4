// Which square or line to branch on. Any answer is correct; a good one makes the tree small.
#pragma once

#include <vector>

#include "queens/problems/covers/node.hpp"

namespace queens::covers {

struct Branch {
  int choice = -1;
  float share = 0;  // of a piece, that the relaxation puts on it
};

// It learns pseudo-costs: how much a decision raises the bound, for each piece that it moves in
// the relaxation. The images of a choice share their record.
class Branching {
 public:
  explicit Branching(const System& system);

  void learn(Branch branch, State state, double gain);

  // For a node that is not complete. There is no choice only if it is barren.
  Branch choose(const Node& node) const;

 private:
  struct Record {
    double gain = 0.5;  // hopeful, so that each choice is tried
    double moved = 0.5;
  };

  std::size_t record_of(Branch branch, State state) const;
  double expected_gain(Branch branch, State state) const;

  const System* system_;
  Numbers least_images_;
  std::vector<Record> records_;
};

}  // namespace queens::covers
