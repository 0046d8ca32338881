import * as whole from "../node_modules/ninefold-sudoku/index.js";
import * as classic from "../node_modules/ninefold-sudoku/classic.js";
import { makeCalls, show } from "./calls.js";

show(makeCalls(whole, classic), new Worker(new URL("./plain-worker.js", import.meta.url), { type: "module" }));
