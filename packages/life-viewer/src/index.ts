import "./define.ts";

export { LifeViewerElement, type LifeViewerEventMap } from "./element.ts";
export type { RunningRule } from "./worker/session.ts";
export type { Checkpoint, Edit, Journal } from "./journal.ts";
