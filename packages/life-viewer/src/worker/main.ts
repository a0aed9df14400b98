import { LifeError, type LifeErrorCode } from "@parlour/life";
import { expose, proxy, transfer } from "comlink";
import { Session, type Frame, type Report } from "./session.ts";

export type Command = Exclude<keyof Session, "report">;

/** Every answer says how things stand, a refusal too. */
export interface Answer {
  readonly result?: unknown;
  readonly refusal?: { readonly code: LifeErrorCode | undefined; readonly message: string };
  readonly report: Report;
}

/** Starts a viewer's session, and gives what carries out its commands. */
function connect() {
  const session = new Session();
  return proxy(async (command: Command, parts: unknown[]): Promise<Answer> => {
    try {
      const result: unknown = await (session[command] as (...parts: unknown[]) => unknown)(
        ...parts,
      );
      const buffers = command === "frame" ? [(result as Frame).pixels.buffer] : [];
      return transfer({ result, report: session.report() }, buffers);
    } catch (error) {
      const code = error instanceof LifeError ? error.code : undefined;
      return { refusal: { code, message: (error as Error).message }, report: session.report() };
    }
  });
}

export type Connect = typeof connect;

expose(connect);
