export function sceneAt(run, step) {
  run.aimAt("steps", step);
  while (run.pursue(1e6) === "paused");
  run.arrive();
  return run.scene();
}
