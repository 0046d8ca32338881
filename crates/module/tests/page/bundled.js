import * as whole from "ninefold-sudoku";
import * as classic from "ninefold-sudoku/classic";
import { makeCalls, show } from "./calls.js";

show(makeCalls(whole, classic), new Worker(new URL("./bundled-worker.js", import.meta.url), { type: "module" }));
