import { useEffect, useState } from "preact/hooks";
import { Helper } from "./helper.ts";
import type { Jobs } from "./worker.ts";

/** A worker's result for these arguments: undefined while it works, or an Error. New arguments stop the old job. */
export function useJob<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): ReturnType<Jobs[Job]> | Error | undefined {
  const key = JSON.stringify([job, args]);
  const [done, setDone] = useState<{ key: string; result: ReturnType<Jobs[Job]> | Error }>();
  useEffect(() => {
    const helper = new Helper();
    const finish = (result: ReturnType<Jobs[Job]> | Error): void => {
      helper.stop();
      setDone({ key, result });
    };
    helper.call(job, ...args).then(finish, finish);
    return () => helper.stop();
  }, [key]);
  return done?.key === key ? done.result : undefined;
}
