import { wrap } from "comlink";
import { useEffect, useState } from "react";
import { messageOf } from "../../shared/ui/index.ts";
import type { Solver } from "./solver.worker.ts";

type JobName = keyof Solver;
type Question<Name extends JobName> = Parameters<Solver[Name]>[0];
type Answer<Name extends JobName> = ReturnType<Solver[Name]>;
type Reply<Value> = { readonly answer: Value } | { readonly error: string };

function connect() {
  const worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  return { worker, solver: wrap<Solver>(worker) };
}

// One worker for the tab, so that the table it solves at the start serves the whole race.
let connection: ReturnType<typeof connect> | undefined;
// Questions wait here and not in the worker, where an outdated one could not be taken back.
let queue = Promise.resolve();

function ask<Name extends JobName>(job: Name, question: Question<Name>) {
  return new Promise<Answer<Name>>((resolve, reject) => {
    const { worker, solver } = (connection ??= connect());
    worker.onerror = () => {
      worker.terminate();
      connection = undefined;
      reject(new Error("The odds could not be worked out. Reload the page to try again"));
    };
    (solver[job](question as never) as Promise<Answer<Name>>).then(resolve, reject);
  });
}

export interface Solved<Name extends JobName> {
  /** The latest answer, which stays while the next is worked out so that the page does not jump. */
  readonly latest?: { readonly question: Question<Name>; readonly answer: Answer<Name> };
  /** The answer to the question as it now stands. */
  readonly current?: Answer<Name>;
  readonly error?: string;
}

/** Asks the worker whenever `question`, which must be memoized, changes. Outdated ones are dropped. */
export function useSolver<Name extends JobName>(
  job: Name,
  question: Question<Name> | undefined,
): Solved<Name> {
  const [last, setLast] = useState<{ question: Question<Name>; reply: Reply<Answer<Name>> }>();
  useEffect(() => {
    if (!question) return undefined;
    let isCurrent = true;
    const show = (reply: Reply<Answer<Name>>) => {
      if (isCurrent) setLast({ question, reply });
    };
    queue = queue
      .then(async () => {
        if (isCurrent) show({ answer: await ask(job, question) });
      })
      .catch((error: unknown) => show({ error: messageOf(error) }));
    return () => {
      isCurrent = false;
    };
  }, [job, question]);

  if (!question || !last) return {};
  if ("error" in last.reply) return last.question === question ? last.reply : {};
  const latest = { question: last.question, answer: last.reply.answer };
  return last.question === question ? { latest, current: latest.answer } : { latest };
}
