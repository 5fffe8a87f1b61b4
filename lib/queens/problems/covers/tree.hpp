// Branch and bound for the covers of one size, when there is none smaller.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "queens/problems/covers/branching.hpp"

namespace queens::covers {

using Path = std::vector<Decision>;

// The subtrees that are a stage's units, and what was learnt in finding them.
struct Split {
  std::vector<Path> units;
  Branching branching;
};

class Tree {
 public:
  // Takes one cover of each class under the symmetries that keep the weights. It may miss a cover
  // that has a lighter image.
  using Visit = std::function<void(const Numbers& pieces)>;

  Tree(const Node& root, int size, Branching branching, Poll poll);

  Split split();
  void search(const Path& unit, const Visit& visit);

 private:
  // What a node has come to, unless it is barren.
  struct Fork {
    double gap;                    // from its bound to the size
    std::optional<Branch> branch;  // unless it is complete
  };

  Node& replay(const Path& path);
  std::optional<Fork> examine(Node& node);
  std::optional<Fork> follow(Node& node, const Fork& fork, State state);
  std::optional<Fork> try_branch(const Fork& fork, State state);
  bool is_shallow(const Path& path);
  void descend(std::size_t level, const Fork& fork, const Visit& visit);

  const Node& root_;
  int size_;
  Branching branching_;
  Poll poll_;
  Path path_;
  std::deque<Node> nodes_;  // one more for each branch that is still to come
};

}  // namespace queens::covers
