import type { VariantName } from "@parlour/bowling";
import { Download, Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import {
  askToConfirm,
  Button,
  CodePanel,
  counted,
  messageOf,
  Notice,
  Panel,
  Select,
} from "../../shared/ui/index.ts";
import { GameList } from "./GameList.tsx";
import { historyCodec, type PastGame, type Session } from "./history.ts";
import { downloadCsv, loadSheetTools } from "./sheet-file.ts";
import { SheetImport } from "./SheetImport.tsx";
import { HISTORY_SNIPPET } from "./snippet.ts";
import { Statistics } from "./Statistics.tsx";
import { usePastGames } from "./usePastGames.ts";
import type { SheetReader } from "./useSheetImport.ts";
import { variantOptions } from "./wording.ts";
import "./records.css";

const EVERYONE = "";

/** Narrows the history to one variant, since their scores do not compare, and perhaps one bowler. */
function useFilter(all: readonly PastGame[]) {
  const [wantedVariant, setVariant] = useState<VariantName>();
  const [wantedBowler, setBowler] = useState(EVERYONE);
  const filtered = useMemo(() => {
    const played = variantOptions.filter(({ value }) => all.some((it) => it.variant === value));
    const isPlayed = played.some(({ value }) => value === wantedVariant);
    const variant = (isPlayed ? wantedVariant : all.at(-1)?.variant) ?? "ten-pin";
    const ofVariant = all.filter((game) => game.variant === variant);
    const bowlers = [...new Set(ofVariant.flatMap(({ bowler }) => bowler ?? []))];
    bowlers.sort((a, b) => a.localeCompare(b));
    const bowler = bowlers.includes(wantedBowler) ? wantedBowler : EVERYONE;
    const games = ofVariant.filter((game) => bowler === EVERYONE || game.bowler === bowler);
    return { played, variant, bowlers, bowler, games };
  }, [all, wantedVariant, wantedBowler]);
  return { ...filtered, setVariant, setBowler };
}

export function HistoryTab() {
  const { games: all, sheets, removeGame, removeSheet } = usePastGames();
  const { games, played, variant, setVariant, bowlers, bowler, setBowler } = useFilter(all);
  const [error, setError] = useState<string>();

  const readGames: SheetReader<Session> = async (input, options, source) => {
    const { games: records, ...findings } = (await loadSheetTools()).readSheet(input, options);
    const games = records.map((record) => ({
      ...record,
      variant: record.game?.variant ?? options.variant ?? "ten-pin",
    }));
    setVariant(games[0]?.variant);
    setBowler(EVERYONE);
    const value = games.length > 0 ? { source, games } : undefined;
    return { ...findings, value, summary: counted(games.length, "game") };
  };

  async function exportGames() {
    try {
      downloadCsv(`${variant}-games.csv`, (await loadSheetTools()).writeSheet(games, { variant }));
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  }

  async function askToRemove(key: string, { source = "", games }: Session) {
    const message = `The ${counted(games.length, "game")} from ${source} will leave the history.`;
    const agreed = await askToConfirm({ title: "Remove this sheet?", message, action: "Remove" });
    if (agreed) removeSheet(key);
  }

  return (
    <div className="bowling-records">
      <Panel title="Statistics">
        {games.length === 0 ? (
          <p className="soft">
            No games yet. Every game that you finish on the lane is kept here, or you can drop in
            the sheet that you already keep.
          </p>
        ) : (
          <>
            <div className="bowling-fields">
              <Select
                label="Bowler"
                value={bowler}
                options={[EVERYONE, ...bowlers].map((value) => ({
                  value,
                  label: value || "Everyone",
                }))}
                onChange={setBowler}
              />
              <Select label="Variant" value={variant} options={played} onChange={setVariant} />
            </div>
            <Statistics games={games} />
          </>
        )}
      </Panel>
      <div className="stack">
        <Panel title="Import" className="screen-only">
          <SheetImport label="Drop or choose a score sheet" codec={historyCodec} read={readGames} />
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
        {games.length > 0 && (
          <Panel
            title="Games"
            actions={
              <Button icon={Download} onClick={() => void exportGames()}>
                Export CSV
              </Button>
            }
          >
            {error && <Notice tone="error">{error}.</Notice>}
            <GameList games={games} onRemove={removeGame} />
          </Panel>
        )}
      </div>
      <CodePanel code={HISTORY_SNIPPET} />
    </div>
  );
}
