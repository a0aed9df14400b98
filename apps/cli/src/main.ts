#!/usr/bin/env node
import { createProgram } from "./program.ts";
import { endCleanlyOnClosedPipe, reportFailure } from "./terminal/exit.ts";
import { closePrompts } from "./terminal/prompt.ts";

endCleanlyOnClosedPipe();
try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
} finally {
  closePrompts();
}
