/** The second thread's program. The build bundles it into `worker.generated.ts`, as text. */
import { Half, READY, TRADES } from "./half.ts";
import { nodeThreads } from "./platform.ts";

const plan = nodeThreads()?.workerData;

if (plan) {
  const half = new Half(plan, 1);
  Atomics.store(plan.signals, READY, 1);
  for (;;) {
    half.meet();
    half.run(plan.planes, Atomics.load(plan.signals, TRADES));
    half.meet();
  }
}
