export { BastionError, type ErrorCode } from "../errors";
export * from "../formats";
export { writePlan } from "../game/calls/files";
