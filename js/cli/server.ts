// A game server's web API.
import { setTimeout as sleep } from "node:timers/promises";
import { InvalidArgumentError } from "commander";
import { isObject } from "../input/values";
import { reasonOf, UsageError } from "./errors";
import { readStream } from "./input";
import { hideFromReports, report, withoutSecrets } from "./terminal";

const MOST_REQUESTS = 6;
const MOST_WAIT_SECONDS = 60;
const MOST_REPLY_MEGABYTES = 16;
const LONGEST_QUOTE = 200;

export function parseServer(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new InvalidArgumentError("It must start with http:// or https://.");
  }
  url.pathname = url.pathname.replace(/(\/api)?\/*$/, "/");
  return url;
}

/** How long a 429 asks to wait, or else a time that doubles with each request. */
function secondsToWait(headers: Headers, request: number): number {
  const now = Date.now() / 1000;
  const after = headers.get("retry-after") ?? "none";
  const asked = [
    Number(after),
    Date.parse(after) / 1000 - now,
    Number(headers.get("x-ratelimit-reset") ?? NaN) - now,
  ].find(Number.isFinite);
  return Math.max(0, Math.ceil(asked ?? 2 ** request));
}

export class Server {
  private readonly token = process.env.SCREEPS_TOKEN?.trim() ?? "";
  private readonly password = process.env.SCREEPS_SERVER_PASSWORD ?? "";
  private secondsWaited = 0;

  constructor(
    private readonly url: URL,
    private readonly timeoutSeconds: number,
  ) {
    if (url.username || url.password) {
      throw new UsageError(
        "--server takes no name or password; put a token in SCREEPS_TOKEN, and the server's password in SCREEPS_SERVER_PASSWORD",
      );
    }
    if (/[^!-~]/.test(this.token)) {
      throw new UsageError("SCREEPS_TOKEN holds a character that no token has");
    }
    if (/[^ -~\u00a0-\u00ff]/.test(this.password)) {
      throw new UsageError("SCREEPS_SERVER_PASSWORD holds a character that no header can carry");
    }
    hideFromReports(this.password, "[password]");
    hideFromReports(this.token, "[token]");
  }

  /** The JSON text of a reply, or undefined for status 404. */
  async get(route: string, query: Record<string, string>): Promise<string | undefined> {
    const url = new URL(`api/game/${route}?${new URLSearchParams(query).toString()}`, this.url);
    try {
      const response = await this.request(url);
      const body = response.body && (await readStream(response.body, MOST_REPLY_MEGABYTES));
      return response.status === 404 ? undefined : this.check(response, String(body));
    } catch (error) {
      const { name, cause } = error as Error;
      const reason =
        name === "TimeoutError"
          ? `no answer within ${this.timeoutSeconds} s`
          : withoutSecrets(reasonOf(cause ?? error)).slice(0, LONGEST_QUOTE);
      throw new UsageError(`cannot read ${route} from ${this.url.origin}: ${reason}`);
    }
  }

  private async request(first: URL): Promise<Response> {
    let url = first;
    for (let request = 0; request < MOST_REQUESTS; request++) {
      const response = await fetch(url, {
        headers: {
          ...(this.token && { "X-Token": this.token }),
          ...(this.password && { "X-Server-Password": this.password }),
        },
        // Left to itself, fetch would take the token and the password along to any host.
        redirect: "manual",
        signal: AbortSignal.timeout(Math.ceil(this.timeoutSeconds * 1000)),
      });
      const { status, headers } = response;
      const location = status >= 300 && status < 400 ? headers.get("location") : null;
      if (location === null && (status !== 429 || request === MOST_REQUESTS - 1)) return response;
      await response.body?.cancel();
      if (location === null) await this.wait(secondsToWait(headers, request));
      else url = new URL(location, url);
      if (url.origin !== this.url.origin) {
        throw new Error(`it redirects to another server; if you trust it, use ${url.origin}`);
      }
    }
    throw new Error("it redirects too often");
  }

  private async wait(seconds: number): Promise<void> {
    this.secondsWaited += seconds;
    if (this.secondsWaited > MOST_WAIT_SECONDS) {
      throw new Error(`it limits the rate of requests; try again in ${seconds} s`);
    }
    report(`the server limits the rate of requests; waiting ${seconds} s`);
    await sleep(seconds * 1000);
  }

  private check({ ok, status }: Response, body: string): string {
    if (status === 429) throw new Error("it limits the rate of requests; try again later");
    // The official server reports a wrong password with status 200.
    if (body.includes('"incorrect server password"')) {
      const remedy = this.password ? "refuses the one in" : "has one; put it in";
      throw new Error(`incorrect server password: the server ${remedy} SCREEPS_SERVER_PASSWORD`);
    }
    if (status === 401 || status === 403) {
      throw new Error(`status ${status}; it needs a valid token in SCREEPS_TOKEN`);
    }
    let reply: unknown;
    try {
      reply = JSON.parse(body);
    } catch {
      throw new Error(ok ? "the answer is not JSON" : `status ${status}`);
    }
    if (isObject(reply) && reply.error) throw new Error(`it says ${JSON.stringify(reply.error)}`);
    if (!ok) throw new Error(`status ${status}`);
    return this.withoutToken(JSON.stringify(reply));
  }

  /** A server may quote the token back, as a name that goes into a file. A short token is hidden only as a whole word. */
  private withoutToken(text: string): string {
    if (this.token === "") return text;
    const literal = this.token.replace(/\W/g, "\\$&");
    const isShort = this.token.length < 8;
    return text.replace(new RegExp(isShort ? `\\b${literal}\\b` : literal, "gi"), "[token]");
  }
}
