// The recording's format. tracer/events.py explains it, and a test holds the two together.

export const [LINE, AT, SET, CALL, ENTER, LEAVE, GIVE, BOX, PRINT, MOVE, RAISE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const [TEST, TURN, SIGN] = [11, 12, 13];
export const [PLACE, TRIED, UNKNOWN] = [0, 4, 999];
export const [NUMBER, TEXT, BOXED] = [0, 1, 2];
export const [SEPARATOR, REFERENCE] = ["\x1f", "\x1e"];
