// Preloaded to make a process take its pipes for a terminal.
process.stdout.isTTY = true;
process.stderr.isTTY = true;
