import { useEffect, useState } from "react";
import { dropShareToken, useRoute } from "../routes/route.ts";
import type { SavedGame } from "../storage/index.ts";
import { announce, Button, Dialog, messageOf, Notice } from "../ui/index.ts";
import { unpackToken } from "./token.ts";

/** Opens the game that the address carries, asking first if another is in progress. */
export function IncomingLink<State>({ saved }: { saved: SavedGame<State> }) {
  const { shareToken } = useRoute();
  return shareToken === null ? null : <Offer key={shareToken} token={shareToken} saved={saved} />;
}

function accept<State>({ codec, slot }: Pick<SavedGame<State>, "codec" | "slot">, shared: State) {
  slot.openBeside(shared);
  dropShareToken();
  announce(`Opened the shared game: ${codec.describe(shared)}`);
}

function Offer<State>({ token, saved }: { token: string; saved: SavedGame<State> }) {
  const { codec, slot } = saved;
  const [offer, setOffer] = useState<{ shared: State } | { error: string }>();

  useEffect(() => {
    let isCurrent = true;
    unpackToken(token)
      .then((text) => {
        if (!isCurrent) return;
        const shared = codec.deserialize(text);
        const mine = slot.state.get();
        if (mine !== undefined && codec.inProgress(mine)) setOffer({ shared });
        else accept({ codec, slot }, shared);
      })
      .catch((error: unknown) => setOffer({ error: messageOf(error) }));
    return () => {
      isCurrent = false;
    };
  }, [token, codec, slot]);

  if (!offer) return null;
  if ("error" in offer) {
    return (
      <Notice tone="error" actions={<Button onClick={dropShareToken}>Dismiss</Button>}>
        <strong>The shared game could not be opened.</strong> {offer.error}.
      </Notice>
    );
  }
  return (
    <Dialog
      title="Open the shared game?"
      onClose={dropShareToken}
      actions={
        <>
          <Button onClick={dropShareToken}>Keep my game</Button>
          <Button variant="primary" onClick={() => accept(saved, offer.shared)}>
            Open shared game
          </Button>
        </>
      }
    >
      <p>
        The link holds <strong>{codec.describe(offer.shared)}</strong>.
      </p>
      <p>You have a game in progress. If you open this one, yours waits under Saved games.</p>
    </Dialog>
  );
}
