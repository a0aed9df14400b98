import { deserializeMatch, serialize, type Match } from "@parlour/bowling";
import { useSessionState } from "../../shared/storage/index.ts";

const MAX_STEPS = 400;

/** What this tab did to a match. A correction or a pasted line leaves no trace in the match itself. */
export function useSteps(match: Match) {
  const [steps, setSteps] = useSessionState<{ from: string; to: string }[]>("bowling-steps", []);
  return {
    add(next: Match) {
      setSteps([...steps, { from: serialize(match), to: serialize(next) }].slice(-MAX_STEPS));
    },
    /** Forgets the step that led to this match, and gives the match before it. */
    takeLast(): Match | undefined {
      const now = serialize(match);
      const last = steps.findLast(({ to }) => to === now);
      setSteps(steps.filter((step) => step !== last));
      return last && deserializeMatch(last.from);
    },
  };
}
