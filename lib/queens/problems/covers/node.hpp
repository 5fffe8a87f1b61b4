// A node of the search: which squares and lines hold a piece and which are empty.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "queens/problems/covers/tableau.hpp"

namespace queens::covers {

enum class State : std::uint8_t { open, held, empty };

struct Decision {
  int choice;
  State state;
};

// Only covers of the least size matter, so a node with no set wanted has at most one: its pieces.
class Node {
 public:
  Node() = default;
  explicit Node(const System& system);

  State state(int choice) const { return states_[choice]; }
  bool is_barren() const { return barren_; }
  bool is_complete() const;
  const Numbers& pieces() const { return pieces_; }
  const Tableau& tableau() const { return tableau_; }
  std::span<const Word> wanted() const { return wanted_; }
  std::vector<std::uint8_t> rooms() const;  // the open squares of each wanted set, up to 255

  void decide(Decision decision);
  void strike_the_rest();

  // Keeps, of each class, the cover that comes first when they are compared on the path's choices
  // in turn. The classes are those of the symmetries that keep the weights.
  void break_symmetry(std::span<const Decision> path);

  // How far the lower bound is from `size`, unless it is higher. Empties the squares where a piece
  // would make it higher.
  std::optional<double> relax(int size, const Poll& poll);

 private:
  void take(int square);
  void strike(int square);
  void hold(int line);
  std::int64_t certified_bound(std::span<std::int64_t> costs) const;
  void restart_tableau();

  const System* system_ = nullptr;
  std::vector<State> states_;
  Numbers pieces_;
  std::vector<Word> met_;     // the sets that have a piece
  std::vector<Word> wanted_;  // the others that need one, unless they contain a line that does
  Tableau tableau_;
  bool barren_ = false;
};

}  // namespace queens::covers
