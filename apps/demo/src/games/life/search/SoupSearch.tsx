import { formatPattern } from "@parlour/life";
import { soup, type Find } from "@parlour/life/search";
import { Pause, Search } from "lucide-react";
import { useEffect, useEffectEvent, useState, type SubmitEvent } from "react";
import { useOpenRecord } from "../../../shared/storage/index.ts";
import {
  announce,
  Button,
  counted,
  messageOf,
  Notice,
  TextField,
} from "../../../shared/ui/index.ts";
import { Card } from "../setup/PresetCards.tsx";
import type { Scene } from "../stored-game.ts";
import { hasShape, nameOf } from "./objects.ts";
import { runSearch } from "./run-search.ts";
import { searchCodec } from "./stored-search.ts";

const FINDS_SHOWN = 16;
const SPEED = 60;

export function SoupSearch({ onStart }: { onStart: (scene: Scene) => void }) {
  const saved = useOpenRecord(searchCodec);
  const found = saved.state;
  const [draft, setDraft] = useState<string>();
  const [firstSeed] = useState(() => Math.random().toString(36).slice(2, 8));
  const [running, setRunning] = useState<string>();
  const [error, setError] = useState<string>();
  const seed = draft ?? found?.seed ?? firstSeed;

  const keep = useEffectEvent((search: NonNullable<typeof found>, isFirst: boolean) => {
    if (search.seed === found?.seed) saved.amend(search);
    else if (isFirst) saved.start(search);
    // Another search was opened from the library.
    else setRunning(undefined);
    setDraft(undefined);
  });
  const soFar = useEffectEvent((of: string) => (found?.seed === of ? found : undefined));
  useEffect(() => {
    if (running === undefined) return undefined;
    const stop = new AbortController();
    let batches = 0;
    runSearch(running, soFar(running), stop.signal, (search) =>
      keep(search, batches++ === 0),
    ).catch((cause: unknown) => {
      setError(messageOf(cause));
      setRunning(undefined);
    });
    return () => stop.abort();
  }, [running]);

  function toggle(event: SubmitEvent) {
    event.preventDefault();
    setError(undefined);
    setRunning(running === undefined ? seed : undefined);
    if (running !== undefined && found) announce(searchCodec.describe(found));
  }

  function open(of: string, find: Find) {
    const [number = 0] = find.samples;
    onStart({
      title: `Soup ${number} of the seed ${of}`,
      note: `Among what it leaves: ${nameOf(find)}. Take a census to find it.`,
      start: { text: formatPattern(soup(of, number)) },
      speed: SPEED,
    });
  }

  const rarest = found?.objects.slice(-FINDS_SHOWN).reverse();
  return (
    <>
      <form className="life-form life-seed" onSubmit={toggle}>
        <TextField
          label="Seed"
          hint="Runs random 16 × 16 soups until they settle. The same seed gives the same soups."
          disabled={running !== undefined}
          spellCheck={false}
          value={seed}
          onChange={setDraft}
        />
        <Button type="submit" variant="primary" icon={running === undefined ? Search : Pause}>
          {running === undefined ? "Search" : "Stop"}
        </Button>
      </form>
      {error && <Notice tone="error">{error}.</Notice>}
      {found && (
        <p>
          {searchCodec.describe(found)} left {counted(found.objects.length, "kind")} of object.
          These are the rarest: choose one to watch its soup.
        </p>
      )}
      <ul className="life-presets" aria-label="Rarest finds">
        {found &&
          rarest?.map((find) => (
            <Card
              key={find.apgcode}
              name={nameOf(find)}
              about={`${counted(find.count, "time")}, first in soup ${find.samples[0] ?? 0}`}
              pattern={
                hasShape(find)
                  ? find.apgcode
                  : formatPattern(soup(found.seed, find.samples[0] ?? 0))
              }
              onClick={() => open(found.seed, find)}
            />
          ))}
      </ul>
    </>
  );
}
