import { Download } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { askToConfirm, Button, counted, Notice } from "../ui/index.ts";
import { downloadBackup } from "./backup.ts";
import { unreadable } from "./record.ts";
import { storageFault, writeRaw } from "./local-storage.ts";

const faults = {
  full: "This browser's storage is full, so your latest changes are not saved. You can play on; export before you close this tab, or delete old games to make room.",
  blocked:
    "This browser is blocking storage, so nothing is saved. You can play on; export before you close this tab.",
};

/** Says when something is not being saved. */
export function FaultNotice() {
  const fault = useSyncExternalStore(storageFault.subscribe, storageFault.get);
  if (!fault) return null;
  return (
    <Notice
      tone="error"
      actions={
        <Button icon={Download} onClick={() => downloadBackup()}>
          Export everything
        </Button>
      }
    >
      {faults[fault]}
    </Notice>
  );
}

export function UnreadableNotice() {
  const reports = useSyncExternalStore(unreadable.subscribe, unreadable.get);
  const [dismissed, setDismissed] = useState<typeof reports>();
  const [first] = reports.values();
  if (first === undefined || reports === dismissed) return null;
  const keys = [...reports.keys()];

  async function discard() {
    const agreed = await askToConfirm({
      title: "Delete what could not be read?",
      message: "This cannot be undone. Download it first if you may want it.",
      action: "Delete",
    });
    if (!agreed) return;
    unreadable.set(new Map());
    writeRaw(keys.map((key) => [key, undefined]));
  }

  return (
    <Notice
      tone="error"
      actions={
        <>
          <Button icon={Download} onClick={() => downloadBackup(keys, "parlour-unreadable")}>
            Download
          </Button>
          <Button onClick={() => void discard()}>Delete</Button>
          <Button onClick={() => setDismissed(reports)}>Not now</Button>
        </>
      }
    >
      <strong>{counted(keys.length, "saved item")} could not be read.</strong> {first}. Nothing has
      been thrown away.
    </Notice>
  );
}
