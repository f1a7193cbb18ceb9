#pragma once

#include <string>

#include "support/random_bases.hpp"

namespace bastion::testing {

/// Scores every set of mines and finishes the best, as js/colony does. With `resumes`, each of
/// those steps is taken by a new search, as after a save.
Remotes searchRemotes(const Colony& colony, bool resumes = false);

bool isSameResult(const Remotes& one, const Remotes& other);

/// The first promise that `remotes` breaks, or the empty string. It walks the roads by the game's
/// rules and adds up the ledger of docs/colony.md, with none of the code of src/colony.
std::string checkRemotes(const Colony& colony, const Remotes& remotes);

}  // namespace bastion::testing
