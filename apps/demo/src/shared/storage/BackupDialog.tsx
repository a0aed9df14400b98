import { Download } from "lucide-react";
import { useState } from "react";
import { Button, counted, Dialog, FileDrop, messageOf, Notice } from "../ui/index.ts";
import { downloadBackup } from "./backup.ts";

export function BackupDialog({ onClose }: { onClose: () => void }) {
  const [outcome, setOutcome] = useState<{ tone: "success" | "error"; text: string }>();

  async function importFile(file: File) {
    try {
      // Every page has this dialog, and few visits need its text decoder.
      const { importBackup } = await import("./import-backup.ts");
      const { added, skipped } = await importBackup(file);
      const already = skipped > 0 ? `; ${counted(skipped, "was", "were")} already here` : "";
      setOutcome({ tone: "success", text: `Imported ${counted(added, "item")}${already}.` });
    } catch (error) {
      setOutcome({ tone: "error", text: `${messageOf(error)}. Nothing was imported.` });
    }
  }

  return (
    <Dialog title="Your data" onClose={onClose}>
      <p>
        Games, players and history are kept in this browser and nowhere else. Export them as one
        file to keep a copy or to move to another device.
      </p>
      <Button variant="primary" icon={Download} onClick={() => downloadBackup()}>
        Export everything
      </Button>
      <FileDrop
        label="Import an export file"
        hint="It adds to what is here and replaces nothing."
        accept=".json,application/json"
        onFile={(file) => void importFile(file)}
      />
      {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
    </Dialog>
  );
}
