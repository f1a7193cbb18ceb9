import { MOST_FILE_BYTES } from "../../formats";
import { Reader, type ReadResult } from "./reading";

export type ReadReply = { result: ReadResult } | { error: string };

const reader = new Reader();

async function replyTo(given: (File | string)[]): Promise<ReadReply> {
  try {
    if (given.some((file) => typeof file !== "string" && file.size > MOST_FILE_BYTES))
      throw new Error("a file is past 512 MB");
    const contents = given.map(async (file) =>
      typeof file === "string" ? file : file.arrayBuffer(),
    );
    return { result: reader.read(await Promise.all(contents)) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<(File | string)[]>) =>
  void replyTo(data).then((reply) => postMessage(reply));
