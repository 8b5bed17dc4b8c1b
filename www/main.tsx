import "./ui/theme.css";
import "./ui/controls.css";
import "./share/offline.ts";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { listenForKeys } from "./app/keys.ts";
import { followAddress } from "./state/address.ts";

followAddress();
listenForKeys();

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
