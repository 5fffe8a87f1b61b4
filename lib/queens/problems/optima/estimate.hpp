// Roughly what the branch and bound costs, for the choice of a method.
#pragma once

#include "queens/search/plan.hpp"

namespace queens::optima {

double estimate_seconds(const Job& job);

double open_squares(const Definition& problem);  // how many take a piece

// Whether the fewest pieces that ride like queens are to dominate from a small part of the board.
bool has_confined_queens(const Definition& problem);
// The side of a square board whose border would be about as hard to dominate from.
double confined_extent(const Definition& problem);

}  // namespace queens::optima
