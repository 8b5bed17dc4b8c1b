import { loadEngine } from "../../www/engine/engine.ts";

await loadEngine();
