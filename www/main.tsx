import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/panels.css";
import "./ui/floating.css";
import "./share/offline.ts";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { listenForKeys } from "./app/keys.ts";
import { wasRestarted } from "./engine/recovery.ts";
import { followAddress } from "./state/address.ts";
import { warn } from "./state/store.ts";

followAddress();
listenForKeys();
if (wasRestarted) warn("The engine failed, so Queenstep has restarted at the position in the link.");

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
