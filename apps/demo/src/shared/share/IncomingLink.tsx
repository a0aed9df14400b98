import { dropShareToken, useRoute } from "../routes/route.ts";
import type { OpenRecord } from "../storage/index.ts";
import { announce, Button, Notice, useAsync } from "../ui/index.ts";
import { unpackToken } from "./token.ts";

/** Opens the game that the address carries, as a record of its own. */
export function IncomingLink<State>({ saved }: { saved: OpenRecord<State> }) {
  const { codec, start } = saved;
  const { error } = useAsync(useRoute().shareToken ?? undefined, async (token, signal) => {
    const shared = codec.deserialize(await unpackToken(token));
    signal.throwIfAborted();
    start(shared);
    dropShareToken();
    announce(`Opened the shared game: ${codec.describe(shared)}. Your others are in the library.`);
  });

  if (error === undefined) return null;
  return (
    <Notice tone="error" actions={<Button onClick={dropShareToken}>Dismiss</Button>}>
      <strong>The shared game could not be opened.</strong> {error}.
    </Notice>
  );
}
