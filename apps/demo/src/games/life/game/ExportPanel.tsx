import { Download } from "lucide-react";
import { useState } from "react";
import { Button, download, messageOf, Notice, Panel } from "../../../shared/ui/index.ts";
import type { LiveGame } from "./live-game.ts";

const FILES = [
  { label: "RLE", ending: "rle", make: (live: LiveGame) => live.session?.format("rle") },
  { label: "Macrocell", ending: "mc", make: (live: LiveGame) => live.session?.format("macrocell") },
  { label: "PNG", ending: "png", make: (live: LiveGame) => live.session?.picture() },
] as const;

export function ExportPanel({ live }: { live: LiveGame }) {
  const [error, setError] = useState<string>();

  async function save({ ending, make }: (typeof FILES)[number]) {
    try {
      const content = await make(live);
      if (content) download(`life.${ending}`, content, ending === "png" ? "image/png" : undefined);
      setError(undefined);
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  }

  return (
    <Panel title="Export">
      <div className="row">
        {FILES.map((file) => (
          <Button key={file.ending} icon={Download} onClick={() => void save(file)}>
            {file.label}
          </Button>
        ))}
      </div>
      {error && <Notice tone="error">{error}.</Notice>}
      <p className="soft">
        RLE opens in any Life program, and macrocell holds patterns too vast for it. For a link, use
        Share at the top of the page.
      </p>
    </Panel>
  );
}
