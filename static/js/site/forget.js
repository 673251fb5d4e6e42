// The server has forgotten this browser. This forgets its settings, and notes when, for back.js.
import { clear, remember } from "./storage.js";

clear();
remember("forgotten", Date.now());
