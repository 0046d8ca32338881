import * as whole from "../node_modules/ninefold-sudoku/index.js";
import * as classic from "../node_modules/ninefold-sudoku/classic.js";
import { makeCalls } from "./calls.js";

makeCalls(whole, classic).catch(String).then((answers) => postMessage(answers));
