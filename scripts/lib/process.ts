import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { root } from "./files";

export type Environment = NodeJS.ProcessEnv;

export interface RunOptions {
  env?: Environment;
  cwd?: string;
}

/** Runs a program, by default in the root, and throws unless it succeeds. */
export function run(command: string, args: string[], options: RunOptions = {}): void {
  const { error, status, signal } = spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    ...options,
  });
  if (error) throw new Error(`Could not start ${command}: ${error.message}`);
  if (status !== 0) throw new Error(`${command} failed with ${signal ?? `exit code ${status}`}.`);
}

/** What a program prints, or undefined when it is missing or fails. */
export function outputOf(
  command: string,
  args: string[],
  options: RunOptions & { input?: string } = {},
): string | undefined {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8", ...options });
  return status === 0 ? stdout.trim() : undefined;
}

export function isOnPath(program: string, env: Environment = process.env): boolean {
  const folders = (env.PATH ?? "").split(path.delimiter);
  return folders.some((folder) => fs.existsSync(path.join(folder, program)));
}

export function withPath(folders: string[], env: Environment = process.env): Environment {
  return { ...env, PATH: [...folders, env.PATH].join(path.delimiter) };
}

/** Runs a script's body, and reports a failure as a message instead of a stack trace. */
export function main(body: () => void | Promise<void>): void {
  Promise.resolve()
    .then(body)
    .catch((error: unknown) => {
      console.error(error instanceof Error ? error.message : error);
      process.exitCode = 1;
    });
}
