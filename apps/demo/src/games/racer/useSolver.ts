import { wrap } from "comlink";
import { useAsync, type Answered } from "../../shared/ui/index.ts";
import type { Solver } from "./solver.worker.ts";

type JobName = keyof Solver;
type Question<Name extends JobName> = Parameters<Solver[Name]>[0];
type Answer<Name extends JobName> = ReturnType<Solver[Name]>;
export type Solved<Name extends JobName> = Answered<Question<Name>, Answer<Name>>;

function connect() {
  const worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  return { worker, solver: wrap<Solver>(worker) };
}

// One worker for the tab, so that the table it solves at the start serves the whole race.
let connection: ReturnType<typeof connect> | undefined;
// Questions wait here and not in the worker, where an outdated one could not be taken back.
let queue: Promise<unknown> = Promise.resolve();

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

/** Asks the worker whenever `question` is a new value. Outdated ones are dropped. */
export function useSolver<Name extends JobName>(
  job: Name,
  question: Question<Name> | undefined,
): Solved<Name> {
  const solved = useAsync(question, (asked, signal) => {
    const answer = queue.then(() => signal.throwIfAborted()).then(() => ask(job, asked));
    queue = Promise.allSettled([answer]);
    return answer;
  });
  return solved.error === undefined ? solved : { error: solved.error };
}
