import { messageOf } from "../../shared/ui/message.ts";
import { jobs, type JobName } from "./jobs.ts";

addEventListener("message", ({ data }: MessageEvent<{ job: JobName; question: never }>) => {
  try {
    postMessage({ answer: jobs[data.job](data.question) });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
});
