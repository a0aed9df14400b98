import { LifeError } from "@parlour/life";
import { releaseProxy } from "comlink";
import type { Journal } from "../journal.ts";
import type { Command } from "../worker/main.ts";
import type { Report, RunningRule, Session } from "../worker/session.ts";
import { connect } from "./workers.ts";

/** How a session stands. */
export interface Status {
  readonly generation: bigint;
  readonly population: bigint;
  readonly rule: RunningRule;
  readonly journal: Journal;
}

export const NO_STATUS: Status = {
  generation: 0n,
  population: 0n,
  rule: { text: "B3/S23", rule: "B3/S23", states: 2, grid: undefined },
  journal: { edits: [], generation: "0" },
};

/** The page's end of one session. Its status is the same object until something has changed. */
export class Connection {
  status = NO_STATUS;
  readonly #remote = connect();

  readonly call = async <Name extends Command>(
    command: Name,
    ...parts: Parameters<Session[Name]>
  ): Promise<Awaited<ReturnType<Session[Name]>>> => {
    const { result, refusal, report } = await (await this.#remote)(command, parts);
    this.#absorb(report);
    if (!refusal) return result as Awaited<ReturnType<Session[Name]>>;
    throw refusal.code ? new LifeError(refusal.code, refusal.message) : new Error(refusal.message);
  };

  async close(): Promise<void> {
    (await this.#remote)[releaseProxy]();
  }

  #absorb({ generation, population, ...news }: Report): void {
    const last = this.status;
    const isSame = generation === last.generation && population === last.population;
    if (isSame && Object.keys(news).length === 0) return;
    const { edits, checkpoint } = last.journal;
    const journal = {
      edits: news.edits ? [...edits.slice(0, news.edits.kept), ...news.edits.added] : edits,
      generation: String(generation),
      checkpoint: "checkpoint" in news ? news.checkpoint : checkpoint,
    };
    this.status = { generation, population, rule: news.rule ?? last.rule, journal };
  }
}
