// The cheap bound, which every grid meets: the price bound of flow.hpp, on a split that is joined
// from one for the top of the board and one for the bottom.
#pragma once

#include <functional>
#include <span>

#include "queens/problems/armies/lines/flow.hpp"
#include "queens/problems/common/poll.hpp"

namespace queens::armies {

// Bit i of `lanes` is set if these rows pass with column set i.
using ScreenVisitor = std::function<void(LineSet rows, LaneSet lanes)>;

// Pairs 1 to kFlowLanes column sets with every row set of the size, up to the mirror.
// The size has rows >= columns, and room for the demand.
void screen_grids(int n, const GridSize& size, Demand demand, std::span<const LineSet> columns,
                  const Poll& poll, const ScreenVisitor& visit);

}  // namespace queens::armies
