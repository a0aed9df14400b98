import { Download } from "lucide-react";
import { useState } from "react";
import { Button, counted, Dialog, FileDrop, messageOf, Notice } from "../../shared/ui/index.ts";
import { exportEverything } from "./export-file.ts";
import { SaveLine } from "./StorageNotices.tsx";

export function BackupDialog({ onClose }: { onClose: () => void }) {
  const [outcome, setOutcome] = useState<{ tone: "success" | "error"; text: string }>();

  async function importFile(file: File) {
    try {
      // Every page has this dialog, and few visits need its text decoder.
      const { importRecords } = await import("./import-file.ts");
      const { added, skipped } = await importRecords(file);
      const already = skipped > 0 ? `; ${counted(skipped, "was", "were")} already here` : "";
      setOutcome({ tone: "success", text: `Imported ${counted(added, "item")}${already}.` });
    } catch (error) {
      setOutcome({ tone: "error", text: `${messageOf(error)}. Nothing was imported.` });
    }
  }

  return (
    <Dialog title="Your data" onClose={onClose}>
      <p>
        Your work is kept in this browser and nowhere else. Export it as one file to keep a copy or
        to move to another device.
      </p>
      <SaveLine />
      <Button variant="primary" icon={Download} onClick={exportEverything}>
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
