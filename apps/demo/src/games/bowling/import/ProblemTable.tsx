import type { Problem } from "@parlour/bowling/sheet";
import { Table } from "../../../shared/ui/index.ts";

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
