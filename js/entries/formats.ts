export { BastionError, type ErrorCode } from "../errors";
export * from "../formats";
