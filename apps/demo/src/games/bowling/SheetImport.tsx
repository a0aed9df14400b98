import type { Problem } from "@parlour/bowling/sheet";
import type { Codec } from "../../shared/storage/index.ts";
import { Button, counted, FileDrop, Notice, Select, Table } from "../../shared/ui/index.ts";
import { useSheetImport, type SheetReader } from "./useSheetImport.ts";
import { variantOptions } from "./wording.ts";

const FROM_SHEET = { value: "", label: "Automatic" } as const;

const dateOrders = [
  FROM_SHEET,
  { value: "day-first", label: "Day first" },
  { value: "month-first", label: "Month first" },
] as const;

const encodings = [
  FROM_SHEET,
  { value: "windows-1250", label: "Central European" },
  { value: "windows-1251", label: "Cyrillic" },
  { value: "shift_jis", label: "Japanese" },
  { value: "euc-kr", label: "Korean" },
  { value: "gbk", label: "Simplified Chinese" },
  { value: "big5", label: "Traditional Chinese" },
];

export function ProblemTable(props: { caption: string; problems: readonly Problem[] | undefined }) {
  if (!props.problems?.length) return null;
  return (
    <Table
      caption={props.caption}
      rows={props.problems}
      pageSize={10}
      columns={[
        { header: "Line", cell: ({ line }) => line, rowHeader: true },
        { header: "Cause", cell: ({ message }) => message },
      ]}
    />
  );
}

interface SheetImportProps<Value> {
  label: string;
  codec: Codec<Value>;
  read: SheetReader<Value>;
}

/** Takes a sheet, and reports what was read and every row that was not. */
export function SheetImport<Value extends { readonly source?: string | undefined }>({
  label,
  codec,
  read,
}: SheetImportProps<Value>) {
  const { attempt, pending, open, reread, undo, removeEarlier } = useSheetImport(codec, read);
  const { reading, options = {}, error } = attempt ?? {};
  return (
    <>
      <FileDrop label={label} hint="CSV, TSV, text or .xlsx" onFile={open} />
      {pending && (
        <Notice tone="busy">
          Reading <bdi>{pending.name}</bdi>… A large sheet holds up the page until it is done.
        </Notice>
      )}
      {error && !pending && <Notice tone="error">{error}.</Notice>}
      {reading && !pending && (
        <Notice
          tone={reading.value ? "success" : "error"}
          actions={undo && <Button onClick={undo}>Undo import</Button>}
        >
          Read {reading.summary} from <bdi>{attempt?.file.name}</bdi>, with{" "}
          {reading.problems.length > 0
            ? counted(reading.problems.length, "problem")
            : "no problems"}
          .
        </Notice>
      )}
      {removeEarlier && (
        <Notice actions={<Button onClick={removeEarlier}>Remove the earlier one</Button>}>
          You imported a sheet of this name before, and both are here now.
        </Notice>
      )}
      <ProblemTable caption="Rows with problems" problems={reading?.problems} />
      <ProblemTable caption="Notes on the reading" problems={reading?.notes} />
      {attempt && (
        <div className="bowling-fields" role="group" aria-label="How to read the sheet">
          <Select
            label="Read the games as"
            value={options.variant ?? "ten-pin"}
            options={variantOptions}
            onChange={(variant) => reread({ variant })}
          />
          <Select
            label="Dates"
            value={options.dateOrder ?? ""}
            options={dateOrders}
            onChange={(order) => reread({ dateOrder: order || undefined })}
          />
          <Select
            label="Alphabet"
            value={options.encoding ?? ""}
            options={encodings}
            onChange={(encoding) => reread({ encoding: encoding || undefined })}
          />
        </div>
      )}
    </>
  );
}
