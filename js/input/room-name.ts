import { mustBe } from "../errors";

export function checkName(roomName: unknown): void {
  if (typeof roomName !== "string" || !/^[a-z\d][\w-]*$/i.test(roomName)) {
    throw mustBe("roomName", 'the name of a room, such as "W1N1"', roomName);
  }
}
