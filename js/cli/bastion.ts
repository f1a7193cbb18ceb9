#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addCheck } from "./commands/check";
import { addCut } from "./commands/cut";
import { addPlan } from "./commands/plan";
import { addPlay } from "./commands/play";
import { addSurvey } from "./commands/survey";
import { exitCodeOf, reasonOf, WRONG_CALL } from "./errors";
import { examples } from "./flags";
import { printableLines, report } from "./terminal";

const NOTES = `
A FILE is in any supported format, and - is standard input.
Exit codes: 0 done, 1 a room or plan fails, 2 a wrong call or an unreadable file.`;

function createProgram(): Command {
  const program = new Command("bastion")
    .description("Plans Screeps bases with the fewest ramparts.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printableLines(text)) })
    .showHelpAfterError("Add --help for the options and some examples.")
    .addHelpText(
      "after",
      examples(
        "plan room.json",
        "cut room.txt --center 20,20,28,28",
        "check their-plan.json room.json",
        "survey db.json",
        "play",
      ) + `\n${NOTES}`,
    );
  for (const add of [addPlan, addCut, addCheck, addSurvey, addPlay]) add(program);
  return program;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code === "EPIPE") process.exit();
  report(`cannot write the result: ${reasonOf(error)}`);
  process.exit(WRONG_CALL);
});
// The result still matters when nobody reads the messages.
process.stderr.on("error", () => {});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
      return;
    }
    process.exitCode = exitCodeOf(error);
    // Any other error is a bug of ours, whose stack trace is worth having.
    if (process.exitCode === undefined) throw error;
    report((error as Error).message);
  });
