import * as whole from "ninefold-sudoku";
import * as classic from "ninefold-sudoku/classic";
import { makeCalls } from "./calls.js";

makeCalls(whole, classic).catch(String).then((answers) => postMessage(answers));
