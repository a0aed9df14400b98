import { Share2 } from "lucide-react";
import { useState } from "react";
import { shareAddress, type Path } from "../routes/route.ts";
import { Button, CopyButton, Dialog, messageOf, Notice, TextField } from "../ui/index.ts";
import { packToken } from "./token.ts";

/** Beyond this, mail and chat programs begin to cut links short. */
const SAFE_LENGTH = 4000;

interface ShareButtonProps {
  path: Path;
  getText: () => string | Promise<string>;
}

/** Makes a link to a page that carries `getText()`, a save for the page's codec. */
export function ShareButton({ path, getText }: ShareButtonProps) {
  const [result, setResult] = useState<{ link: string } | { error: string }>();

  async function share() {
    try {
      setResult({ link: shareAddress(path, await packToken(await getText())) });
    } catch (error) {
      setResult({ error: messageOf(error) });
    }
  }

  return (
    <>
      <Button icon={Share2} iconOnly="narrow" onClick={() => void share()}>
        Share
      </Button>
      {result && (
        <Dialog title="Share this game" onClose={() => setResult(undefined)}>
          {"error" in result ? (
            <Notice tone="error">{result.error}.</Notice>
          ) : (
            <>
              <TextField
                label="Link"
                hint="The link itself holds the game as it stands now. Nothing is uploaded."
                readOnly
                value={result.link}
                onChange={() => undefined}
                onFocus={(event) => event.target.select()}
              />
              {result.link.length > SAFE_LENGTH && (
                <Notice>This link is long, and some chat programs may cut it short.</Notice>
              )}
              <CopyButton text={result.link} label="Copy link" />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
