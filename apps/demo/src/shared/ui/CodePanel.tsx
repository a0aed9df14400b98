import { useId } from "react";
import { CopyButton } from "./CopyButton.tsx";
import "./code-panel.css";

const TOKEN =
  /(\/\/.*|"(?:[^"\\\n]|\\.)*"|`[^`]*`|\b(?:import|from|const|let|for|of|while|if|await|new)\b)/;

function kindOf(token: string) {
  if (token.startsWith("//")) return "comment";
  return /^["`]/.test(token) ? "string" : "keyword";
}

/** "Use this engine": the lines that reproduce what is on screen. */
export function CodePanel({ code }: { code: string }) {
  const id = useId();
  return (
    <section className="code-panel felt stack screen-only" aria-labelledby={id}>
      <div className="stack">
        <h2 id={id}>Use this engine</h2>
        <p className="soft">
          The rules on this page come from a package that runs in Node, browsers and workers. These
          lines reproduce what you see.
        </p>
        <div>
          <CopyButton text={code} label="Copy code" />
        </div>
      </div>
      <pre tabIndex={0} role="group" aria-label="Code">
        <code>
          {code.split(TOKEN).map((part, index) =>
            index % 2 === 0 ? (
              part
            ) : (
              <span key={index} data-token={kindOf(part)}>
                {part}
              </span>
            ),
          )}
        </code>
      </pre>
    </section>
  );
}
