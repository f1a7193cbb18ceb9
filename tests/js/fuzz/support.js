const { BastionError } = require("screeps-bastion");

/** What `call` returns, or the `BastionError` that it throws. Anything else is a fault. */
function outcomeOf(call) {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof BastionError && error.code && error.message) return { error };
    throw new Error(`Not a BastionError: ${error?.stack?.slice(0, 400) ?? error}`);
  }
}

module.exports = { outcomeOf };
