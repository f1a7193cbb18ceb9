#include "plan/stages/pipeline.hpp"

namespace bastion {

int runStages(Draft& draft) {
  int done = 0;
  while (done < kStageCount && kStages[done].run(draft)) ++done;
  return done;
}

}  // namespace bastion
