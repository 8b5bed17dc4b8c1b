// The actions that change one thing and nothing else.

import { setterOf } from "../state/settings.ts";
import { chosenGrid, chosenLabel, flipped, input, task, topic } from "./store.ts";

export const setInput = setterOf(input);
export const setFlipped = setterOf(flipped);
export const setTopic = setterOf(topic);
export const setChosenLabel = setterOf(chosenLabel);
export const setChosenGrid = setterOf(chosenGrid);
export const chooseTask = setterOf(task);
