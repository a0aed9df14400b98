import { dropShareToken, useRoute } from "../routes/route.ts";
import type { SavedGame } from "../storage/index.ts";
import { announce, Button, Dialog, Notice, useAsync } from "../ui/index.ts";
import { unpackToken } from "./token.ts";

/** Opens the game that the address carries, asking first if another is in progress. */
export function IncomingLink<State>({ saved }: { saved: SavedGame<State> }) {
  const { shareToken } = useRoute();
  return shareToken === null ? null : <Offer key={shareToken} token={shareToken} saved={saved} />;
}

function Offer<State>({ token, saved }: { token: string; saved: SavedGame<State> }) {
  const { codec, slot } = saved;

  function accept(shared: State) {
    slot.openBeside(shared);
    dropShareToken();
    announce(`Opened the shared game: ${codec.describe(shared)}`);
  }

  const { current: offered, error } = useAsync(token, async (_, signal) => {
    const shared = codec.deserialize(await unpackToken(token));
    signal.throwIfAborted();
    const mine = slot.state.get();
    if (mine !== undefined && codec.inProgress(mine)) return shared;
    accept(shared);
    return undefined;
  });

  if (error !== undefined) {
    return (
      <Notice tone="error" actions={<Button onClick={dropShareToken}>Dismiss</Button>}>
        <strong>The shared game could not be opened.</strong> {error}.
      </Notice>
    );
  }
  if (offered === undefined) return null;
  return (
    <Dialog
      title="Open the shared game?"
      onClose={dropShareToken}
      actions={
        <>
          <Button onClick={dropShareToken}>Keep my game</Button>
          <Button variant="primary" onClick={() => accept(offered)}>
            Open shared game
          </Button>
        </>
      }
    >
      <p>
        The link holds <strong>{codec.describe(offered)}</strong>.
      </p>
      <p>You have a game in progress. If you open this one, yours waits under Saved games.</p>
    </Dialog>
  );
}
