import { LifeError, type LifeErrorCode } from "@parlour/life";
import { expose, transfer } from "comlink";
import { batched } from "../batched.ts";
import { Session, type Frame, type Report } from "./session.ts";

export type Command = Exclude<keyof Session, "report">;

/** Every answer says how things stand, a refusal too. */
export interface Answer {
  readonly result?: unknown;
  readonly refusal?: { readonly code: LifeErrorCode | undefined; readonly message: string };
  readonly report: Report;
}

const sessions = new Map<number, Session>();

const service = {
  /** Carries out a command in a session, which the first one starts. */
  ask: async (id: number, command: Command, parts: unknown[]): Promise<Answer> => {
    const session = sessions.get(id) ?? new Session();
    sessions.set(id, session);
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
  },
  close: (id: number) => sessions.delete(id),
};

export type Service = typeof service;

expose(service, batched(self as unknown as Worker));
