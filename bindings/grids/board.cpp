#include "record.hpp"

namespace bastion::bindings {

EMSCRIPTEN_BINDINGS(board) {
  emscripten::enum_<Neighbors>("Neighbors")
      .value("four", Neighbors::kFour)
      .value("eight", Neighbors::kEight);
  Record<Board>("Board")
      .member<&Board::size, &Size::width>("width")
      .member<&Board::size, &Size::height>("height")
      .member<&Board::neighbors>("neighbors")
      .member<&Board::walls>("terrain")
      .member<&Board::brokenLinks>("brokenLinks");
  declareOutcome<std::vector<Position>>("PositionsOutcome");
}

}  // namespace bastion::bindings
