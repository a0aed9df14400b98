import { RefreshCw } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { Button, Notice } from "../shared/ui/index.ts";
import { waitingRelease } from "./release.ts";

/** Offers a new release of the site once it has been downloaded. */
export function ReleaseNotice() {
  const release = useSyncExternalStore(waitingRelease.subscribe, waitingRelease.get);
  const [declined, setDeclined] = useState<ServiceWorker>();
  if (!release || release === declined) return null;
  return (
    <Notice
      actions={
        <>
          <Button icon={RefreshCw} onClick={() => release.postMessage({ type: "SKIP_WAITING" })}>
            Update
          </Button>
          <Button onClick={() => setDeclined(release)}>Later</Button>
        </>
      }
    >
      <strong>A new version of Parlour is ready.</strong> Updating reloads its open tabs, and keeps
      your saved games.
    </Notice>
  );
}
