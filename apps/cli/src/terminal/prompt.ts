import { createInterface, type Interface } from "node:readline";
import { interrupt } from "./exit.ts";
import { EndOfInput, InputError, isBadInput } from "./failure.ts";
import { print, printNote } from "./output.ts";
import { safeText } from "./text.ts";

let session: { reader: Interface; lines: AsyncIterator<string>; isClosed: boolean } | undefined;

// One reader serves every prompt: piped lines arrive together, and a second would miss them.
function openPrompts() {
  const reader = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: process.stdin.isTTY && process.stdout.isTTY,
  });
  const opened = { reader, lines: reader[Symbol.asyncIterator](), isClosed: false };
  reader.on("close", () => (opened.isClosed = true));
  reader.on("SIGINT", () => {
    reader.close();
    print();
    interrupt();
  });
  return opened;
}

async function readAnswer(question: string): Promise<string> {
  session ??= openPrompts();
  const prompt = `${safeText(question)} `;
  if (session.isClosed) {
    process.stdout.write(prompt);
  } else {
    session.reader.setPrompt(prompt);
    session.reader.prompt();
  }
  const line = await session.lines.next();
  if (line.done) {
    print();
    throw new EndOfInput();
  }
  const answer = line.value.trim();
  // Nobody typed a piped answer, so it is echoed to keep the transcript readable.
  if (!process.stdin.isTTY) print(safeText(answer));
  return answer;
}

/**
 * Asks until `accept` returns. When it throws an engine's error or an `InputError`, the reason is
 * shown and the question asked again. Throws `EndOfInput` when no answer can come.
 */
export async function ask<Result>(
  question: string,
  accept: (answer: string) => Result,
): Promise<Result> {
  for (;;) {
    const answer = await readAnswer(question);
    try {
      return accept(answer);
    } catch (error) {
      if (!isBadInput(error)) throw error;
      printNote(error.message);
    }
  }
}

/** Asks a question of yes or no. An empty answer is no. */
export function confirm(question: string): Promise<boolean> {
  return ask(`${question} [y/N]`, (answer) => {
    if (/^y(es)?$/i.test(answer)) return true;
    if (/^(no?)?$/i.test(answer)) return false;
    throw new InputError("Answer y or n");
  });
}

/** Gives the terminal back, and lets the process end. */
export function closePrompts(): void {
  session?.reader.close();
}
