import { TreePanel } from "../../panels/tree/TreePanel.tsx";
import type { PanelTab } from "../../panels/Workbench.tsx";

export const TREE_TAB: PanelTab = { id: "tree", title: "Search tree", short: "Tree", Panel: TreePanel };
