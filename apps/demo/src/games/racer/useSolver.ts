import { useEffect, useState } from "react";
import type { Answer, JobName, Question, Reply } from "./jobs.ts";

// One worker for the tab, so that the table it solves at the start serves the whole race.
let worker: Worker | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();

function send<Name extends JobName>(job: Name, question: Question<Name>) {
  return new Promise<Reply<Answer<Name>>>((resolve) => {
    worker ??= new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer<Name>>>) => resolve(data);
    worker.onerror = () => {
      worker?.terminate();
      worker = undefined;
      resolve({ error: "The odds could not be worked out. Reload the page to try again" });
    };
    worker.postMessage({ job, question });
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
    const outdated = new AbortController();
    lastInLine = lastInLine.then(async () => {
      const reply = outdated.signal.aborted ? undefined : await send(job, question);
      if (reply && !outdated.signal.aborted) setLast({ question, reply });
    });
    return () => outdated.abort();
  }, [job, question]);

  if (!question || !last) return {};
  if ("error" in last.reply) return last.question === question ? last.reply : {};
  const latest = { question: last.question, answer: last.reply.answer };
  return last.question === question ? { latest, current: latest.answer } : { latest };
}
