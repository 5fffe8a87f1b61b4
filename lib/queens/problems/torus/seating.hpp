// Queens that dominate the torus from the crossings of a grid.
#pragma once

#include <optional>

#include "queens/board/square.hpp"
#include "queens/problems/torus/grids.hpp"

namespace queens::torus {

// At most k of them, with none on the empty differences; or nothing if there are no such queens.
std::optional<Placement> seat(Ring ring, Grid grid, LineSet empty_differences, int k,
                              const Poll& poll);

}  // namespace queens::torus
