import { Trash2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { askToConfirm, Button, counted, Notice, Panel } from "../../../shared/ui/index.ts";
import { SheetImport } from "../import/SheetImport.tsx";
import { GamesOffer } from "./GamesOffer.tsx";
import type { PastGame, Session } from "./history.ts";
import type { usePastGames } from "./usePastGames.ts";

interface ImportPanelProps {
  history: ReturnType<typeof usePastGames>;
  onImport: (games: readonly PastGame[]) => void;
}

/** Takes sheets into the history, and lists those that it has. */
export function ImportPanel({ history, onImport }: ImportPanelProps) {
  const { sheets, addSheet, removeSheet } = history;
  const [last, setLast] = useState<{ key: string; replaced: readonly Session[] }>();
  const imported = sheets.find(({ key }) => key === last?.key);
  // On a phone the new statistics above would push the report out of view.
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    report.current?.scrollIntoView({ block: "nearest" });
  }, [last]);

  async function askToRemove(key: string, { source = "", games }: Session) {
    const message = `The ${counted(games.length, "game")} from ${source} will leave the history.`;
    const agreed = await askToConfirm({ title: "Remove this sheet?", message, action: "Remove" });
    if (agreed) removeSheet(key);
  }

  function undoImport(key: string) {
    removeSheet(key);
    last?.replaced.forEach(addSheet);
  }

  return (
    <Panel title="Import" className="screen-only">
      <SheetImport
        label="Drop or choose a score sheet"
        read={({ readSheet }, input, options) => readSheet(input, options)}
      >
        {({ sheet, source, close }) => {
          const earlier = sheets.filter(({ value }) => value.source === source);
          return (
            <GamesOffer
              sheet={sheet}
              known={history.games}
              canReplace={earlier.length > 0}
              onImport={(games, replaces) => {
                const replaced = replaces ? earlier : [];
                removeSheet(...replaced.map(({ key }) => key));
                setLast({
                  key: addSheet({ source, games }),
                  replaced: replaced.map((it) => it.value),
                });
                onImport(games);
                close();
              }}
            />
          );
        }}
      </SheetImport>
      {imported && (
        <div ref={report}>
          <Notice
            tone="success"
            actions={<Button onClick={() => undoImport(imported.key)}>Undo import</Button>}
          >
            Imported {counted(imported.value.games.length, "game")} from{" "}
            <bdi>{imported.value.source}</bdi>.
          </Notice>
        </div>
      )}
      {sheets.length > 0 && (
        <ul className="bowling-sources" aria-label="Imported sheets">
          {sheets.map(({ key, value }) => (
            <li key={key}>
              <bdi>{value.source}</bdi>
              <span className="soft">{counted(value.games.length, "game")}</span>
              <Button
                variant="quiet"
                icon={Trash2}
                iconOnly
                onClick={() => void askToRemove(key, value)}
              >
                Remove {value.source}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
