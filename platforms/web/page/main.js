// The script of a game that has no page.js of its own.
import { openPage } from "./page.js";

openPage();
