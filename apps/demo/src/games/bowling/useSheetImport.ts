import type { Findings, SheetInput, SheetOptions } from "@parlour/bowling/sheet";
import { useState } from "react";
import { flushSync } from "react-dom";
import { useCollection, type Codec } from "../../shared/storage/index.ts";
import { messageOf } from "../../shared/ui/index.ts";

interface Reading<Value> extends Findings {
  /** What to store; nothing if the sheet had no good row. */
  readonly value: Value | undefined;
  /** Such as "12 games". */
  readonly summary: string;
}

export type SheetReader<Value> = (
  input: SheetInput,
  options: SheetOptions,
  source: string,
) => Promise<Reading<Value>>;

interface Attempt<Value> {
  readonly file: File;
  readonly options: SheetOptions;
  /** Where its value is stored. */
  readonly key?: string | undefined;
  readonly reading?: Reading<Value>;
  readonly error?: string;
}

/** Resolves once the browser has drawn, which it cannot do while a large sheet is being read. */
function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Reads a dropped sheet into a collection. Reading it with other options replaces that reading. */
export function useSheetImport<Value extends { readonly source?: string | undefined }>(
  codec: Codec<Value>,
  read: SheetReader<Value>,
) {
  const { items, add, replace, remove } = useCollection(codec);
  const [attempt, setAttempt] = useState<Attempt<Value>>();
  const [pending, setPending] = useState<File>();

  async function run({ file, options, key }: Attempt<Value>) {
    flushSync(() => setPending(file));
    await afterPaint();
    try {
      const { openSheetFile } = await import("./open-sheet.ts");
      const reading = await read(await openSheetFile(file), options, file.name);
      const { value } = reading;
      if (key === undefined) key = value && add(value);
      else if (value) replace(key, value);
      else remove(key);
      setAttempt({ file, options, key, reading });
    } catch (error) {
      setAttempt({ file, options, key, error: messageOf(error) });
    }
    setPending(undefined);
  }

  const isStored = items.some(({ key }) => key === attempt?.key);
  const earlier = items.filter(
    ({ key, value }) => isStored && key !== attempt?.key && value.source === attempt?.file.name,
  );
  return {
    attempt,
    /** The file that is being read. */
    pending,
    open: (file: File) => void run({ file, options: {} }),
    reread: (changes: SheetOptions) => {
      if (attempt) void run({ ...attempt, options: { ...attempt.options, ...changes } });
    },
    undo: isStored
      ? () => {
          if (attempt?.key !== undefined) remove(attempt.key);
          setAttempt(undefined);
        }
      : undefined,
    /** Present if a sheet of the same name was imported before. */
    removeEarlier: earlier.length > 0 ? () => remove(...earlier.map(({ key }) => key)) : undefined,
  };
}
