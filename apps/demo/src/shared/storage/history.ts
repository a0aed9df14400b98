/* Undo and redo, for any record. A step holds only the stretch of text that differs. */
import { freshId, type Content, type LibraryRecord, type Step } from "./record.ts";

const MAX_STEPS = 1000;
const MAX_CHARACTERS = 20_000_000;

export type Direction = "undo" | "redo";
export type Occasion = Pick<Step, "label" | "time">;

function stepBetween(from: Content, to: Content, { label, time }: Occasion): Step {
  const [a, b] = [from.text, to.text];
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  // A mere slice would keep the whole of its string in memory.
  const text = structuredClone(b.slice(head, b.length - tail));
  return { label, time, head, tail, text, isDeleted: to.isDeleted };
}

function follow({ text }: Content, step: Step): Content {
  const { head, tail, isDeleted } = step;
  return { text: text.slice(0, head) + step.text + text.slice(text.length - tail), isDeleted };
}

/** The oldest steps give way at a limit. The newest stays, however large. */
function pushed(steps: readonly Step[], step: Step): Step[] {
  let size = step.text.length;
  const firstOver = steps.findLastIndex(({ text }) => (size += text.length) > MAX_CHARACTERS);
  return [...steps.slice(firstOver + 1), step].slice(-MAX_STEPS);
}

function revised(record: LibraryRecord, { text, isDeleted }: Content): LibraryRecord {
  const savedAt = text === record.text ? record.savedAt : new Date().toISOString();
  return { ...record, text, isDeleted, savedAt, revision: freshId() };
}

/** A change that Undo takes back. */
export function changed(record: LibraryRecord, next: Content, occasion: Occasion): LibraryRecord {
  if (next.text === record.text && next.isDeleted === record.isDeleted) return record;
  const undo = pushed(record.undo, stepBetween(next, record, occasion));
  return { ...revised(record, next), undo, redo: [] };
}

/** A change that is no step of its own: Undo and Redo lead where they led before. */
export function amended(record: LibraryRecord, text: string): LibraryRecord {
  if (text === record.text) return record;
  const next = revised(record, { ...record, text });
  const rebased = (steps: readonly Step[]) => {
    const last = steps.at(-1);
    return last ? steps.with(-1, stepBetween(next, follow(record, last), last)) : steps;
  };
  return { ...next, undo: rebased(record.undo), redo: rebased(record.redo) };
}

/** Takes a record's next step, and notes the way back. */
export function stepped(record: LibraryRecord, direction: Direction, time: number): LibraryRecord {
  const step = record[direction].at(-1);
  if (!step) return record;
  const next = follow(record, step);
  const back = direction === "undo" ? "redo" : "undo";
  return {
    ...revised(record, next),
    [direction]: record[direction].slice(0, -1),
    [back]: pushed(record[back], stepBetween(next, record, { label: step.label, time })),
  };
}

/** Goes back to a text from before the record's history began, and notes the way forward. */
export function rewound(record: LibraryRecord, text: string, occasion: Occasion): LibraryRecord {
  const undo = [stepBetween(record, { ...record, text }, occasion)];
  return stepped({ ...record, undo }, "undo", occasion.time);
}

/** A new record whose arrival Undo takes back. */
export function arrived(record: LibraryRecord, occasion: Occasion): LibraryRecord {
  return changed({ ...record, isDeleted: true }, record, occasion);
}
