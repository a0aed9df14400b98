import picocolors from "picocolors";

// Off a terminal `isTTY` is undefined, which picocolors would take as leave to decide for itself.
function takesColour(stream: { isTTY?: boolean }): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Styles for standard output. Each leaves text plain off a terminal and under `NO_COLOR`. */
export const colour = picocolors.createColors(takesColour(process.stdout));

/** Styles for standard error. */
export const errorColour = picocolors.createColors(takesColour(process.stderr));
