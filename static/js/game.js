// The entry point of a game without a room. Each module wires itself to the page.
import "./announcer.js";
import "./aside.js";
import "./computer.js";
import "./focus-mode.js";
import "./forms.js";
import "./keys.js";
import "./motion.js";
import "./presses.js";
import "./sound.js";
import "./tips.js";
