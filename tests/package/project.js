// Projects outside the checkout, set up the way a bot's author would.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const root = path.resolve(__dirname, "../..");

// Without what `npm run` adds, so that nothing can be borrowed from the checkout.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(path.delimiter),
};

/** Returns what the program prints, and throws with all of its output if it fails. */
function run(cwd, command, ...args) {
  const { error, status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    encoding: "utf8",
  });
  if (error) throw error;
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }
}

/** Makes `folder` a new project with these dependencies installed. */
function createProject(folder, ...dependencies) {
  write(folder, { "package.json": JSON.stringify({ name: "bot", private: true }) });
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...dependencies);
  return folder;
}

/** Packs the checkout into `folder`, and returns the tarball's path. */
function pack(folder) {
  const lines = run(root, "npm", "pack", "--silent", "--pack-destination", folder).trim();
  return path.join(folder, lines.split("\n").pop());
}

/** Commits the working tree, less its ignored files, to a new repository, and returns its URL. */
function publishToGit(folder) {
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) {
    const source = path.join(root, file);
    if (file && fs.existsSync(source)) fs.cpSync(source, path.join(folder, file));
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", ...author, "commit", "--no-gpg-sign", "--message", "Snapshot");
  return `git+file://${folder}`;
}

module.exports = { createProject, pack, publishToGit, run, write };
