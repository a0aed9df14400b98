import "./define.ts";

export { LifeViewerElement, type LifeViewerEventMap } from "./element.ts";
export type { RunningRule } from "./worker/session.ts";
export type { Change, Checkpoint, Edit, Journal, Place } from "./journal.ts";
